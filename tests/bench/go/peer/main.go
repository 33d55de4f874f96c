package main

import (
	ply "example.org/chessrules.git/tests/bench/go"
	"github.com/corentings/chess/v2"
)

func play(moves []string) (plies int, won bool) {
	game := chess.NewGame()
	for i, move := range moves {
		ply.Check(game.PushNotationMove(move, chess.UCINotation{}, nil))
		if game.Outcome() != chess.NoOutcome {
			return i + 1, game.Outcome() != chess.Draw
		}
	}
	return len(moves), false
}

func main() { ply.Run(play) }
