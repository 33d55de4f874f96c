// Package ply times a server's ply: UCI text in, legality, play, and the outcome with repetition.
package ply

import (
	"fmt"
	"log"
	"os"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// A Player plays a game until it is over, and returns how many plies that took and if it was won.
type Player func(moves []string) (plies int, won bool)

// Check stops the program on an error.
func Check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func processorTime() time.Duration {
	var usage syscall.Rusage
	Check(syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// Run takes a file of games and a number of passes from the command line. It prints the processor
// seconds of one pass, garbage collection included, then what the games came to.
func Run(play Player) {
	if len(os.Args) != 3 {
		log.Fatal("the arguments are GAMES PASSES")
	}
	text, err := os.ReadFile(os.Args[1])
	Check(err)
	passes, err := strconv.Atoi(os.Args[2])
	Check(err)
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
	fmt.Println((processorTime()-start).Seconds()/float64(passes), plies/passes, "plies,", wins/passes, "mates")
}
