"""Pairs and ranks a small Swiss."""

import chessrules as cr

RESULTS = [["1-0", "0-1"], ["1/2", "1-0"], ["0-1", "1-0"]]

event = cr.Competition(rounds=3, system="swiss")
for index, letter in enumerate("ABCDE"):
    event.add(f"Player {letter}", rating=1900 - 100 * index)

for results in RESULTS:
    print(f"Round {event.rounds_paired + 1}:", end="")
    for board in event.pair():
        if board.black is None:
            print(f" bye {board.white.number}", end="")
        else:
            print(f" {board.white.number}-{board.black.number}", end="")
            event.set_result(board, results[board.number - 1])
    print()

for row in event.standings(["BH", "SB"]):
    buchholz = row.tiebreaks["BH"]
    print(f"{row.rank}. {row.participant.name} {row.points:.1f} (Buchholz {buchholz:.1f})")
