"""The programs in examples/python that annotate games and turn them into arrays."""

import os
import shutil

import chessrules as cr
import numpy as np
import pytest
from support import ROOT, python

EXAMPLES = ROOT / "examples/python"
SCHOLARS_MATE = "1. e4 {Kept} e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n"


@pytest.mark.skipif(
    not shutil.which("stockfish", path=os.environ["PATH"] + ":/usr/games"), reason="no stockfish"
)
def test_annotate(tmp_path):
    path = tmp_path / "games.pgn"
    path.write_text(SCHOLARS_MATE)
    (record,) = cr.read_pgn(python(EXAMPLES / "annotate.py", path, "--depth", "6").encode())
    first, *_, queen, blunder, mate = record.tree().root.mainline()
    assert first.comments[0] == "Kept" and abs(first.evaluation.centipawns) < 100
    assert (blunder.san, blunder.nags, blunder.evaluation.mate) == ("Nf6", (4,), 1)
    assert queen.children[1].san in ("g6", "Qe7", "Qf6")
    assert (mate.nags, mate.evaluation, record.result) == ((), None, "1-0")


def test_planes(tmp_path):
    path, output = tmp_path / "games.pgn", tmp_path / "planes.npz"
    ending = '[FEN "4k3/8/8/8/8/8/8/R3K3 b - - 0 30"]\n\n30... Kf7 1/2-1/2\n'
    path.write_text(f"{SCHOLARS_MATE}\n1. d4 *\n\n1. e5 0-1\n\n{ending}")
    assert python(EXAMPLES / "planes.py", path, output) == "2 games, 10 positions\n"
    with np.load(output) as arrays:
        planes = arrays["planes"]
        assert planes.sum(axis=(1, 2, 3)).tolist() == [32] * 7 + [31, 3, 3]
        white_queen, black_king, f7 = 4, 11, [6, 5]
        assert np.argwhere(planes[7, white_queen]).tolist() == [f7]
        assert np.argwhere(planes[9, black_king]).tolist() == [f7]
        assert arrays["white_to_move"].tolist() == [True, False] * 4 + [False, True]
        assert arrays["outcome"].tolist() == [1] * 8 + [0] * 2


def test_numpy_takes_bitboards_without_a_copy():
    boards = next(cr.read_pgn(SCHOLARS_MATE.encode())).bitboards()
    array = np.asarray(boards)
    array[7, 11] = 5
    assert (array.dtype, array.shape, boards[7, 11]) == (np.uint64, (8, 12), 5)
