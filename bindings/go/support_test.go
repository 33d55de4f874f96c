package chessrules_test

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"testing"

	cr "example.org/chessrules.git/bindings/go"
)

const (
	root     = "../.."
	data     = root + "/tests/data"
	startFEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func errorOf[T any](_ T, err error) error { return err }

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %#v, want %#v", what, got, want)
	}
}

// is checks an error; a nil want means success.
func is(t *testing.T, what string, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("%s: got the error %v, want %v", what, got, want)
	}
}

func contains(t *testing.T, got, part string) {
	t.Helper()
	if !strings.Contains(got, part) {
		t.Errorf("%q lacks %q", got, part)
	}
}

func inRussian(t *testing.T, got string) {
	t.Helper()
	if !strings.ContainsAny(got, "аеиоу") {
		t.Errorf("%q is not in Russian", got)
	}
}

func uci(text string) cr.Move { return must(cr.ParseUCI(text)) }

func atoi(text string) int { return must(strconv.Atoi(text)) }

// table reads a file of cases that the C tests read too.
func table(t *testing.T, name string) (rows []map[string]string) {
	var columns []string
	for _, line := range strings.Split(string(must(os.ReadFile(filepath.Join(data, name)))), "\n") {
		cells := strings.Split(line, "\t")
		switch {
		case line == "" || line[0] == '#':
		case columns == nil:
			columns = cells
		default:
			row := map[string]string{}
			for i, cell := range cells {
				row[columns[i]] = cell
			}
			rows = append(rows, row)
		}
	}
	if len(rows) == 0 {
		t.Fatalf("%s has no cases", name)
	}
	return rows
}

// gameAfter plays moves in an untimed game.
func gameAfter(options cr.GameOptions, moves string) *cr.Game {
	game := must(cr.NewGame(options))
	for _, move := range strings.Fields(moves) {
		must(game.PlayText(move, cr.NoTime))
	}
	return game
}

func recordOf(pgn string) *cr.Record {
	reader, record := must(cr.NewPGNReader(strings.NewReader(pgn), cr.PGNOptions{})), cr.NewRecord()
	defer reader.Close()
	if !reader.Next(record) {
		panic("no game in " + pgn)
	}
	return record
}
