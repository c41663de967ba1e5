"""Time and peak memory of `referee check` as its input grows: python3 scale.py REFEREE"""

import itertools
import os
import subprocess
import sys
import tempfile

NATIONS = ["britain", "france", "germany", "spain", "italy", "portugal"]


def step(verb, **fields):
    lines = (f"{key.replace('_', '-')} = {value!r}\n" for key, value in fields.items())
    return f"[[step]]\ndo = '{verb}'\n" + "".join(lines)


def armada(pieces):
    yield "game = 'armada'\n[position]\nphase = 'naval-movement'\nphasing = 'spanish'\n[position.units]\n"
    yield "x = { nation = 'spanish', kind = 'deep-draft', hex = '1013', strength = 8 }\n"
    yield "a = { nation = 'english', kind = 'deep-draft', hex = '1010', strength = 6, munitions = 1 }\n"
    for n in range(pieces - 2):
        yield f"u{n} = {{ nation = 'spanish', kind = 'oared', hex = '{20 + n // 70}{10 + n % 70}', strength = 2 }}\n"
    yield None
    while True:
        for _ in range(5):
            yield step("sail", units=["x"], to="1012")
            yield step("spot", target="x", roll=2)
            yield step("sail", units=["x"], to="1013")
        yield step("next-phase", phase="naval-movement")


def colony(pieces):
    # With 20 spaces the bonus turns on a reading, so the rival line never rejoins.
    yield "game = 'colony'\n[position]\nyear = 1896\n[position.nations]\n"
    yield from (f"{nation} = {{ spaces = 20 }}\n" for nation in NATIONS)
    yield "[position.ships]\n"
    yield from (f"s{n} = {{ nation = '{NATIONS[n % 6]}', type = 'cruiser' }}\n" for n in range(pieces))
    yield None
    while True:
        for nation in NATIONS:
            yield step("collect-income", nation=nation)
            yield step("build", nation=nation, item="supply-point")
        yield step("sign-pact", between=["spain", "italy"], turns=1)
        yield step("intercept", sea="open", modes=["patrol", "evasive"], roll=40)
        yield step("end-turn")


def main(pieces):
    yield "game = 'main'\n[position]\nseats = ['red', 'blue']\nships.A = { player = 'red', tile = 't0' }\n[position.tiles]\n"
    yield from (f"t{n} = {{ state = 'explored' }}\n" for n in range(pieces - 3))
    yield None
    for n in itertools.cycle(range(1, pieces - 3)):
        yield step("move", ship="A", path=[f"t{n}"])
        yield step("earn-interest", player="red", silver=3)
        yield step("end-turn")
        yield step("end-turn")


def measure(game, pieces, steps, flags):
    """The least processor time of five runs in milliseconds, and the peak memory in MB."""
    with tempfile.NamedTemporaryFile("w", suffix=".toml") as file:
        text = game(pieces)
        file.writelines(iter(text.__next__, None))
        file.writelines(itertools.islice(text, steps))
        file.flush()
        runs = []
        for _ in range(5):
            referee = subprocess.Popen([sys.argv[1], "check", *flags, file.name], stdout=subprocess.DEVNULL)
            _, status, usage = os.wait4(referee.pid, 0)
            assert status == 0, "every step must be legal"
            runs.append(((usage.ru_utime + usage.ru_stime) * 1000, usage.ru_maxrss / 1024))
    return "{:.0f} ms, {:.0f} MB".format(*min(runs))


print("| Pieces | Steps | Output | Armada | Colony Quest | Spanish Main |\n" + "| --- " * 6 + "|")
for pieces, steps, flags in [
    (10, 5, []),
    (120, 5_000, []),
    (120, 5_000, ["--json"]),
    (120, 50_000, []),
    (500, 5_000, []),
    (5_000, 5_000, []),
]:
    cells = [measure(game, pieces, steps, flags) for game in (armada, colony, main)]
    print(f"| {pieces:,} | {steps:,} | {'JSON' if flags else 'text'} | {' | '.join(cells)} |", flush=True)
