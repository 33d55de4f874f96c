"""Checks every round of many files with gacrux in one process, and counts the files that agree."""

import contextlib
import io
import runpy
import sys


def agrees(path: str) -> bool:
    output = io.StringIO()
    sys.argv = ["pairingchecker", "-i", path, "-c", "-dT"]
    with contextlib.redirect_stdout(output), contextlib.suppress(SystemExit):
        runpy.run_module("gacrux.pairingchecker", run_name="__main__")
    return "Check: True" in output.getvalue()


print(sum(map(agrees, sys.argv[1:])))
