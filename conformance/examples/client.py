"""Plays a little Colony Quest through `referee serve`: python3 client.py [REFEREE]"""

import json
import subprocess
import sys


class Referee:
    def __init__(self, command="referee"):
        self.process = subprocess.Popen(
            [command, "serve"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )

    def ask(self, op, **fields):
        print(json.dumps({"op": op, **fields}), file=self.process.stdin, flush=True)
        reply = json.loads(self.process.stdout.readline())
        if not reply["ok"]:
            raise ValueError(reply["error"])
        return reply

    def close(self):
        self.process.stdin.close()
        self.process.wait()


referee = Referee(*sys.argv[1:])
referee.ask("open", game="colony", position={"turn": 1, "year": 1880})

ruling = referee.ask("check", step={"do": "build", "nation": "spain", "item": "dreadnaught"})["ruling"]
print(ruling["verdict"], "under", ", ".join(ruling["cites"]))

choices = referee.ask("actions", side="france")["actions"]
war = next(c["step"] for c in choices if c.get("step", {}).get("do") == "declare-war")
print(referee.ask("apply", step=war)["ruling"]["verdict"], war["do"])

print("France has", referee.ask("position")["position"]["nations"]["france"]["chips"], "chips")
referee.close()
