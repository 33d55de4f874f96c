"""The programs in the README, the docs and examples/python."""

import json
import re
import runpy
import shutil
from pathlib import Path

import pytest
from support import DATA, ROOT, TOURNAMENT, python

EXAMPLES = ROOT / "examples/python"
PAGES = ["README.md", "docs/python.md", "docs/online.md", "docs/from-python-chess.md"]
PAGES += [f"docs/ru/{name}.md" for name in ("README", "arbiter", "tournament", "ratings")]


@pytest.mark.parametrize("page", PAGES)
def test_a_page_prints_what_its_comments_say(page, tmp_path):
    """The blocks of a page make one program, in which a comment after `print` gives its line."""
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    program = "".join(blocks)
    shutil.copy(TOURNAMENT, tmp_path / "open.pgn")
    wanted = re.findall(r"^ *print\(.*\)\n? *# (.*)$", program, re.MULTILINE)
    assert wanted
    assert python("-c", program, cwd=tmp_path).splitlines() == wanted


@pytest.mark.parametrize("release", ["1_0", "1_1"])
def test_the_program_written_for_a_release(release):
    runpy.run_path(str(Path(__file__).with_name(f"program_{release}.py")))


def test_blitz():
    output = python(EXAMPLES / "blitz.py")
    assert output.count("Refused: ") == 1
    assert '[Result "1-0"]' in output and "Qxf7#" in output
    assert output.endswith("Player A: 1600 +15.20 = 1615\n")


@pytest.mark.parametrize("own_scheduler", [False, True])
def test_dask_totals_equal_those_of_one_process(tmp_path, own_scheduler):
    example = EXAMPLES / "audit_on_dask.py"
    path = tmp_path / "big.pgn"
    faulty = (DATA / "pgn/open-comment-then-good.pgn").read_bytes()
    path.write_bytes((TOURNAMENT.read_bytes() + b"\n" + faulty + b"\n") * 100)
    names = runpy.run_path(str(example))
    alone = names["audit"](path)
    assert alone["games"] == path.read_bytes().count(b"[Event ")
    assert alone["error unclosed_comment"] == 100

    command = example, path, "--range-size", "33333"
    if own_scheduler:
        with names["connect"](None, 1) as client:
            output = python(*command, "--scheduler", client.scheduler.address)
    else:
        output = python(*command, "--workers", "2")
    assert json.loads(output) == alone
