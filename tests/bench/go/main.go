// A server's ply, for us or the peer: UCI text in, legality, play, and the outcome with repetition.
// It prints the processor seconds, collection included, then a tally of what the games came to.
package main

import (
	"fmt"
	"log"
	"os"
	"strconv"
	"strings"
	"syscall"
	"time"

	chessrules "example.org/chessrules.git/bindings/go"
	"github.com/corentings/chess/v2"
)

// A player plays a game until it is over, and returns how many plies that took and if it was won.
type player func(moves []string) (plies int, won bool)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func ours(moves []string) (plies int, won bool) {
	game, err := chessrules.NewGame(chessrules.GameOptions{})
	check(err)
	defer game.Close()
	for i, move := range moves {
		ruling, err := game.PlayText(move, chessrules.NoTime)
		check(err)
		if ruling.Over() {
			return i + 1, ruling.Result != chessrules.ResultDraw
		}
	}
	return len(moves), false
}

func peer(moves []string) (plies int, won bool) {
	game := chess.NewGame()
	for i, move := range moves {
		check(game.PushNotationMove(move, chess.UCINotation{}, nil))
		if game.Outcome() != chess.NoOutcome {
			return i + 1, game.Outcome() != chess.Draw
		}
	}
	return len(moves), false
}

func processorTime() time.Duration {
	var usage syscall.Rusage
	check(syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func main() {
	if len(os.Args) != 4 {
		log.Fatal("usage: ply ours|peer GAMES PASSES")
	}
	play := map[string]player{"ours": ours, "peer": peer}[os.Args[1]]
	text, err := os.ReadFile(os.Args[2])
	check(err)
	passes, err := strconv.Atoi(os.Args[3])
	check(err)
	var games [][]string
	for _, line := range strings.Split(strings.TrimSpace(string(text)), "\n") {
		games = append(games, strings.Fields(line))
	}

	var plies, wins int
	start := processorTime()
	for pass := 0; pass < passes; pass++ {
		for _, moves := range games {
			length, won := play(moves)
			if plies += length; won {
				wins++
			}
		}
	}
	fmt.Println((processorTime() - start).Seconds(), plies, "plies,", wins, "mates")
}
