// Pairs and ranks a Swiss in which the higher rating always wins.
package main

import (
	"fmt"
	"log"

	cr "example.org/chessrules.git/bindings/go"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	event := must(cr.NewCompetition(cr.SystemSwiss, 3))
	for i, letter := range "ABCD" {
		must(event.Add(cr.Participant{Name: "Player " + string(letter), Rating: 1800 - 100*i}))
	}
	for round := 1; round <= 3; round++ {
		for _, board := range must(event.Pair()) {
			winner, loser, result := board.WhiteNumber, board.BlackNumber, "1-0"
			if winner > loser {
				winner, loser, result = loser, winner, "0-1"
			}
			if err := event.SetResult(round, board.Board, result); err != nil {
				log.Fatal(err)
			}
			fmt.Println("round", round, ":", winner, "beats", loser)
		}
	}
	for _, row := range must(event.Standings(cr.StandingsOptions{Tiebreaks: []string{"SB"}})).Rows() {
		fmt.Println("place", row.Rank, ":", row.Number, row.Points, row.Tiebreaks[0].Float64())
	}
}
