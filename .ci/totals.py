"""Prints what each program in a Meson test log counted, since Meson counts only programs."""

import json
import os
import re
import sys

TOTALS = re.compile(r"^(?:\d+%: Checks: .*|Ran \d+ tests? .*|OK \(skipped=\d+\))$", re.MULTILINE)

skipped = []
with open(sys.argv[1], encoding="utf-8") as log:
    for test in map(json.loads, log):
        totals = TOTALS.findall(test["stdout"] + test.get("stderr", ""))
        print(f"{test['name'].split(' / ')[-1]:32} {', '.join(totals) or test['result']}")
        if test["result"] == "SKIP" and "corpus" in test["name"]:
            skipped.append(test["name"])
if skipped and os.environ.get("CHESSRULES_CORPUS"):
    raise SystemExit(f"There is a corpus, but these skipped: {', '.join(skipped)}")
