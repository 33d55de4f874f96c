// A program written against release 1.0. Never edit it: every later release must build it and give
// the output in output.txt.
package main

import (
	"errors"
	"fmt"
	"strings"
	"time"

	chessrules "example.org/chessrules.git/bindings/go"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func main() {
	position := must(chessrules.ParseFEN("4k3/8/8/8/8/5N2/8/1N2K3 w - - 0 1"))
	defer position.Close()
	_, err := position.ParseMove("Nd2")
	var failure *chessrules.Error
	fmt.Println(errors.Is(err, chessrules.ErrAmbiguousMove), errors.As(err, &failure), failure.Code.String())
	move := must(position.ParseMove("Кbd2"))
	fmt.Println(move, uint16(move), must(position.SAN(move)), must(position.CanMate(chessrules.Black)).Verdict)
	fmt.Println(must(chessrules.NewPosition().Perft(3)))

	control := must(chessrules.ParseTimeControl("3+2"))
	fmt.Println(control.PGN(), control.Category(chessrules.SchemeFIDE), control.Total(60))
	game := must(chessrules.NewGame(chessrules.GameOptions{TimeControl: control, Rules: chessrules.OnlineRules()}))
	must(game.Start(0))
	must(game.PlayText("e4", 5*time.Second))
	game = must(chessrules.LoadGame(must(game.MarshalBinary())))
	deadline, _ := game.Deadline()
	ruling := must(game.CheckFlag(nil, deadline))
	fmt.Println(deadline, ruling.Result, ruling.Ending, ruling.Decision.Article())

	pgn := must(game.PGN(chessrules.Tag{Name: "White", Value: "Team North"}))
	reader := must(chessrules.NewPGNReader(strings.NewReader(pgn), chessrules.PGNOptions{}))
	for record := chessrules.NewRecord(); reader.Next(record); {
		fmt.Println(record.Tag("White"), record.Moves(), record.Position(), record.Err())
	}

	summary := must(chessrules.RatingChange(1600, 20, chessrules.RatedGame{Opponent: 1800, Score: chessrules.ScoreWin}))
	fmt.Println(summary.Change, summary.NewRating)
}
