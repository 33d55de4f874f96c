"""Every way to get the library, tried as a new user would, outside the checkout."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
STRICT = "-Wall -Wextra -Wpedantic -Werror"


def shell(script, folder, **variables):
    environment = {**os.environ, "ROOT": str(ROOT), **variables}
    done = subprocess.run(
        ["bash", "-ec", script], cwd=folder, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, f"{script}\n{done.stdout}{done.stderr}"
    return done.stdout


def examples(page):
    """The whole C programs on a page, each with the output shown right after it, if any."""
    pattern = r"^```c\n((?:(?!```).)*\bmain\(.*?)^```\n(?:(?:(?!```|^#).)*```text\n(.*?)^```)?"
    return re.findall(pattern, page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)


class Consumer(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        shutil.copytree(ROOT / "tests/install/consumer", self.folder, dirs_exist_ok=True)


class Installed(Consumer):
    @classmethod
    def setUpClass(cls):
        home = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, home)
        cls.prefix = home / "prefix"
        # Unoptimised only to save time. The build is removed, so nothing can lean on it.
        shell(
            'meson setup build "$ROOT" --prefix "$PWD/prefix" --libdir lib '
            "-Dtests=disabled -Doptimization=0; meson install -C build; rm -r build",
            home,
        )

    def shell(self, script):
        lib = self.prefix / "lib"
        return shell(script, self.folder, PKG_CONFIG_PATH=f"{lib}/pkgconfig", LIB=str(lib))

    def test_what_is_installed(self):
        headers = {str(path.relative_to(ROOT)) for path in (ROOT / "include").rglob("*.h")}
        version = self.shell("pkg-config --modversion chessrules").strip()
        others = {
            "bin/chessrules",
            "bin/chessrules-pairing",
            "lib/cmake/chessrules/chessrules-config.cmake",
            "lib/cmake/chessrules/chessrules-config-version.cmake",
            "lib/libchessrules.a",
            "lib/libchessrules.so",
            "lib/libchessrules.so.1",
            f"lib/libchessrules.so.{version}",
            "lib/pkgconfig/chessrules.pc",
            "share/man/man1/chessrules.1",
            "share/man/man1/chessrules-pairing.1",
        }
        files = (path for path in self.prefix.rglob("*") if path.is_file())
        self.assertEqual({str(path.relative_to(self.prefix)) for path in files}, headers | others)

    def test_the_command_finds_its_library(self):
        version = self.shell("pkg-config --modversion chessrules")
        self.assertEqual(
            self.shell(f"{self.prefix}/bin/chessrules --version"), f"chessrules {version}"
        )

    def assert_as_shown(self, printed, source, shown):
        """A page shows the output in a block, or else each line in a comment, perhaps cut short."""
        self.assertTrue(printed)
        if shown:
            self.assertEqual(printed, shown)
            return
        starts = tuple(re.findall(r"/\* (.+?)(?:\.\.\.)? \*/", source))
        for line in printed.splitlines():
            self.assertTrue(line.startswith(starts), f"the page does not show {line!r}")

    def test_the_examples_in_the_documentation(self):
        self.assertTrue(examples(ROOT / "README.md"))
        builds = {
            "shared": f"cc {STRICT} example.c $(pkg-config --cflags --libs chessrules);"
            "LD_LIBRARY_PATH=$LIB ./a.out",
            "static": "cc -static example.c $(pkg-config --static --cflags --libs chessrules);"
            "./a.out",
        }
        for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]:
            for number, (source, shown) in enumerate(examples(page), 1):
                (self.folder / "example.c").write_text(source, encoding="utf-8")
                for kind, script in builds.items():
                    with self.subTest(page=page.name, number=number, kind=kind):
                        printed = self.shell(f"({script}) </dev/null")
                        self.assert_as_shown(printed, source, shown)

    def test_each_header_compiles_alone_as_c_and_cpp(self):
        for header in (self.prefix / "include").rglob("*.h"):
            for compiler in "cc -xc -std=c99", "c++ -xc++ -std=c++11", "c++ -xc++ -std=c++20":
                self.shell(f"echo '#include \"{header}\"' | {compiler} {STRICT} -fsyntax-only -")

    def test_cpp_links_with_every_function(self):
        names = re.findall(r" T (cr_\w+)", self.shell("nm -D $LIB/libchessrules.so"))
        with open(self.folder / "consumer.c", "a") as source:
            source.writelines(f"auto *use_{name} = {name};\n" for name in names)
        self.shell("c++ -xc++ consumer.c $(pkg-config --cflags --libs chessrules)")
        self.assertEqual(self.shell("LD_LIBRARY_PATH=$LIB ./a.out"), "8902\n")

    def test_cmake(self):
        self.shell(f"cmake -G Ninja -B build -DCMAKE_PREFIX_PATH={self.prefix}; ninja -C build")
        self.assertEqual(self.shell("build/consumer; build/by_pkg_config"), "8902\n8902\n")
        refusal = self.shell("! cmake -B build -DWANTED=1.999 2>&1")
        self.assertIn("requested version", " ".join(refusal.split()))

    def test_a_prefix_that_has_been_moved(self):
        moved = self.prefix.rename(self.folder / "moved")
        try:
            script = f"""
                export PKG_CONFIG_PATH={moved}/lib/pkgconfig
                cmake -G Ninja -B build -DCMAKE_PREFIX_PATH={moved} \\
                    -DPKG_CONFIG_ARGN=--define-prefix >/dev/null
                ninja -C build consumer >/dev/null
                build/consumer
                moved/bin/chessrules perft 3 | tail -n 1
            """
            self.assertEqual(re.findall("8902", shell(script, self.folder)), ["8902", "8902"])
        finally:
            moved.rename(self.prefix)

    def test_no_run_path_leads_out_of_the_prefix(self):
        dynamic = self.shell("readelf --dynamic $LIB/libchessrules.so $LIB/../bin/*")
        self.assertEqual(set(re.findall(r"PATH\).*\[(.*)\]", dynamic)), {"$ORIGIN/../lib"})

    def test_meson(self):
        self.shell("meson setup build --wrap-mode=nofallback; meson compile -C build")
        self.assertEqual(self.shell("build/consumer"), "8902\n")


class FromSource(Consumer):
    def test_meson_subproject(self):
        script = """
            mkdir subprojects; ln -s "$ROOT" subprojects/chessrules
            meson setup build --force-fallback-for=chessrules; meson compile -C build consumer
        """
        shell(script, self.folder)
        self.assertEqual(shell("build/consumer", self.folder), "8902\n")

    def test_bare_compiler(self):
        script = 'cc -I"$ROOT/include" $(find "$ROOT/lib" -name "*.c") consumer.c; ./a.out'
        self.assertEqual(shell(script, self.folder), "8902\n")
