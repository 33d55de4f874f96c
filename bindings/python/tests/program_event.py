"""Pairs and ranks a Swiss, for the tests of an installed package."""

import chessrules as cr

event = cr.Competition(rounds=3, system="swiss")
for letter, rating in zip("DBAC", (1500, 1700, 1800, 1600), strict=True):
    event.add(f"Player {letter}", rating=rating)

met = []
for _ in range(3):
    for board in event.pair():
        met.append(sorted([board.white.number, board.black.number]))
        event.set_result(board, "1-0" if board.white.number < board.black.number else "0-1")
# The top half meets the bottom half, and then the winners meet.
assert met == [[1, 3], [2, 4], [1, 2], [3, 4], [1, 4], [2, 3]]

table = cr.Competition.read(event.trf().encode()).standings(["SB"])
assert [(row.rank, row.participant.name, row.points, row.tiebreaks["SB"]) for row in table] == [
    (1, "Player A", 3, 2 + 1 + 0),
    (2, "Player B", 2, 1 + 0),
    (3, "Player C", 1, 0),
    (4, "Player D", 0, 0),
]
