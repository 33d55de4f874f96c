"""Annotates the games of a PGN file with a UCI engine, and prints them.

Every move gets an evaluation. A mistake also gets its sign, and the engine's line as a variation.
"""

import argparse
import shutil
import subprocess
import sys
from dataclasses import dataclass

import chessrules as cr

# The centipawns that a move must lose to earn "??", "?" or "?!", and the NAG of that sign.
SIGNS = [(300, 4), (100, 2), (50, 6)]
# Beyond this a game is decided, and no loss of centipawns matters.
DECISIVE = 1000
VARIATION_PLIES = 6


@dataclass
class Analysis:
    """What the engine makes of a position, from White's side."""

    centipawns: int
    text: str
    line: list[str]


class Engine:
    """Talks to an engine that is already running."""

    def __init__(self, process: "subprocess.Popen[str]", depth: int) -> None:
        self.process, self.depth = process, depth
        self.ask("uci", until="uciok")

    def ask(self, commands: str, until: str) -> list[list[str]]:
        """The words of each line of the answer."""
        print(commands, file=self.process.stdin, flush=True)
        answer = []
        for line in self.process.stdout or ():
            answer.append(line.split())
            if line.startswith(until):
                return answer
        raise SystemExit(f"the engine stopped before it said {until}")

    def start_game(self, chess960: bool) -> None:
        option = f"setoption name UCI_Chess960 value {str(chess960).lower()}"
        self.ask(f"{option}\nucinewgame\nisready", until="readyok")

    def analyse(self, position: cr.Position) -> Analysis:
        answer = self.ask(f"position fen {position.fen()}\ngo depth {self.depth}", until="bestmove")
        words = next(words for words in reversed(answer) if "score" in words)
        unit, figure = words[words.index("score") + 1], int(words[words.index("score") + 2])
        line = words[words.index("pv") + 1 :] if "pv" in words else []
        sign = 1 if position.turn == "white" else -1
        if unit == "mate":
            return Analysis(
                sign * (DECISIVE if figure > 0 else -DECISIVE), f"#{sign * figure}", line
            )
        capped = max(-DECISIVE, min(DECISIVE, figure))
        return Analysis(sign * capped, f"{sign * figure / 100:.2f}", line)


def annotate(tree: cr.Tree, engine: Engine) -> None:
    """Leaves alone the evaluations and signs that a game already has."""
    parent = tree.root
    engine.start_game(parent.position.setup().chess960)
    before = engine.analyse(parent.position)
    for node in list(parent.mainline()):
        after = engine.analyse(node.position)
        if after.line and node.evaluation is None:
            node.comments += (f"[%eval {after.text}]",)
        loss = (before.centipawns - after.centipawns) * (1 if node.position.turn == "black" else -1)
        nag = next((nag for least, nag in SIGNS if loss >= least), None)
        if nag and before.line and parent.position.parse_move(before.line[0]) != node.move:
            node.nags = node.nags or (nag,)
            parent.add_line(before.line[:VARIATION_PLIES])
        parent, before = node, after


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file")
    parser.add_argument("--engine", default=shutil.which("stockfish") or "/usr/games/stockfish")
    parser.add_argument("--depth", type=int, default=12)
    options = parser.parse_args()
    if not shutil.which(options.engine):
        parser.error(f"there is no engine at {options.engine}: install stockfish, or give --engine")

    status, pipe = 0, subprocess.PIPE
    with subprocess.Popen([options.engine], stdin=pipe, stdout=pipe, text=True) as process:
        engine = Engine(process, options.depth)
        for record in cr.read_pgn(options.file):
            for fault in [record.error] if record.error else record.audit().findings:
                print(f"{options.file}:{fault.line}: {fault}", file=sys.stderr)
                status = 1
            if record.error is None:
                tree = record.tree()
                annotate(tree, engine)
                sys.stdout.buffer.write(tree.pgn().encode())
    return status


if __name__ == "__main__":
    sys.exit(main())
