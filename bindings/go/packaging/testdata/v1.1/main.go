// Written against release 1.1 and never to be edited: every later one must build and run it.
package main

import (
	"fmt"
	"log"
	"time"

	cr "example.org/chessrules.git/bindings/go"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func main() {
	runSwiss()
	playOnline()
	editTree()
}

func playOnline() {
	rules := cr.OnlineRules()
	check(rules.Set(cr.RuleLagMaxMS, 2000))
	check(rules.Set(cr.RuleAbsenceMS, 60000))
	game := must(cr.NewGame(cr.GameOptions{Rules: rules, TimeControl: must(cr.ParseTimeControl("3+0"))}))
	must(game.Start(0))
	must(game.PlayTextLagged("e4", 300*time.Millisecond, 5*time.Second))
	fmt.Println("allowance", game.PlayerState(cr.White).LagAllowance)
	must(game.PlayText("e5", 7*time.Second))
	must(game.Leave(cr.Black, 10*time.Second))
	ruling := must(game.CheckFlag(nil, 75*time.Second))
	fmt.Println(ruling.Result, ruling.Ending)
}

func editTree() {
	tree, position := cr.NewTree(), cr.NewPosition()
	must(tree.Root().Add(must(position.ParseMove("e4"))))
	second := must(tree.Root().Add(must(position.ParseMove("d4"))))
	check(second.Promote())
	fmt.Println("promoted", must(tree.Root().Children())[0] == second)
	fmt.Println("pawns", position.Bitboards()[0] == 0xFF00)
}

// The higher rating always wins.
func runSwiss() {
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
			check(event.SetResult(round, board.Board, result))
			fmt.Println("round", round, ":", winner, "beats", loser)
		}
	}
	for _, row := range must(event.Standings(cr.StandingsOptions{Tiebreaks: []string{"SB"}})).Rows() {
		fmt.Println("place", row.Rank, ":", row.Number, row.Points, row.Tiebreaks[0].Float64())
	}
}
