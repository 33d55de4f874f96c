// This example referees the games of a PGN file:
//
//	go run ./examples/go < examples/tournament.pgn
package main

import (
	"fmt"
	"io"
	"log"
	"os"

	chessrules "example.org/chessrules.git/bindings/go"
)

func referee(pgn io.Reader) error {
	reader, err := chessrules.NewPGNReader(pgn, chessrules.PGNOptions{})
	if err != nil {
		return err
	}
	defer reader.Close()
	record := chessrules.NewRecord()
	defer record.Close()

	for reader.Next(record) {
		audit, err := record.Audit(nil)
		if err != nil {
			return err
		}
		summary := record.Summary()
		fmt.Printf("%s - %s: %s after %d plies", record.Tag("White"), record.Tag("Black"), summary.Result, summary.Plies)
		if audit.Ending != chessrules.EndingNone {
			fmt.Printf(" (%s)", audit.Ending)
		}
		fmt.Println()
		if fault := record.Err(); fault != nil {
			fmt.Println("   ", fault)
		}
		for _, finding := range audit.Findings {
			fmt.Println("   ", finding)
		}
	}
	return reader.Err()
}

func main() {
	if err := referee(os.Stdin); err != nil {
		log.Fatal(err)
	}
}
