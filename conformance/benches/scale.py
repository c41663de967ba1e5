"""Time and peak memory of `referee` as its input grows: python3 scale.py REFEREE [WORDS]

The first table has `referee check` on long games, and the second the size of a saved step. The third
runs each kind of large input at two sizes, one ten times the other, and the run fails if a ratio is
over MOST_RATIO. WORDS picks the rows of the third whose names hold them. It needs GNU time.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Callable, NamedTuple

from inputs import *  # noqa: F403

REFEREE = os.path.abspath(sys.argv[1])
GAMES = Path(__file__).resolve().parent / "games"
RUNS = int(os.environ.get("RUNS", 3))
# Sorting and the processor's caches take linear work somewhat over 10. Quadratic work gives 100.
MOST_RATIO = 20


def run(command, text, stdin="", says=None):
    """The least processor time of several runs in milliseconds, and the peak memory in MB.

    Every step must be legal, and every request served, unless the output is to hold `says`.
    """
    runs = []
    for _ in range(RUNS):
        Path("game").write_text(text if isinstance(text, str) else json.dumps(text))
        Path("in").write_text(stdin)
        # GNU time is small. Linux would count this script's own memory against a child of its own.
        timed = ["time", "--format=%M", "--output=peak", REFEREE, *command.split()]
        with open("in") as source, open("out", "w") as sink:
            _, status, usage = os.wait4(subprocess.Popen(timed, stdin=source, stdout=sink, stderr=sink).pid, 0)
        out = Path("out").read_text()
        assert says in out if says else status == 0 and '"ok":false' not in out, f"{command}: {out[:300]} … {out[-600:]}"
        runs.append(((usage.ru_utime + usage.ru_stime) * 1000, int(Path("peak").read_text().split()[-1]) / 1024))
    return min(runs)


class Row(NamedTuple):
    name: str
    size: int
    measure: Callable


def file(name, size, make, command="check game"):
    return Row(name, size, lambda n: run(command, make(n)))


def listing(name, size, make, op, side, limit=None):
    """With a `limit`, the larger size must be refused for it."""
    return Row(name, size, lambda n: run("serve", "", requests(make(n), op, side), limit if n == size else None))


def orders(name, size, make, order):
    return Row(name, size, lambda n: run("do game --orders -", make(n), "\n".join(order(i) for i in range(n))))


def after_the_bound(limit):
    """A game's next command, once a packing has reached its bound. The limit must not matter."""
    game, plan = hard_packing(limit)
    berths = " ".join(f"ports.{port}={','.join(ships)}" for port, ships in plan.items())
    run("do game --orders -", game, f"deactivate {berths} best-plan=true", "stopped at its bound")
    return run("do game next-phase phase=maintenance", Path("game").read_text())


