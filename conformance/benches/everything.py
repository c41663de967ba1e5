"""Times every command, operation and question: python3 everything.py REFEREE

Each is run on a game of the usual size and on one ten times as large. The run fails if one is left out, if one takes over
MOST_RATIO times as long on the larger, or if a command takes over MOST_CHECKS times as long as `check` on the long campaign.
"""

import base64
import itertools
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from inputs import NATIONS, armada, long_game, main
from scale import MOST_RATIO, REFEREE, RUNS, run

MOST_CHECKS = 2
MAIL = "Dear Graham,\n\nBuild a supply point.\n\nOrders for the map:\n- Patrol zone {}\n\nCheers"
# A side, a step, and a clause.
SAMPLES = {
    "armada": ("spanish", {"do": "sail", "units": ["u0"], "to": "1910"}, "6.53"),
    "colony": ("france", {"do": "declare-war", "by": "france", "on": "italy"}, "peace/b"),
    "main": ("red", {"do": "earn-interest", "player": "red", "silver": 1}, "5.91"),
}


def referee(*arguments, stdin=""):
    return subprocess.run([REFEREE, *arguments], input=stdin, capture_output=True, text=True, check=True).stdout


def write_mails(turn):
    for nation in NATIONS:
        Path(f"{nation}.eml").write_text(f"From: {nation}@example.org\nSubject: Turn {turn}\n\n{MAIL.format(turn)}")
    return [f"{nation}.eml" for nation in NATIONS]


def campaigns(lengths):
    """A mailed game at each of these turns, with that turn's mails held."""
    addresses = "".join(f"{nation} = ['{nation}@example.org']\n" for nation in NATIONS)
    Path("campaign").write_text(f"game = 'colony'\nposition.wars = [['france', 'spain']]\n[addresses]\n{addresses}")
    for turn in range(1, max(lengths) + 1):
        referee("submit", "campaign", *write_mails(turn))
        if turn in lengths:
            yield Path("campaign").read_text()
        referee("run", "campaign")
        referee("do", "campaign", "end-turn")


def commands(turn):
    Path("map.csv").write_text("Territory,Nation,Spaces\n" + "".join(f"Land {n},Spain,0\n" for n in range(turn)))
    yield from ["check game", "set game title=Long", "do game news text=Rain", "territories game map.csv"]
    yield from [f"submit game --add {' '.join(write_mails(turn)).replace('.eml', '-2.eml')}", "inbox game"]
    yield from ["mend game france 1 --answer Done", "run game", "battle game france spain", "reports game --out reports"]
    yield from ["amend game 1 --insert news text=Rain", "undo game", "accept game", "show game", "test game"]
    yield from ["ask colony bonus nation=france spaces=12", "new colony", "explain colony tribute", "coverage"]
    yield from ["schema colony", "serve"]


def operations(game, source, ask):
    side, step, clause = SAMPLES[game]
    order = " ".join([step["do"], *(f"{key}={''.join(value) if key == 'units' else value}" for key, value in list(step.items())[1:])])
    position = ask({"op": "check", "source": source})["answer"]["position"]
    yield {"op": "open", "game": game, "position": position}
    yield from ({"op": op, "step": step} for op in ["check", "apply"])
    yield from ({"op": op, "side": side} for op in ["actions", "candidates", "sample", "view"])
    yield from ({"op": op} for op in ["undo", "duties", "awaited", "warnings", "position", "setup", "copy"])
    yield from ({"op": op, "game": game} for op in ["questions", "new", "coverage", "catalogue", "schema"])
    yield from ({"op": op, "source": source} for op in ["check", "undo", "accept", "show", "draw", "link"])
    yield {"op": "ask", "game": game, "clause": clause}
    yield {"op": "explain", "game": game, "query": "may my ship attack after it has moved"}
    yield {"op": "find", "query": "may my ship attack after it has moved"}
    yield {"op": "scenario", "path": "main/money/interest-is-capped.toml"}
    yield {"op": "test", "sources": [source]}
    yield {"op": "set", "source": source, "values": ["title=Long"]}
    yield {"op": "do", "source": source, "orders": order}
    yield {"op": "amend", "source": source, "step": 1, "how": "remove"}
    yield {"op": "edit", "source": source, "changes": [{"add": step}]}
    yield {"op": "compare", "was": source, "source": ask({"op": "undo", "source": source})["answer"]["text"]}
    yield {"op": "choices", "source": source, "side": side}
    yield {"op": "decode", "bytes": base64.b64encode(source.encode()).decode()}
    yield {"op": "unlink", "fragment": ask({"op": "link", "source": source}).get("answer", {}).get("fragment", "")}
    if game == "armada":
        yield {"op": "interceptors", "target": "x"}
    if game == "colony":
        yield {"op": "shots", "side": side}
        yield {"op": "resolve", "orders": {side: [step]}}
        yield from ({"op": op, "source": source} for op in ["inbox", "run", "reports", "desk"])
        yield {"op": "submit", "source": source, "mail": {"text": "Build 2 guards."}, "as": side}
        yield {"op": "mend", "source": source, "how": "take"}
        yield {"op": "battle", "source": source, "sides": ["france", "spain"]}
        yield {"op": "territories", "source": source, "table": "Territory,Nation\nCuba,Spain"}
        yield {"op": "pad", "source": ask({"op": "reports", "source": source, "cases": True})["answer"]["reports"][2]["case"]}
    yield {"op": "close", "on": ask({"op": "copy"})["copy"]}


