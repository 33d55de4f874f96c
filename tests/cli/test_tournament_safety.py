"""No crash, full disk or second command may lose an event."""

import os
import random
import resource
import signal
import stat
import subprocess
import time
import unittest

from command import COMMAND
from event import EventTest

KILLS = int(os.environ.get("CHESSRULES_KILLS", "60"))


class Safety(EventTest):
    def spawn(self, action, *arguments, **options):
        command = [COMMAND, "tournament", action, self.path, *arguments]
        return subprocess.Popen(
            command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, **options
        )

    def before_and_after(self, *action):
        """Tries an action on a large event, and puts the file back."""
        self.do("new", "rounds=9")
        names = "".join(f"Player {number}\n" for number in range(300))
        self.do("import", self.file("Name\n" + names, "entries.csv"))
        before = self.path.read_bytes()
        self.do(*action)
        after = self.path.read_bytes()
        self.do("undo")
        return before, after

    def test_a_kill_at_any_moment_leaves_the_old_file_or_the_new(self):
        before, after = self.before_and_after("add", "Player X")
        chance = random.Random(1)
        delay, seen = 0.005, set()
        for _ in range(KILLS):
            with self.spawn("add", "Player X") as running:
                time.sleep(delay * chance.uniform(0.5, 1.5))
                running.kill()
            now = self.path.read_bytes()
            self.assertIn(now, (before, after))
            seen.add(now)
            # The moments gather around the renaming, however fast the machine is.
            delay *= 1.3 if now == before else 1 / 1.3
            self.path.write_bytes(before)
        self.assertEqual(len(seen), 2)
        self.do("add", "Player X")
        self.assertEqual(self.path.read_bytes(), after)
        self.assertEqual(set(self.folder()), {"event.trf", "event.trf.undo"})

    def remove_with_room_for(self, size, on_excess):
        def limit():
            signal.signal(signal.SIGXFSZ, on_excess)
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

        with self.spawn("remove", "1", preexec_fn=limit) as running:
            return running.communicate()[1].decode(), running.returncode

    def test_a_disk_that_fills_at_any_byte_changes_nothing(self):
        before, after = self.before_and_after("remove", "1")
        folder = self.folder()
        # The last two have room for the event, but not for what would undo the action.
        for size in 0, 1, 4096, len(after) - 1, len(after), len(before):
            with self.subTest(size):
                complaint, status = self.remove_with_room_for(size, signal.SIG_IGN)
                self.assertEqual(status, 2)
                self.assertRegex(complaint, "cannot write .*event.trf.*; nothing is changed")
                self.assertEqual(self.folder(), folder)

    def test_a_kill_in_the_middle_of_writing_leaves_the_old_file(self):
        before, after = self.before_and_after("remove", "1")
        for size in 1, len(after) // 2, len(after):
            self.assertEqual(self.remove_with_room_for(size, signal.SIG_DFL)[1], -signal.SIGXFSZ)
            self.assertEqual(self.path.read_bytes(), before)
        self.do("remove", "1")
        self.assertEqual(self.path.read_bytes(), after)
        self.assertEqual(set(self.folder()), {"event.trf", "event.trf.undo"})

    def statuses(self, commands):
        for running in commands:
            running.communicate()
        return sorted(running.returncode for running in commands)

    def test_commands_at_once_lose_nothing(self):
        created = [self.spawn("new", "rounds=3") for _ in range(4)]
        self.assertEqual(self.statuses(created), [0, 1, 1, 1])
        names = [f"Player {number:02}" for number in range(24)]
        self.assertEqual(self.statuses([self.spawn("add", name) for name in names]), [0] * 24)
        self.assertEqual(self.column("Name", "players"), names)
        self.do("pair")
        results = [self.spawn("result", str(board), "1-0") for board in range(1, 13)]
        self.assertEqual(self.statuses(results), [0] * 12)
        self.assertEqual(self.column("Result", "pairings"), ["1–0"] * 12)

    def test_links_and_permissions_are_kept(self):
        self.start(2)
        real, self.path = self.path, self.path.with_name("link.trf")
        self.path.symlink_to(real.name)
        real.chmod(0o640)
        self.do("add", "Player X")
        self.assertTrue(self.path.is_symlink())
        self.assertIn(b"Player X", real.read_bytes())
        for path in real, real.with_name("event.trf.undo"):
            self.assertEqual(stat.S_IMODE(path.stat().st_mode), 0o640)

    @unittest.skipIf(os.geteuid() == 0, "root may write anything")
    def test_a_protected_file_is_left_alone(self):
        self.start(2)
        self.path.chmod(0o444)
        self.refused("permission denied", "add", "Player X", status=2)

    def test_a_file_of_another_kind_is_left_alone(self):
        self.path.write_text("Name,Rating\nPlayer A,1500\n")
        self.refused("event.trf", "add", "Player X")