def rows():
    yield file("Armada: half a stack sails", 4_900, stack_sails)
    yield file("Armada: an interception and its combat", 4_900, interception)
    yield file("Armada: interceptors held back by their troops", 4_900, held_back)
    yield file("Armada: units placed by one adjustment", 4_900, placing)
    yield file("Armada: wind losses in laden stacks", 4_900, losses_at_sea)
    yield file("Armada: fleets de-activated and activated", 4_900, laying_up)
    yield file("Armada: repairs in as many ports", 4_900, repairs)
    yield file("Armada: sieges ended by one step", 4_900, sieges_end)
    yield file("Armada: units and marches", 4_900, marches)
    yield file("Armada: `show` of fleets", 4_900, fleets, "show game")
    yield file("Armada: `undo` of a step that moved every unit", 4_900, everyone_moves, "undo game")
    yield listing("Armada: `actions`, ships apart", 4_900, spread, "actions", "spanish")
    yield listing("Armada: `candidates`, ships to de-activate", 4_900, lambda n: spread(n, "joint-activation"), "candidates", "spanish")
    yield listing("Armada: `actions`, ships in one hex", 500, stack_sails, "actions", "spanish")
    yield listing("Armada: `actions`, too many ships in one hex", 4_900, stack_sails, "actions", "spanish", "500 units")
    yield listing("Armada: `actions`, too many fleets in one hex", 1_300, fleets, "actions", "spanish", "limit of")
    yield orders("Armada: `do`, units and orders", 4_900, spread, lambda i: f"sail units=s000000 to={2011 - i % 2}")
    yield Row("Armada: `do` after a packing reached this bound", 20_000_000, after_the_bound)
    yield file("Colony Quest: shots in a volley", 50_000, volley)
    yield file("Colony Quest: the same, `--for`", 50_000, volley, "check game --for britain")
    yield file("Colony Quest: a fleet is sunk", 4_900, fleet_sinks)
    yield file("Colony Quest: `reports` of that", 4_900, fleet_sinks, "reports game --out reports")
    yield file("Colony Quest: named builds in one turn", 4_900, named_builds)
    yield file("Colony Quest: `reports` of those", 4_900, named_builds, "reports game --out reports")
    yield file("Colony Quest: work on order, each with a warning", 4_900, pending_work)
    yield listing("Colony Quest: `actions`, fleets", 4_900, lone_fleets, "actions", "britain")
    yield listing("Colony Quest: too many `shots`", 2_000, navies, "shots", "britain", "limit of")
    yield orders("Colony Quest: `do`, ships and orders", 4_900, navies, lambda i: "fire by=s000000 at=s000001 roll=10")
    yield file("Spanish Main: tiles in a path", 49_000, long_path)
    yield file("Spanish Main: steps of a ship that loads chests", 50_000, chests)
    yield file("Spanish Main: chests that go back", 50_000, chests_go_back)
    yield file("Spanish Main: tiles laid one by one", 4_900, new_tiles)
    yield listing("Spanish Main: `candidates`, neighbours", 4_900, tiles_around, "candidates", "red")
    for title, game, side in [("Armada", armada, "spanish"), ("Colony Quest", colony, "spain"), ("Spanish Main", main, "red")]:
        for label, flags in [("`--json`", "--json"), ("`--for`", f"--for {side}"), ("`--html`", "--html page.html")]:
            yield file(f"{title}: pieces and steps, {label}", 4_900, lambda n, game=game: long_game(game, n, n), f"check game {flags}")
    yield Row("Colony Quest: `show` of saved steps", 4_900, saved_steps)


def saved_steps(n):
    run("do game --orders -", navies(2), "intercept sea=open modes=patrol,evasive roll=40\n" * n)
    return run("show game", Path("game").read_text())


def long_games():
    print("| Pieces | Steps | Output | Armada | Colony Quest | Spanish Main |\n" + "| --- " * 6 + "|")
    for pieces, steps, flags in [(10, 5, ""), (120, 5_000, ""), (120, 5_000, "--json"), (120, 50_000, ""), (500, 5_000, ""), (5_000, 5_000, "")]:
        figures = (run(f"check game {flags}", long_game(game, pieces, steps)) for game in (armada, colony, main))
        cells = " | ".join("{:.0f} ms, {:.0f} MB".format(*each) for each in figures)
        print(f"| {pieces:,} | {steps:,} | {'JSON' if flags else 'text'} | {cells} |", flush=True)
    print()


def saved_sizes():
    """Plays each recorded game again through `referee do`, and weighs the file."""
    print("| Recorded game | Bytes in a saved step | Steps in 16 MiB |\n" + "| --- " * 3 + "|")
    for name in ["armada", "colony", "main"]:
        recorded = (GAMES / f"{name}.toml").read_text()
        run("check game", recorded)
        orders = re.findall(r"^Step \d+: (.*)", Path("out").read_text(), re.MULTILINE)
        start = recorded.partition("[[step]]")[0]
        run("do game --orders -", start, "\n".join(orders))
        each = (Path("game").stat().st_size - len(start.encode())) / len(orders)
        print(f"| {name} | {each:.0f} | {round((16 << 20) / each, -3):,.0f} |", flush=True)
    print()


def growth(words):
    """The names of the rows that grow too fast."""
    print("| Input | Size | At that size | Time, against a tenth | Memory |\n" + "| --- " * 5 + "|")
    for name, size, measure in filter(lambda row: words in row.name, rows()):
        small, large = measure(size // 10), measure(size)
        time, memory = (more / less for more, less in zip(large, small))
        print(f"| {name} | {size:,} | {large[0]:.0f} ms, {large[1]:.0f} MB | {time:.1f} | {memory:.1f} |", flush=True)
        if max(time, memory) > MOST_RATIO:
            yield name


if __name__ == "__main__":
    words = " ".join(sys.argv[2:])
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        if not words:
            long_games()
            saved_sizes()
        if steep := list(growth(words)):
            sys.exit(f"Over {MOST_RATIO} times for ten times the input: {'; '.join(steep)}")
