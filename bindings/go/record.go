package chessrules

// #include "binding.h"
import "C"

import (
	"strings"
	"time"
	"unsafe"
)

// A Record is one game as a PGN file tells it: tags, moves and annotations, or the fault that
// stopped them.
type Record struct{ object }

func (r *Record) c() *C.cr_pgn_record { return (*C.cr_pgn_record)(raw(argument(r))) }

func ownRecord(record *C.cr_pgn_record) *Record {
	return &Record{own(unsafe.Pointer(record), func(p unsafe.Pointer) {
		C.cr_pgn_record_free((*C.cr_pgn_record)(p))
	})}
}

// NewRecord returns a game with no tags and no moves, for a PGNReader or SetGame to fill.
func NewRecord() *Record {
	var made *C.cr_pgn_record
	err := call(func(s *scratch) C.cr_status { return C.cr_pgn_record_new(&made, &s.err) })
	return orZero(ownRecord(made), err)
}

// Clone returns an independent copy.
func (r *Record) Clone() *Record {
	var made *C.cr_pgn_record
	err := call(func(s *scratch) C.cr_status {
		return C.cr_pgn_record_clone(r.c(), &made, &s.err)
	}, r.held())
	return orZero(ownRecord(made), err)
}

// A RecordSummary is a record's place in its file, and what it holds.
type RecordSummary struct {
	Fault    Status // 0, or the code of Record.Err.
	Offset   int64  // Of its first byte.
	Line     int64  // From 1; 0 if the reader has sought past part of the file.
	Plies    int    // In the main line; with a fault, those before it.
	Result   Result
	Encoding Encoding // The one it was read in; plain ASCII counts as UTF-8.
	Letters  Letters  // What its Latin piece letters were taken to mean.
}

// Summary returns the record's place and totals.
func (r *Record) Summary() RecordSummary {
	defer r.lock().Unlock()
	s := C.cr_pgn_summary{size: C.sizeof_cr_pgn_summary}
	C.cr_pgn_record_summary(r.c(), &s, nil)
	return RecordSummary{
		Fault:    Status(s.fault),
		Offset:   int64(s.offset),
		Line:     int64(s.line),
		Plies:    int(s.plies),
		Result:   Result(s.result),
		Encoding: Encoding(s.encoding),
		Letters:  Letters(s.letters),
	}
}

// Err is nil for a game that was read to its end, else its first fault, with its place in the file.
func (r *Record) Err() error {
	return call(func(s *scratch) C.cr_status { return C.cr_pgn_record_fault(r.c(), &s.err) }, r.held())
}

// A Tag is a tag pair of PGN.
type Tag struct{ Name, Value string }

// texts returns the strings that f gives out, each followed by a NUL.
func texts(f func(output) C.cr_status, handles ...*handle) []string {
	all := strings.Split(orZero(text(f, handles...)), "\x00")
	return all[:len(all)-1]
}

// Tags lists the tags in the order of the file. Of two with one name, the later holds.
func (r *Record) Tags() []Tag {
	return tagsOf(texts(func(o output) C.cr_status {
		return C.cr_pgn_record_tags(r.c(), o.text(), o.capacity, o.count, o.err)
	}, r.held()))
}

func tagsOf(parts []string) []Tag {
	tags := make([]Tag, len(parts)/2)
	for i := range tags {
		tags[i] = Tag{parts[2*i], parts[2*i+1]}
	}
	return tags
}

// Tag returns the value of a tag, whose name may be in any letter case; "" if there is none.
func (r *Record) Tag(name string) string {
	return orZero(text(func(o output) C.cr_status {
		return C.cr_pgn_record_tag(r.c(), chars(name), length(name), o.text(), o.capacity, o.count, o.err)
	}, r.held()))
}

// Moves lists the moves of the main line.
func (r *Record) Moves() []Move {
	return orZero(list[Move](func(o output) C.cr_status {
		return C.cr_pgn_record_moves(r.c(), o.moves(), o.capacity, o.count, o.err)
	}, r.held()))
}

func (r *Record) positionAt(plies C.int32_t) (*Position, error) {
	return positionFrom(func(made *C.cr_position, s *scratch) C.cr_status {
		return C.cr_pgn_record_position(r.c(), plies, made, &s.err)
	}, r.held())
}

// Position returns the last position of the main line.
func (r *Record) Position() *Position { return orZero(r.positionAt(C.CR_PGN_LAST_PLY)) }

// PositionAt returns the position after so many plies of the main line; 0 gives the start, and -1
// the last.
func (r *Record) PositionAt(plies int) (*Position, error) {
	return opened(r.positionAt(narrow(plies)))
}

// Bitboards lists Position.Bitboards of the start, and after each ply of the main line.
func (r *Record) Bitboards() [][12]Squares {
	defer r.lock().Unlock()
	var count C.size_t
	if C.cr_pgn_record_bitboards(r.c(), nil, 0, &count, nil) != C.CR_OK {
		return nil
	}
	boards := make([][12]Squares, count/12)
	C.cr_pgn_record_bitboards(r.c(), (*C.cr_squares)(&boards[0][0]), count, nil, nil)
	return boards
}

