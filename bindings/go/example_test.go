package chessrules_test

import (
	"errors"
	"fmt"
	"log"
	"strings"
	"time"

	chessrules "example.org/chessrules.git/bindings/go"
)

func ExamplePosition() {
	position := chessrules.NewPosition()
	defer position.Close()
	for _, text := range []string{"e4", "c7c5", "Кf3"} {
		if _, err := position.PlayText(text); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(position)
	fmt.Println(position.Turn(), "has", len(position.LegalMoves()), "moves")
	// Output:
	// rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2
	// black has 22 moves
}

func ExampleError() {
	position, err := chessrules.ParseFEN("4r1k1/8/8/8/8/8/4N3/4K3 w - - 0 1")
	if err != nil {
		log.Fatal(err)
	}
	defer position.Close()
	_, err = position.PlayText("Nc3")
	var failure *chessrules.Error
	if errors.As(err, &failure) {
		fmt.Println(errors.Is(err, chessrules.ErrIllegalMove), failure.Code)
	}
	// Output: true pinned
}

func ExampleGame_CheckFlag() {
	start, _ := chessrules.ParseFEN("4k3/8/8/8/8/8/8/3QK3 w - - 0 1")
	control, _ := chessrules.ParseTimeControl("1+0")
	game, err := chessrules.NewGame(chessrules.GameOptions{Start: start, TimeControl: control})
	if err != nil {
		log.Fatal(err)
	}
	defer game.Close()
	game.Start(0)
	fmt.Println(game.Deadline())

	// White's flag falls, but a lone king cannot mate.
	ruling, _ := game.CheckFlag(nil, time.Minute)
	fmt.Println(ruling.Result, ruling.Ending, ruling.Decision.Article(), ruling.Proof)
	// Output:
	// 1m0s true
	// 1/2-1/2 timeout 6.9 material
}

func ExamplePGNReader() {
	file := strings.NewReader("[White \"North\"]\n1. f3 e5 2. g4 Qh4# 0-1\n[White \"South\"]\n1. e4 e4 *\n")
	reader, err := chessrules.NewPGNReader(file, chessrules.PGNOptions{})
	if err != nil {
		log.Fatal(err)
	}
	defer reader.Close()
	record := chessrules.NewRecord()
	defer record.Close()
	for reader.Next(record) {
		fmt.Println(record.Tag("White"), record.Moves(), record.Err() == nil)
	}
	if err := reader.Err(); err != nil {
		log.Fatal(err)
	}
	// Output:
	// North [f2f3 e7e5 g2g4 d8h4] true
	// South [e2e4] false
}

func ExampleRatingChange() {
	summary, err := chessrules.RatingChange(1600, 20, chessrules.RatedGame{Opponent: 1800, Score: chessrules.ScoreWin})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(summary.Change, summary.NewRating)
	// Output: 15.20 1615
}
