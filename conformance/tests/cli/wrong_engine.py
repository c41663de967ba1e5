"""`referee serve` with one fault put in: python3 wrong_engine.py REFEREE FAULT"""

import json
import subprocess
import sys
import time

referee, fault = sys.argv[1:]
server = subprocess.Popen([referee, "serve"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
CLAUSES = ["3.3", "3.7", "3.10", "5.61", "5.62", "5.81", "5.84/carry", "5.84/load", "5.86/route", "5.86/cards", "5.91"]

for line in sys.stdin:
    request = json.loads(line)
    if fault == "one-reading":
        request.pop("readings", None)
    print(json.dumps(request), file=server.stdin, flush=True)
    reply = json.loads(server.stdout.readline())
    ruling = reply.get("ruling")
    if fault == "cite-all" and "answer" in reply:
        reply["answer"]["cites"] = CLAUSES
    elif ruling is None:
        pass
    elif fault == "hang":
        time.sleep(60)
    elif fault == "crash":
        sys.exit("out of rum")
    elif fault == "babble":
        print("\x1b[2Jahoy", flush=True)
    elif fault == "cite-all":
        ruling["cites"] = CLAUSES
    elif fault == "allow-loans" and request["step"]["do"] == "lend":
        reply["ruling"] = {"verdict": "legal"}
    elif fault == "nameless":
        del ruling["rests-on"]
        for reason in ruling["reasons"]:
            reason.pop("fault", None)
    elif fault == "wrong-fault":
        for reason in ruling["reasons"]:
            if "fault" in reason:
                reason["fault"] = "mutiny"
    elif fault == "wrong-clause":
        for reason in ruling["reasons"]:
            if reason["clause"] == "3.3":
                reason["clause"] = "5.91"
    print(json.dumps(reply, sort_keys=True), flush=True)
