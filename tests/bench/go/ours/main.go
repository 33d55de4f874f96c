package main

import (
	chessrules "example.org/chessrules.git/bindings/go"
	ply "example.org/chessrules.git/tests/bench/go"
)

func play(moves []string) (plies int, won bool) {
	game, err := chessrules.NewGame(chessrules.GameOptions{})
	ply.Check(err)
	defer game.Close()
	for i, move := range moves {
		ruling, err := game.PlayText(move, chessrules.NoTime)
		ply.Check(err)
		if ruling.Over() {
			return i + 1, ruling.Result != chessrules.ResultDraw
		}
	}
	return len(moves), false
}

func main() { ply.Run(play) }
