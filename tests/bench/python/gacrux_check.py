"""Checks every round of many files with gacrux in one process, and counts the rounds that agree."""

import contextlib
import io
import runpy
import sys


def agreeing_rounds(path: str) -> int:
    output = io.StringIO()
    sys.argv = ["pairingchecker", "-i", path, "-c", "-dT"]
    with contextlib.redirect_stdout(output), contextlib.suppress(SystemExit):
        runpy.run_module("gacrux.pairingchecker", run_name="__main__")
    return output.getvalue().count("Round #") if "Check: True" in output.getvalue() else 0


print(sum(map(agreeing_rounds, sys.argv[1:])))
