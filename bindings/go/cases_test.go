package chessrules_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	cr "example.org/chessrules.git/bindings/go"
)

// The cases in tests/data, which C and Python pass too.

// causes are the errors that the tables name.
var causes = map[string]error{
	"AMBIGUOUS":                cr.ErrAmbiguousMove,
	"ILLEGAL":                  cr.ErrIllegalMove,
	"ERROR:bad-board":          cr.ErrBadBoard,
	"ERROR:bad-castling":       cr.ErrBadCastling,
	"ERROR:bad-en-passant":     cr.ErrBadEnPassant,
	"ERROR:bad-fen":            cr.ErrKingCount,
	"ERROR:bad-halfmove-clock": cr.ErrBadCounter,
	"ERROR:bad-token":          cr.ErrBadToken,
	"ERROR:illegal-move":       cr.ErrIllegalMove,
	"ERROR:impossible-check":   cr.ErrImpossibleCheck,
	"ERROR:missing-increment":  cr.ErrTimeSyntax,
	"ERROR:null-move":          cr.ErrNullMove,
	"ERROR:opponent-in-check":  cr.ErrOpponentInCheck,
	"ERROR:too-many-kings":     cr.ErrKingCount,
	"ERROR:too-many-pawns":     cr.ErrTooManyPawns,
	"ERROR:unclosed-comment":   cr.ErrUnclosedComment,
	"ERROR:unclosed-variation": cr.ErrUnclosedVariation,
}

// succeeded checks an error against a cell that holds either a cause or the expected value.
func succeeded(t *testing.T, name string, err error, cell string) bool {
	t.Helper()
	is(t, name, err, causes[cell])
	return err == nil
}

func flagsOf(id string) cr.PositionFlags {
	if strings.Contains(id, "960") {
		return cr.PositionChess960
	}
	return 0
}

func TestFENCases(t *testing.T) {
	for _, row := range table(t, "fen.tsv") {
		position, _, err := cr.ParseFENWith(row["input"], flagsOf(row["id"]))
		if succeeded(t, row["id"], err, row["expected"]) {
			equal(t, row["id"], position.FEN(), row["expected"])
		}
	}
}

func TestMoveCases(t *testing.T) {
	for _, row := range table(t, "moves.tsv") {
		position, _, err := cr.ParseFENWith(row["fen"], flagsOf(row["id"]))
		letters := cr.LettersEnglish
		if strings.HasPrefix(row["id"], "de-") {
			letters = cr.LettersGerman
		}
		move, err := must(position, err).ParseMoveWith(row["text"], letters, 0)
		if succeeded(t, row["id"], err, row["expected"]) {
			equal(t, row["id"], move.String(), row["expected"])
		}
	}
}

func TestEndingCases(t *testing.T) {
	claims := map[string]cr.Claims{
		"threefold": cr.ClaimThreefold, "fifty": cr.ClaimFiftyMoves, "threefold+fifty": cr.ClaimAny,
	}
	for _, row := range table(t, "endings.tsv") {
		game := gameAfter(cr.GameOptions{Start: must(cr.ParseFEN(row["fen"]))}, row["moves"])
		equal(t, row["id"], game.Outcome().Ending.String(), row["ending"])
		equal(t, row["id"], game.Claims(cr.NoMove), claims[row["claims"]])
	}
}

func TestCanMateCases(t *testing.T) {
	solver := cr.NewSolver()
	defer solver.Close()
	for i, row := range table(t, "can-mate.tsv") {
		if testing.Short() && i%40 != 0 {
			continue
		}
		for _, side := range []cr.Color{cr.White, cr.Black} {
			position := must(cr.ParseFEN(row["fen"]))
			answer := must(solver.CanMate(position, side, cr.Budget{}))
			equal(t, row["fen"], answer.Verdict.String(), row[side.String()])
			for _, move := range answer.Line {
				is(t, row["fen"], position.Play(move), nil)
			}
			mated := position.IsCheckmate() && position.Turn() == side.Opponent()
			equal(t, "the line mates in "+row["fen"], mated, answer.Verdict == cr.VerdictYes)
		}
	}
}

func TestTimeControlCases(t *testing.T) {
	tags := strings.NewReplacer("unknown", "?", "unlimited", "-", "sandclock ", "*")
	for _, row := range table(t, "timecontrols.tsv") {
		parse := cr.ParseTimeControl
		if row["kind"] == "pgn" {
			parse = cr.ParsePGNTimeControl
		}
		control, err := parse(row["text"])
		if !succeeded(t, row["text"], err, row["seconds"]) {
			continue
		}
		equal(t, row["text"], control.PGN(), tags.Replace(row["seconds"]))
		var again cr.TimeControl
		is(t, row["text"], again.UnmarshalText(must(control.MarshalText())), nil)
		equal(t, "marshalled "+row["text"], again.Equal(control), true)
	}
}

func TestRatingCases(t *testing.T) {
	scores := map[string]cr.Hundredths{"1": cr.ScoreWin, "0.5": cr.ScoreDraw, "0": cr.ScoreLoss}
	for _, row := range table(t, "ratings.tsv") {
		var games []cr.RatedGame
		for _, game := range strings.Fields(strings.NewReplacer("*", "", "u", "0").Replace(row["games"])) {
			opponent, score, _ := strings.Cut(game, ":")
			games = append(games, cr.RatedGame{Opponent: atoi(opponent), Score: scores[score]})
		}
		if row["kind"] == "initial" {
			summary := must(cr.RatingChange(cr.Unrated, 0, games...))
			equal(t, row["id"], summary.NewRating, atoi(row["published_new_rating"]))
			continue
		}
		day, _ := time.Parse("2006-01", row["list"]) // The zero Time where the case names no list.
		sheet := must(cr.NewRatingSheet(atoi(row["own_rating"]), atoi(row["k"]), cr.CategoryStandard, day))
		for _, game := range games {
			is(t, row["id"], sheet.AddGame(game), nil)
		}
		equal(t, row["id"], sheet.Summary().Change.String(), row["published_change"])
	}
}

func TestPGNCases(t *testing.T) {
	files := map[string][]map[string]string{}
	for _, row := range table(t, "pgn/expected.tsv") {
		files[row["file"]] = append(files[row["file"]], row)
	}
	record := cr.NewRecord()
	for name, rows := range files {
		file := must(os.Open(filepath.Join(data, "pgn", name)))
		reader := must(cr.NewPGNReader(file, cr.PGNOptions{}))
		for _, row := range rows {
			what := name + ", game " + row["game"]
			equal(t, what, reader.Next(record), true)
			equal(t, what, len(record.Moves()), atoi(row["plies"]))
			equal(t, what, record.Tag("White"), strings.TrimSuffix(row["white"], "?"))
			if succeeded(t, what, record.Err(), row["final_fen"]) {
				equal(t, what, record.Position().FEN(), row["final_fen"])
			} else if fault := new(cr.Error); errors.As(record.Err(), &fault) {
				equal(t, what, record.Summary().Fault, fault.Code)
			}
		}
		equal(t, "another game in "+name, reader.Next(record), false)
		is(t, name, reader.Err(), nil)
		file.Close()
	}
}
