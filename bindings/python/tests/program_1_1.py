"""Written against release 1.1 and never to be edited: every later one must run it."""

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
assert cr.rating.fshr_change(1636, games=[(1179, 0)]).new_rating == 1636 - round(35 * 0.92)

rules = cr.Rules.online(lag_gain_ms=500, lag_max_ms=2000, first_move_ms=30_000, absence_ms=60_000)
game = cr.Game(time_control=cr.TimeControl.parse("3+0"), rules=rules)
game.start(now_ms=0)
game.play("e4", now_ms=5000, lag_ms=300)
game.berserk("black", now_ms=5000)
assert (game.remaining_ms("white"), game.remaining_ms("black")) == (175_300, 90_000)
assert game.copy().abort("white", now_ms=6000).reason == "aborted"
game.play("e5", now_ms=7000)
game.leave("black", now_ms=10_000)
game = cr.Game.load(game.save())
assert game.deadline_ms == 70_000
game.check_flag(now_ms=75_000)
assert (game.outcome.result, game.outcome.reason) == ("1-0", "abandoned")
assert game.fen() == "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"

position = cr.Position()
assert position.bitboards()[0] == 0xFF00 and sorted(position.dests()["g1"]) == ["f3", "h3"]
assert (position.halfmove_clock, position.move_number) == (0, 1)
assert "e7e5" in [move.uci() for move in position.premoves()]

(record,) = cr.read_pgn(b"1. e4 e5 *")
assert memoryview(record.bitboards()).nbytes == 3 * 12 * 8
assert record.game().fen() == game.fen()
tree = record.tree()
sicilian = tree.root.children[0].add("c5")
sicilian.comment = "Sharper"
sicilian.promote()
assert "1. e4 c5 {Sharper} (1... e5) *" in tree.pgn()