def time_served(game, source, longer):
    """The least milliseconds by the clock for each operation and question. A question's lists are made `longer`."""
    server = subprocess.Popen([REFEREE, "serve"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def timed(request):
        line, began = json.dumps(request), time.perf_counter()
        print(line, file=server.stdin, flush=True)
        reply = server.stdout.readline()
        return (time.perf_counter() - began) * 1000, json.loads(reply)

    def questions():
        for question in timed({"op": "questions", "game": game})[1]["answer"]["questions"]:
            lists = [each["key"] for each in question["inputs"] if each["kind"] == "list"]
            values = {key: value * longer if key in lists else value for key, value in question["example"].items()}
            request = {"op": "question", "game": game, "question": question["name"], "values": values}
            # Some lists have a fixed length.
            yield request if timed(request)[1]["ok"] else request | {"values": question["example"]}

    times = {}
    runs = (itertools.chain(operations(game, source, lambda request: timed(request)[1]), questions()) for _ in range(RUNS))
    for request in itertools.chain.from_iterable(runs):
        took, reply = timed(request)
        name = f"{game}: `{request['op']}`{' of a file' * ('source' in request)} {request.get('question', '')}".strip()
        assert reply["ok"] or "limit" in reply["error"], f"{name}: {reply['error']}"
        times[name] = min(took, times.get(name, took))
    server.communicate()
    return times


def time_all(campaign, turn, longer):
    times = {}
    for nation in NATIONS:
        Path(f"{nation}-2.eml").write_text(f"From: {nation}@example.org\n\nBuild a colonial.")
    for command in commands(turn):
        times[f"`referee {command.split()[0]}`"] = run(command, campaign)[0]
    games = {"colony": campaign, "armada": long_game(armada, 100 * longer, 300 * longer), "main": long_game(main, 60 * longer, 300 * longer)}
    for game, source in games.items():
        times |= time_served(game, source, longer)
    return times


def left_out(names):
    listed = re.findall(r"^  ([a-z]+) ", referee("--help"), re.MULTILINE)
    wanted = [f"`referee {command}`" for command in listed if command != "help"]
    for game in ["armada", "colony"]:
        requests = json.loads(referee("schema", game, "request"))
        wanted += [f"`{request['properties']['op']['enum'][0]}`" for request in requests.get("oneOf") or requests["anyOf"]]
    return [f"{each} is not timed" for each in wanted if not any(each in name for name in names)]


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    short, long = campaigns([20, 200])
    usual, large = time_all(short, 20, 1), time_all(long, 200, 10)
    print("| | Usual, ms | Ten times, ms | Ratio |\n" + "| --- " * 4 + "|")
    for name in sorted(large, key=large.get, reverse=True):
        print(f"| {name} | {usual[name]:.2f} | {large[name]:.2f} | {large[name] / usual[name]:.1f} |")
    faults = left_out(large) + [f"{name} grows too fast" for name in large if large[name] > max(MOST_RATIO * usual[name], 10)]
    on_game = [f"`referee {command.split()[0]}`" for command in commands(200) if " game" in command]
    faults += [f"{name} takes too long beside `check`" for name in on_game if large[name] > MOST_CHECKS * large["`referee check`"]]
    sys.exit("\n".join(faults) or None)
