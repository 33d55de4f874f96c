"""What the tests of the tournament command share."""

import csv
import io
from html.parser import HTMLParser

from command import CommandTest


def csv_rows(text, language="en"):
    assert text.startswith("\ufeff")
    return list(csv.reader(io.StringIO(text[1:]), delimiter=";" if language == "ru" else ","))


class Page(HTMLParser):
    """The tags of a page, and the cells of its table."""

    def __init__(self, text):
        super().__init__()
        self.tags, self.rows, self.in_cell = set(), [], False
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.in_cell = tag in ("th", "td")
        if tag == "tr":
            self.rows.append([])
        elif self.in_cell:
            self.rows[-1].append("")

    def handle_endtag(self, tag):
        self.in_cell = False

    def handle_data(self, data):
        if self.in_cell:
            self.rows[-1][-1] += data


class EventTest(CommandTest):
    def setUp(self):
        self.path = self.file("", "event.trf")
        self.path.unlink()

    def do(self, action, *arguments, status=0):
        return self.chessrules("tournament", action, self.path, *map(str, arguments), status=status)

    def start(self, players, *settings):
        """An event of Player A, rated 2000, Player B, rated 1900, and so on."""
        rows = [f"Player {chr(ord('A') + i)},{2000 - 100 * i}\n" for i in range(players)]
        self.do("new", *(settings or ["rounds=3"]))
        self.do("import", self.file("Name,Rating\n" + "".join(rows), "entries.csv"))

    def play(self, boards, results):
        self.do("boards", *boards.split())
        self.do("results", *results.split())

    def sheet(self, action, *arguments):
        return csv_rows(self.do(action, "--csv", *arguments).out)

    def column(self, heading, action, *arguments):
        headings, *rows = self.sheet(action, *arguments)
        return [row[headings.index(heading)] for row in rows]

    def folder(self):
        return {path.name: path.read_bytes() for path in self.path.parent.iterdir()}

    def refused(self, cause, action, *arguments, status=1):
        before = self.folder()
        output = self.do(action, *arguments, status=status)
        self.assertIn(cause, output.err)
        self.assertEqual(output.out, "")
        self.assertEqual(self.folder(), before)
