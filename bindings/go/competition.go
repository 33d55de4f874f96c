package chessrules

// #include "binding.h"
import "C"

import (
	"time"
	"unsafe"
)

// A Competition is a tournament of individual players: its entries, pairings, results and
// standings. Rounds and boards are counted from 1. It marshals as its TRF.
type Competition struct{ object }

func (e *Competition) c() *C.cr_competition { return (*C.cr_competition)(raw(argument(e))) }

func ownCompetition(competition *C.cr_competition) *Competition {
	return &Competition{own(unsafe.Pointer(competition), func(p unsafe.Pointer) {
		C.cr_competition_free((*C.cr_competition)(p))
	})}
}

// NewCompetition starts a competition with no participants. The rounds of a round robin follow
// from its participants, so give 0.
func NewCompetition(system System, rounds int) (*Competition, error) {
	var made *C.cr_competition
	err := call(func(s *scratch) C.cr_status {
		return C.cr_competition_new(C.cr_system(system), narrow(rounds), &made, &s.err)
	})
	return opened(ownCompetition(made), err)
}

// Clone returns an independent copy, with the same ids.
func (e *Competition) Clone() *Competition {
	var made *C.cr_competition
	err := call(func(s *scratch) C.cr_status {
		return C.cr_competition_clone(e.c(), &made, &s.err)
	}, e.held())
	return orZero(ownCompetition(made), err)
}

// Get returns the value of a setting that is in force. Points are in hundredths, a switch is 0 or
// 1, and a date is 10000*year + 100*month + day.
func (e *Competition) Get(setting Setting) int64 {
	defer e.lock().Unlock()
	return int64(C.cr_competition_get(e.c(), C.cr_setting(setting)))
}

// Set changes a setting. New points apply to the rounds already played too.
func (e *Competition) Set(setting Setting, value int64) error {
	return call(func(s *scratch) C.cr_status {
		return C.cr_competition_set(e.c(), C.cr_setting(setting), C.int64_t(value), &s.err)
	}, e.held())
}

// Detail returns a text about the event.
func (e *Competition) Detail(detail Detail) string {
	return orZero(text(func(o output) C.cr_status {
		return C.cr_competition_detail(e.c(), C.cr_detail(detail), o.text(), o.capacity, o.count, o.err)
	}, e.held()))
}

// SetDetail changes such a text, dropping the spaces around each line.
func (e *Competition) SetDetail(detail Detail, text string) error {
	return call(func(s *scratch) C.cr_status {
		return C.cr_competition_set_detail(e.c(), C.cr_detail(detail), chars(text), length(text), &s.err)
	}, e.held())
}

// RoundDate returns the day of a round as midnight in UTC, or the zero Time.
func (e *Competition) RoundDate(round int) time.Time {
	defer e.lock().Unlock()
	day := int(C.cr_competition_round_date(e.c(), narrow(round)))
	if day == 0 {
		return time.Time{}
	}
	return time.Date(day/10000, time.Month(day/100%100), day%100, 0, 0, 0, 0, time.UTC)
}

// SetRoundDate sets the day of a round that is planned.
func (e *Competition) SetRoundDate(round int, day time.Time) error {
	return call(func(s *scratch) C.cr_status {
		return C.cr_competition_set_round_date(e.c(), narrow(round), date(day), &s.err)
	}, e.held())
}

// RoundsPaired returns the number of rounds that are paired, with or without their results.
func (e *Competition) RoundsPaired() int {
	defer e.lock().Unlock()
	return int(C.cr_competition_rounds_paired(e.c()))
}

// A Pair is who sits at a board. Black is 0 for the allocated bye.
type Pair struct{ White, Black ParticipantID }

// pairIDs lends boards to C. It is never NULL, which can have a meaning.
func pairIDs(pairs []Pair) (*C.int32_t, C.size_t) {
	ids := make([]C.int32_t, 2*len(pairs)+1)
	for i, pair := range pairs {
		ids[2*i], ids[2*i+1] = C.int32_t(pair.White), C.int32_t(pair.Black)
	}
	return &ids[0], C.size_t(2 * len(pairs))
}

// An Encounter is a board of a round. The allocated bye comes last, with 0 for all of Black.
type Encounter struct {
	Round, Board int
	Pair
	WhiteNumber, BlackNumber   int // The start numbers.
	WhiteOutcome, BlackOutcome Outcome
}

// Result returns "1-0", "1/2-1/2", "+-", "adjourned" and so on; "*" while there is none, and ""
// for the bye.
func (b Encounter) Result() string {
	return C.GoString(C.cr_board_result_name(C.cr_outcome(b.WhiteOutcome), C.cr_outcome(b.BlackOutcome)))
}

// Boards returns those of a round; none if it is not paired.
func (e *Competition) Boards(round int) []Encounter {
	defer e.lock().Unlock()
	return e.boards(round)
}

func (e *Competition) boards(round int) (boards []Encounter) {
	b := C.cr_encounter{size: C.sizeof_cr_encounter}
	count := int(C.cr_competition_board_count(e.c(), narrow(round)))
	for board := 1; board <= count; board++ {
		C.cr_competition_board(e.c(), narrow(round), narrow(board), &b, nil)
		boards = append(boards, Encounter{
			Round: round, Board: board, Pair: Pair{ParticipantID(b.white), ParticipantID(b.black)},
			WhiteNumber: int(b.white_number), BlackNumber: int(b.black_number),
			WhiteOutcome: Outcome(b.white_outcome), BlackOutcome: Outcome(b.black_outcome),
		})
	}
	return boards
}

// SetBoards pairs the next round by hand, or corrects the boards of an earlier one. No rule of
// pairing is checked: Judge does that. In a correction, two who still meet keep their result.
func (e *Competition) SetBoards(round int, pairs []Pair) error {
	ids, count := pairIDs(pairs)
	return call(func(s *scratch) C.cr_status {
		return C.cr_competition_set_boards(e.c(), narrow(round), ids, count, &s.err)
	}, e.held())
}

// Unpair takes back the last round, with its results. Byes that were asked for stay.
func (e *Competition) Unpair() error {
	return call(func(s *scratch) C.cr_status { return C.cr_competition_unpair(e.c(), &s.err) }, e.held())
}

// SetResult enters or corrects a result as people type it: "1-0", "0:1", "½", "+-", "1-0 unrated",
// "adjourned", or "*" for none. Later rounds stay as they were paired.
func (e *Competition) SetResult(round, board int, result string) error {
	var white, black C.cr_outcome
	return call(func(s *scratch) C.cr_status {
		if status := C.cr_board_result_parse(chars(result), length(result), &white, &black, &s.err); status != C.CR_OK {
			return status
		}
		return C.cr_competition_set_result(e.c(), narrow(round), narrow(board), white, black, &s.err)
	}, e.held())
}

// SetBye gives a full-point, half-point or zero-point bye in a round to come, or takes it back with
// OutcomeNone. In a paired round it corrects a bye, and may then also give the allocated one.
func (e *Competition) SetBye(id ParticipantID, round int, bye Outcome) error {
	return call(func(s *scratch) C.cr_status {
		return C.cr_competition_set_bye(e.c(), C.int32_t(id), narrow(round), C.cr_outcome(bye), &s.err)
	}, e.held())
}
