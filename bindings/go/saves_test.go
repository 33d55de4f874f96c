package chessrules_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	cr "example.org/chessrules.git/bindings/go"
)

// C wrote the files in tests/data/saves, and the C and Python tests load them. So loading them here
// shows that their games open in Go, and writing the same bytes shows the reverse.

func TestGoldenSavesLoadAndSaveUnchanged(t *testing.T) {
	paths := must(filepath.Glob(data + "/saves/*.sav"))
	equal(t, "there are saves", len(paths) >= 8, true)
	for _, path := range paths {
		saved := must(os.ReadFile(path))
		equal(t, path, must(must(cr.LoadGame(saved)).MarshalBinary()), saved)
	}
	game := must(cr.LoadGame(must(os.ReadFile(data + "/saves/over-the-board.sav"))))
	equal(t, "its clocks", must(game.Clock(cr.NoTime)).Remaining, [2]time.Duration{100 * second, 5573 * second})
	equal(t, "its touch-move", game.AllowedMoves(), []cr.Move{uci("g8f6")})
}

func TestGamesPlayedInGoGiveTheGoldenBytes(t *testing.T) {
	control := func(text string) *cr.TimeControl { return must(cr.ParseTimeControl(text)) }
	games := map[string]*cr.Game{"new": must(cr.NewGame(cr.GameOptions{}))}

	game := must(cr.NewGame(cr.GameOptions{TimeControl: control("3+2"), Rules: cr.OnlineRules()}))
	must(game.Start(second))
	must(game.PlayText("f3", 2*second))
	must(game.PlayText("e5", 4*second))
	must(game.PlayText("g4", 7500*time.Millisecond))
	must(game.PlayText("Qh4", 8*second))
	games["blitz-mate"] = game

	start := must(cr.ParseFEN("1r2r3/Rp3ppp/1k6/1B1n4/8/2P2P2/2K3PP/1R6 w - - 2 27"))
	game = must(cr.NewGame(cr.GameOptions{Start: start, TimeControl: control("3+2")}))
	must(game.Start(0))
	must(game.PlayText("Rxb7+", 0))
	must(game.PlayUnnoticed(cr.OffenceIllegalMove, uci("d5e3"), 0))
	games["both-kings-in-check"] = game

	start = must(cr.ParseFEN("1r2k1r1/pP4pp/8/8/8/8/PP4PP/1R2K1R1 w GBgb - 0 1"))
	hourglass := must(cr.NewTimeControl(cr.TimeHourglass, cr.Period{Time: 5 * minute}))
	game = must(cr.NewGame(cr.GameOptions{Start: start, TimeControl: hourglass, BlackTimeControl: control("G/5;d3")}))
	must(game.Start(0))
	must(game.PlayText("O-O-O", 3*second))
	must(game.PlayText("O-O", 9*second))
	games["chess960"] = game

	for name, game := range games {
		equal(t, name, must(game.MarshalBinary()), must(os.ReadFile(data+"/saves/"+name+".sav")))
	}
}
