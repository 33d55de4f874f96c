// This example pairs and ranks a small Swiss:
//
//	go run ./examples/go/swiss
package main

import (
	"fmt"
	"log"

	chessrules "example.org/chessrules.git/bindings/go"
)

var results = [][]string{{"1-0", "0-1"}, {"1/2", "1-0"}, {"0-1", "1-0"}}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func main() {
	event, err := chessrules.NewCompetition(chessrules.SystemSwiss, len(results))
	check(err)
	defer event.Close()
	for i, letter := range "ABCDE" {
		_, err := event.Add(chessrules.Participant{Name: "Player " + string(letter), Rating: 1900 - 100*i})
		check(err)
	}

	for i, round := range results {
		boards, err := event.Pair()
		check(err)
		fmt.Printf("Round %d:", i+1)
		for _, board := range boards {
			if board.Black == 0 {
				fmt.Printf(" bye %d", board.WhiteNumber)
				continue
			}
			fmt.Printf(" %d-%d", board.WhiteNumber, board.BlackNumber)
			check(event.SetResult(board.Round, board.Board, round[board.Board-1]))
		}
		fmt.Println()
	}

	table, err := event.Standings(chessrules.StandingsOptions{Tiebreaks: []string{"BH", "SB"}})
	check(err)
	defer table.Close()
	for _, row := range table.Rows() {
		player, err := event.Participant(row.ID)
		check(err)
		fmt.Printf("%d. %s %.1f (Buchholz %.1f)\n", row.Rank, player.Name, row.Points.Float64(), row.Tiebreaks[0].Float64())
	}
}
