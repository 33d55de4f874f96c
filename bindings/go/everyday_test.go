package chessrules_test

import (
	"encoding/json"
	"testing"

	cr "example.org/chessrules.git/bindings/go"
)

func TestTheWholeBoardAtOnce(t *testing.T) {
	position := must(cr.ParseFEN("4k3/P7/8/8/8/8/7r/4K2N w - - 7 42"))
	equal(t, "counters", []int{position.HalfmoveClock(), position.MoveNumber()}, []int{7, 42})
	equal(t, "bitboards", position.Bitboards(), [12]cr.Squares{
		0: 1 << cr.A7, 1: 1 << cr.H1, 5: 1 << cr.E1, 9: 1 << cr.H2, 11: 1 << cr.E8,
	})
	for square, man := range position.Pieces() {
		piece, color := position.At(cr.Square(square))
		equal(t, cr.Square(square).String(), man, cr.Man{Piece: piece, Color: color})
	}
	equal(t, "dests", string(must(json.Marshal(position.Dests()))),
		`{"a7":["a8"],"e1":["d1","f1"],"h1":["f2","g3"]}`)
}

func TestAGameAsText(t *testing.T) {
	game := gameAfter(cr.GameOptions{}, "e2e4 f7f6")
	must(game.PlayUnnoticed(cr.OffenceIllegalMove, uci("g1g3"), cr.NoTime))
	must(game.PlayText("g7g5", cr.NoTime))
	equal(t, "SAN", game.SAN(), []string{"e4", "f6", "g1g3", "g5"})
	equal(t, "FEN", game.FEN(), "rnbqkbnr/ppppp2p/5p2/6p1/4P3/6N1/PPPP1PPP/RNBQKB1R w KQkq - 0 3")
}
