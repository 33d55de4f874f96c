"""Referees a short blitz game, then prints it as PGN and says what it did to the ratings."""

import chessrules as cr

game = cr.Game(time_control=cr.TimeControl.parse("3+2"), rules=cr.Rules.online())
game.start(now_ms=0)

for second, text in enumerate(["e4", "e7e5", "Сc4", "Ke6", "Nc6", "Qh5", "Nf6", "Qxf7"], start=1):
    try:
        game.play(text, now_ms=1000 * second)
    except cr.MoveError as error:
        print(f"Refused: {error}")

print(game.outcome)
print(game.pgn({"White": "Player A", "Black": "Player B"}), end="")

change = cr.rating.change(1600, k=20, games=[(1800, game.points("white"))], list="blitz")
print(f"Player A: {change.rating} {change.points:+} = {change.new_rating}")
