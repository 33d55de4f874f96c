package chessrules_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	cr "example.org/chessrules.git/bindings/go"
)

// rounds is a file of several chunks, whose games are numbered from 0 by their Round tags.
func rounds() (file []byte, numbers []string) {
	for i := 0; i < 3000; i++ {
		file = fmt.Appendf(file, "[Event \"Test\"]\n[Round \"%d\"]\n\n1. e4 {%s} e5 *\n\n", i, strings.Repeat("x", i%200))
		numbers = append(numbers, fmt.Sprint(i))
	}
	return file, numbers
}

func roundsIn(reader *cr.PGNReader) (numbers []string) {
	for record := cr.NewRecord(); reader.Next(record); {
		numbers = append(numbers, record.Tag("Round"))
	}
	return numbers
}

func TestAnyReader(t *testing.T) {
	file, want := rounds()
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	packer.Write(file)
	packer.Close()
	raw := must(cr.NewPGNReader(bytes.NewReader(packed.Bytes()), cr.PGNOptions{}))
	equal(t, "still compressed", len(roundsIn(raw)), 0)
	equal(t, "its error", errors.Is(raw.Err(), cr.ErrCompressed), true)
	for name, source := range map[string]io.Reader{
		"gzip":          must(gzip.NewReader(&packed)),
		"short reads":   iotest.HalfReader(bytes.NewReader(file)),
		"data with EOF": iotest.DataErrReader(bytes.NewReader(file)),
	} {
		reader := must(cr.NewPGNReader(source, cr.PGNOptions{}))
		equal(t, name, roundsIn(reader), want)
		is(t, name, reader.Err(), nil)
	}
}

type stalled struct{}

func (stalled) Read([]byte) (int, error) { return 0, nil }

func TestAFailingSource(t *testing.T) {
	broken := errors.New("broken")
	file, want := rounds()
	cut := string(file) + "[Round \"last\"]\n\n1. d4 d5 2. c4"
	source := iotest.DataErrReader(io.MultiReader(strings.NewReader(cut), iotest.ErrReader(broken)))
	reader := must(cr.NewPGNReader(source, cr.PGNOptions{}))
	equal(t, "whole games alone", roundsIn(reader), want)
	is(t, "error", reader.Err(), broken)

	reader = must(cr.NewPGNReader(stalled{}, cr.PGNOptions{}))
	equal(t, "no games", len(roundsIn(reader)), 0)
	is(t, "stalled", reader.Err(), io.ErrNoProgress)
}

type counted struct {
	io.ReadSeeker
	bytes int
}

func (c *counted) Read(into []byte) (int, error) {
	n, err := c.ReadSeeker.Read(into)
	c.bytes += n
	return n, err
}

func TestRangesTileAFile(t *testing.T) {
	file, want := rounds()
	const prefix = "What comes before the source's position is not part of the file.\n"
	for _, seekable := range []bool{true, false} {
		var got []string
		var last *counted
		for start := int64(0); start < int64(len(file)); start += 100_003 {
			last = &counted{ReadSeeker: strings.NewReader(prefix + string(file))}
			must(last.Seek(int64(len(prefix)), io.SeekStart))
			var source io.Reader = last
			if !seekable {
				source = struct{ io.Reader }{last}
			}
			reader := must(cr.NewPGNReader(source, cr.PGNOptions{Start: start, End: start + 100_003}))
			got = append(got, roundsIn(reader)...)
			is(t, "range", reader.Err(), nil)
		}
		equal(t, "games", got, want)
		equal(t, "the start was skipped", last.bytes < len(file), seekable)
	}
}

func TestReaderClone(t *testing.T) {
	file, want := rounds()
	reader := must(cr.NewPGNReader(bytes.NewReader(file), cr.PGNOptions{}))
	reader.Next(cr.NewRecord())
	clone := reader.Clone(bytes.NewReader(file[reader.Offset():]))
	equal(t, "original", roundsIn(reader), want[1:])
	equal(t, "clone", roundsIn(clone), want[1:])
}

func TestReaderOptions(t *testing.T) {
	const file = "Bulletin of the day\n\n[White \"\xc9\"]\n\n1. Sf3 1-0\n"
	options := cr.PGNOptions{Flags: cr.PGNKeepText, Encoding: cr.EncodingWindows1251, Letters: cr.LettersGerman}
	reader, record := must(cr.NewPGNReader(strings.NewReader(file), options)), cr.NewRecord()
	equal(t, "text", reader.Next(record) && reader.Kind() == cr.PGNText, true)
	equal(t, "game", reader.Next(record) && reader.Kind() == cr.PGNGame, true)
	equal(t, "tags", record.Tags(), []cr.Tag{{Name: "White", Value: "Й"}})
	contains(t, string(record.Source()), "\xc9")
	equal(t, "summary", record.Summary(), cr.RecordSummary{Offset: 21, Line: 3, Plies: 1,
		Result: cr.ResultWhiteWins, Encoding: cr.EncodingWindows1251, Letters: cr.LettersGerman})
	is(t, "bad options", errorOf(cr.NewPGNReader(stalled{}, cr.PGNOptions{Letters: 99})), cr.ErrArgument)
}

