"""Each way to install the package, into a clean environment outside the checkout.

The library is compiled three times, so it is compiled without optimisation.
"""

import os
import shutil
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import chessrules as cr
import pytest
from support import ROOT, python, run

CLEAN = {
    name: value
    for name, value in os.environ.items()
    if name not in ("CHESSRULES_LIBRARY", "PYTHONPATH", "LD_LIBRARY_PATH")
    and not name.startswith("GIT_")
}
QUICKLY = "setup-args=-Doptimization=0"
PROGRAM = Path(__file__).with_name("program_1_0.py")
WHERE = "import chessrules; print(chessrules.library_path)"


def repository(folder):
    """The working tree, committed: an sdist and a git URL hold only what is committed."""
    ignored = shutil.ignore_patterns(".?*", "build*", "dist", "target", "__pycache__")
    shutil.copytree(ROOT, folder, ignore=ignored)
    identity = "-c", "user.name=test", "-c", "user.email=test@example.org"
    for command in ["init"], ["add", "."], [*identity, "commit", "--no-gpg-sign", "-m", "Test"]:
        run("git", *command, cwd=folder, env=CLEAN)
    return folder


def install(folder, requirement):
    python("-m", "venv", "--without-pip", folder)
    pip = "-m", "pip", "--python", folder / "bin/python", "install", "--no-cache-dir"
    python(*pip, "--config-settings", QUICKLY, requirement, cwd=folder, env=CLEAN)
    return folder


@pytest.fixture(scope="module")
def work(tmp_path_factory):
    """A folder with an environment for each route."""
    work = tmp_path_factory.mktemp("packaging")
    source = repository(work / "source")

    def from_archives():
        # This builds the sdist, then the wheel from the unpacked sdist, as pip does with one.
        python(
            "-m", "build", "-C", QUICKLY, "-o", work / "dist", repository(work / "twin"), env=CLEAN
        )
        install(work / "wheel", *(work / "dist").glob("*.whl"))

    with ThreadPoolExecutor() as pool:
        for job in [
            pool.submit(from_archives),
            pool.submit(install, work / "folder", source),
            pool.submit(install, work / "git", f"git+{source.as_uri()}"),
        ]:
            job.result()
    shutil.rmtree(source)
    return work


@pytest.mark.parametrize("route", ["folder", "git", "wheel"])
def test_it_works_with_the_library_inside(work, route):
    interpreter = work / route / "bin/python"
    run(interpreter, PROGRAM, cwd=work, env=CLEAN)
    assert run(interpreter, "-c", WHERE, cwd=work, env=CLEAN).startswith(str(work / route))


def test_the_wheel_is_typed_and_fits_any_python(work):
    (wheel,) = (work / "dist").glob(f"chessrules-{cr.__version__}-py3-none-*.whl")
    assert not wheel.name.endswith("-any.whl")
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
        metadata = archive.read(f"chessrules-{cr.__version__}.dist-info/METADATA")
    assert any(name.endswith("chessrules/py.typed") for name in names)
    assert not any(name.endswith((".h", ".a", ".pc", ".pyc")) for name in names)
    assert b"Requires-Dist" not in metadata


def test_a_variable_names_another_library(work):
    chosen = {**CLEAN, "CHESSRULES_LIBRARY": cr.library_path}
    assert run(work / "wheel/bin/python", "-c", WHERE, env=chosen).strip() == cr.library_path


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        (None, "cannot load"),
        ("int other;", "cannot load"),
        ("int cr_version(void) { return 900; }", "is release 900"),
        ("int cr_version(void) { return 20000; }", "is release 20000"),
    ],
)
def test_a_wrong_library_is_refused_on_import(tmp_path, source, complaint):
    library = tmp_path / "library.so"
    if source:
        (tmp_path / "library.c").write_text(source)
        run("cc", "-shared", "-fPIC", tmp_path / "library.c", "-o", library)
    chosen = {**os.environ, "CHESSRULES_LIBRARY": str(library)}
    done = subprocess.run([sys.executable, "-c", WHERE], env=chosen, capture_output=True, text=True)
    assert done.stderr.splitlines()[-1].startswith("ImportError") and complaint in done.stderr
