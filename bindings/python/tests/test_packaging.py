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
PROGRAMS = sorted(Path(__file__).parent.glob("program_*.py"))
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

    def from_archive(route):
        """The wheel is built in the folder, as `pip install .` does it."""
        twin = repository(work / f"{route}-source")
        python("-m", "build", f"--{route}", "-C", QUICKLY, "-o", work / "dist", twin, env=CLEAN)
        shutil.rmtree(twin)
        install(work / route, *(work / "dist").glob("*.whl" if route == "wheel" else "*.tar.gz"))

    with ThreadPoolExecutor() as pool:
        for job in [
            pool.submit(from_archive, "wheel"),
            pool.submit(from_archive, "sdist"),
            pool.submit(install, work / "git", f"git+{source.as_uri()}"),
        ]:
            job.result()
    shutil.rmtree(source)
    return work


@pytest.mark.parametrize("route", ["git", "sdist", "wheel"])
def test_it_works_with_the_library_inside(work, route):
    interpreter = work / route / "bin/python"
    for program in PROGRAMS:
        run(interpreter, program, cwd=work, env=CLEAN)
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


FREEZE_BY_HAND = """
import importlib.metadata, pathlib, runpy, shutil, chessrules
(entry,) = importlib.metadata.entry_points(group="pyinstaller40", name="hook-dirs")
(folder,) = entry.load()()
hook = runpy.run_path(f"{folder}/hook-chessrules.py")
shutil.copytree(chessrules.__path__[0], "chessrules")
for file, target in hook["binaries"]:
    pathlib.Path(target).mkdir()
    shutil.copy(file, target)
"""


def test_the_hook_puts_the_library_where_a_frozen_package_looks(work, tmp_path):
    run(work / "wheel/bin/python", "-c", FREEZE_BY_HAND, cwd=tmp_path, env=CLEAN)
    assert python("-S", "-c", WHERE, cwd=tmp_path, env=CLEAN).startswith(str(tmp_path))


@pytest.mark.skipif("CHESSRULES_EXHAUSTIVE" not in os.environ, reason="takes half a minute")
def test_pyinstaller_freezes_a_program(work, tmp_path):
    interpreter = work / "git/bin/python"
    python("-m", "pip", "--python", interpreter, "install", "pyinstaller", env=CLEAN)
    program = PROGRAMS[-1]
    run(interpreter, "-m", "PyInstaller", program, cwd=tmp_path, env=CLEAN)
    run(tmp_path / "dist" / program.stem / program.stem, cwd=tmp_path, env=CLEAN)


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