func TestAnnotations(t *testing.T) {
	record := recordOf("1. e4! {[%clk 0:01:30]} (1. d4 {или}) e5 *").Clone()
	equal(t, "elements", record.Elements(), []cr.Element{
		{Kind: cr.PGNMove, Move: uci("e2e4")}, {Kind: cr.PGNNAG, NAG: 1}, {Kind: cr.PGNComment, Comment: "[%clk 0:01:30]"},
		{Kind: cr.PGNVariationStart}, {Kind: cr.PGNMove, Move: uci("d2d4")}, {Kind: cr.PGNComment, Comment: "или"},
		{Kind: cr.PGNVariationEnd}, {Kind: cr.PGNMove, Move: uci("e7e5")},
	})
	equal(t, "times", record.Times(cr.PGNTimeLeft), []time.Duration{90 * second, cr.NoTime})
	equal(t, "position", must(record.PositionAt(1)).Turn(), cr.Black)
	contains(t, must(record.PGN(cr.PGNNoComments|cr.PGNNoNAGs|cr.PGNNoVariations)), "\n1. e4 e5 *\n")

	is(t, "comment", record.AddComment(2, "the end"), nil)
	is(t, "empty tag", record.SetTag("Board", ""), nil)
	contains(t, must(record.PGN(0)), "the end")
	contains(t, must(record.PGN(0)), `[Board ""]`)
	is(t, "delete", record.DeleteTag("Board"), nil)
	equal(t, "deleted", strings.Contains(must(record.PGN(0)), "Board"), false)
	is(t, "bad tag", errorOf(gameAfter(cr.GameOptions{}, "").PGN(cr.Tag{Name: "a b"})), cr.ErrBadTag)
}

// The binding asks twice for what does not fit its scratch of 4096 bytes.
func TestTextsAroundTheSizeOfTheScratch(t *testing.T) {
	record := cr.NewRecord()
	for size := 4090; size < 4100; size++ {
		value := strings.Repeat("x", size)
		is(t, "set", record.SetTag("Note", value), nil)
		equal(t, "length", len(record.Tag("Note")), size)
	}
}

func TestAudit(t *testing.T) {
	record := recordOf("[Result \"1-0\"]\n[TimeControl \"900+10\"]\n\n1. f3 e5 2. g4 Qh4# 1-0\n")
	for _, solver := range []*cr.Solver{nil, cr.NewSolver()} {
		audit := must(record.Audit(solver))
		equal(t, "audit", fmt.Sprint(audit.Ending, audit.EndingPlies, audit.Category, len(audit.Findings)), "checkmate 4 rapid 1")
		is(t, "finding", audit.Findings[0], cr.ErrResultContradictsBoard)
	}
	var fault *cr.Error
	errors.As(recordOf("[Event \"Test\"]\n\n1. e4 e5 2. Ke3 *\n").Err(), &fault)
	equal(t, "place", []int64{fault.Offset, fault.Line, fault.Column, int64(fault.Ply)}, []int64{28, 3, 13, 3})
}

func TestDroppingABadVariation(t *testing.T) {
	text := strings.NewReader(`[TimeControl "90+30"] 1. e4 (1. e5) e5 *`)
	record := cr.NewRecord()
	must(cr.NewPGNReader(text, cr.PGNOptions{Flags: cr.PGNDropBadVariations})).Next(record)
	is(t, "the game", record.Err(), nil)
	audit := must(record.Audit(nil))
	is(t, "the finding", audit.Findings[0], cr.ErrVariationDropped)
	equal(t, "minutes", audit.TimeDoubts, cr.DoubtMinutes)
}

func TestReplayingARecord(t *testing.T) {
	record := recordOf("1. f3 e5 2. g4 Qh4# 0-1")
	boards := record.Bitboards()
	equal(t, "positions", len(boards), 5)
	for ply := range boards {
		equal(t, "bitboards", boards[ply], must(record.PositionAt(ply)).Bitboards())
	}
	equal(t, "moves", must(record.Game(nil)).Moves(), record.Moves())
	is(t, "a faulty record", errorOf(recordOf("1. e4 e4 *").Game(nil)), cr.ErrPieceCannotMoveSo)
}