// Game returns an untimed game in which the main line has been played; nil rules are FIDE's. It is
// over only if the moves end it: the record's result is not applied. A move after the end is
// ErrGameOver, and a faulty record returns its fault.
func (r *Record) Game(rules *Rules) (*Game, error) {
	return opened(gameFrom(func(made **C.cr_game, s *scratch) C.cr_status {
		return C.cr_pgn_record_game(r.c(), rules.c(), made, &s.err)
	}, r.held(), argument(rules)))
}

// An Element is one item of the move text. A variation replaces the move before it; a comment or a
// NAG belongs to the move before it, or to the start of its line.
type Element struct {
	Kind    ElementKind
	Move    Move   // With PGNMove.
	NAG     uint8  // With PGNNAG. Signs such as "!?" and "+-" come as NAGs.
	Comment string // With PGNComment.
}

// Elements lists the move text in the order of the file. Its variations are balanced.
func (r *Record) Elements() []Element {
	defer r.lock().Unlock()
	comments := texts(func(o output) C.cr_status {
		return C.cr_pgn_record_comments(r.c(), o.text(), o.capacity, o.count, o.err)
	})
	packed := orZero(list[uint32](func(o output) C.cr_status {
		return C.cr_pgn_record_elements(r.c(), (*C.cr_pgn_element)(o.items), o.capacity, o.count, o.err)
	}))
	elements := make([]Element, len(packed))
	for i := range elements {
		element, value := &elements[i], packed[i]/256
		switch element.Kind = ElementKind(packed[i] % 256); element.Kind {
		case PGNMove:
			element.Move = Move(value)
		case PGNNAG:
			element.NAG = uint8(value)
		case PGNComment:
			element.Comment = comments[value]
		}
	}
	return elements
}

// Times lists a time for each ply of the main line; NoTime where its comments give none.
func (r *Record) Times(timing Timing) []time.Duration {
	return orZero(durations(func(o output) C.cr_status {
		return C.cr_pgn_record_times(r.c(), C.cr_pgn_timing(timing), (*C.int64_t)(o.items),
			o.capacity, o.count, o.err)
	}, r.held()))
}

// Source returns the record's bytes as the file has them; UTF-16 comes as UTF-8.
func (r *Record) Source() []byte {
	return orZero(list[byte](func(o output) C.cr_status {
		return C.cr_pgn_record_source(r.c(), o.bytes(), o.capacity, o.count, o.err)
	}, r.held()))
}

// SetGame overwrites the record with a game: its moves, its clock times and the tags they imply.
func (r *Record) SetGame(game *Game) error {
	return call(func(s *scratch) C.cr_status {
		return C.cr_pgn_record_set_game(r.c(), game.c(), &s.err)
	}, r.held(), argument(game))
}

// SetTag adds a tag or changes its value, which may be any text. FEN, SetUp and Variant follow from
// the moves and cannot be set.
func (r *Record) SetTag(name, value string) error {
	return call(func(s *scratch) C.cr_status {
		return C.cr_pgn_record_set_tag(r.c(), chars(name), length(name), chars(value), length(value), &s.err)
	}, r.held())
}

// DeleteTag removes a tag.
func (r *Record) DeleteTag(name string) error {
	return call(func(s *scratch) C.cr_status {
		return C.cr_pgn_record_set_tag(r.c(), chars(name), length(name), nil, 0, &s.err)
	}, r.held())
}

// AddComment adds a comment, which may be any text, after so many plies of the main line; -1 is
// after the last.
func (r *Record) AddComment(plies int, comment string) error {
	return call(func(s *scratch) C.cr_status {
		return C.cr_pgn_record_add_comment(r.c(), narrow(plies), chars(comment), length(comment), &s.err)
	}, r.held())
}

// PGN writes the game in export format, or returns the fault of a faulty record.
func (r *Record) PGN(flags ExportFlags) (string, error) {
	return text(func(o output) C.cr_status {
		return C.cr_pgn_record_write(r.c(), C.uint32_t(flags), o.text(), o.capacity, o.count, o.err)
	}, r.held())
}

// An Audit is what the Laws make of a record.
type Audit struct {
	Ending      Ending   // The first that the moves alone decide, with no claim.
	EndingPlies int      // How many plies had been played by then.
	Category    Category // By the TimeControl tag.
	Findings    []*Error // Such as ErrMovesAfterEnd.
	TimeDoubts  Doubts   // About the TimeControl tag: "90+30" is taken for minutes.
}

// Audit referees the record. With a nil solver, only the quick proof is asked whether the winner
// could mate.
func (r *Record) Audit(solver *Solver) (Audit, error) {
	a := C.cr_pgn_audit{size: C.sizeof_cr_pgn_audit}
	var findings []*Error
	err := call(func(s *scratch) C.cr_status {
		status := C.cr_pgn_record_audit(r.c(), solver.c(), &a, &s.err)
		for i := C.int32_t(0); i < a.findings; i++ {
			C.cr_pgn_record_finding(r.c(), i, &s.err)
			findings = append(findings, newError(&s.err))
		}
		return status
	}, r.held(), argument(solver))
	return Audit{Ending(a.ending), int(a.ending_plies), Category(a.category), findings, Doubts(a.time_doubts)}, err
}
