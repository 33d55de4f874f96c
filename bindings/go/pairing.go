package chessrules

// #include "binding.h"
import "C"

// Pair pairs the next round, adds it and returns its boards: a Swiss by FIDE's Dutch system of 2026,
// and a round robin by the Berger tables. Fixed boards of a Swiss are taken as given, and the rest
// are paired as if those players were absent.
func (e *Competition) Pair(fixed ...Pair) (boards []Encounter, err error) {
	ids, count := pairIDs(fixed)
	err = call(func(s *scratch) C.cr_status {
		status := C.cr_competition_pair(e.c(), ids, count, &s.err)
		if status == C.CR_OK {
			boards = e.boards(int(C.cr_competition_rounds_paired(e.c())))
		}
		return status
	}, e.held())
	return boards, err
}

// Unplaced returns, after ErrNoPairing, those who cannot be placed. Round 0 is the next.
func (e *Competition) Unplaced(round int, fixed ...Pair) ([]ParticipantID, error) {
	ids, count := pairIDs(fixed)
	return list[ParticipantID](func(o output) C.cr_status {
		return C.cr_competition_unplaced(e.c(), narrow(round), ids, count, (*C.int32_t)(o.items), o.capacity, o.count, o.err)
	}, e.held())
}

// An Explanation is a reason in words. It names players by start number.
type Explanation struct{ English, Russian string }

func (x Explanation) String() string { return x.English }

// Message returns it in a language.
func (x Explanation) Message(language Language) string {
	if language == LanguageRussian {
		return x.Russian
	}
	return x.English
}

func explanation(say func(C.cr_language, output) C.cr_status) Explanation {
	in := func(language C.cr_language) string {
		return orZero(text(func(o output) C.cr_status { return say(language, o) }))
	}
	return Explanation{in(C.CR_LANGUAGE_ENGLISH), in(C.CR_LANGUAGE_RUSSIAN)}
}

// A PairingState is what the earlier rounds of a Swiss have left a player.
type PairingState struct {
	Score          Hundredths // With virtual points.
	Preference     Preference
	PreferredColor Color // NoColor with no preference.
	MayGetBye      bool
	LastFloat      int // In the round before: 1 for up, -1 for down, or 0.
	EarlierFloat   int // In the round before that.
}

// A ProposedBoard is a board that the rules give, and why. The allocated bye comes last.
type ProposedBoard struct {
	Pair
	WhiteNumber, BlackNumber int // The start numbers.
	Bracket                  int // That made the pair or left the bye, from 1 at the top; 0 if none did.
	ColorRule                ColorRule
	States                   [2]PairingState // Indexed by Color.
	Explanation              Explanation
}

// Propose pairs a round as Pair does, with the reasons, but leaves the competition as it is. Round
// 0 is the next; one that is paired is paired afresh from those before it.
func (e *Competition) Propose(round int, fixed ...Pair) ([]ProposedBoard, error) {
	var proposal *C.cr_proposal
	ids, count := pairIDs(fixed)
	err := call(func(s *scratch) C.cr_status {
		return C.cr_competition_propose(e.c(), narrow(round), ids, count, &proposal, &s.err)
	}, e.held())
	if err != nil {
		return nil, err
	}
	defer C.cr_proposal_free(proposal)
	boards := make([]ProposedBoard, C.cr_proposal_board_count(proposal))
	for i := range boards {
		boards[i] = proposedBoard(proposal, narrow(i+1))
	}
	return boards, nil
}

func proposedBoard(proposal *C.cr_proposal, board C.int32_t) ProposedBoard {
	state := func(side C.cr_color, score C.int32_t) PairingState {
		s := C.cr_pairing_state{size: C.sizeof_cr_pairing_state}
		C.cr_proposal_state(proposal, board, side, &s, nil)
		return PairingState{
			Score: Hundredths(score), Preference: Preference(s.preference), PreferredColor: Color(s.preferred_color),
			MayGetBye: s.may_get_bye != 0, LastFloat: int(s.last_float), EarlierFloat: int(s.earlier_float),
		}
	}
	b := C.cr_proposed_board{size: C.sizeof_cr_proposed_board}
	C.cr_proposal_board(proposal, board, &b, nil)
	return ProposedBoard{
		Pair:        Pair{ParticipantID(b.white), ParticipantID(b.black)},
		WhiteNumber: int(b.white_number),
		BlackNumber: int(b.black_number),
		Bracket:     int(b.bracket),
		ColorRule:   ColorRule(b.color_rule),
		States:      [2]PairingState{state(C.CR_WHITE, b.white_score), state(C.CR_BLACK, b.black_score)},
		Explanation: explanation(func(language C.cr_language, o output) C.cr_status {
			return C.cr_proposal_explain(proposal, board, language, o.text(), o.capacity, o.count, o.err)
		}),
	}
}

// A PairingFault is one thing that a pairing gets wrong.
type PairingFault struct {
	Criterion   Criterion
	IsAbsolute  bool // Whether the pairing is illegal, and not merely the wrong one.
	Board       int  // Among those judged, from 1; 0 for a fault of a whole bracket.
	Bracket     int  // From 1 at the top, for such a fault; else 0.
	Explanation Explanation
}

// Judge returns the faults of a pairing, of the first kind that it has: every breach of an absolute
// rule; the criterion on which it first loses to the right pairing; every board with reversed
// colours. With none, it is the right pairing. Round 0 is the next. If pairs is nil, the boards of
// a round that is paired are judged.
func (e *Competition) Judge(round int, pairs []Pair) ([]PairingFault, error) {
	var judgement *C.cr_judgement
	ids, count := pairIDs(pairs)
	if pairs == nil {
		ids = nil
	}
	err := call(func(s *scratch) C.cr_status {
		return C.cr_competition_judge(e.c(), narrow(round), ids, count, &judgement, &s.err)
	}, e.held())
	if err != nil {
		return nil, err
	}
	defer C.cr_judgement_free(judgement)
	var faults []PairingFault
	fault := C.cr_pairing_fault{size: C.sizeof_cr_pairing_fault}
	for i := C.size_t(0); i < C.cr_judgement_fault_count(judgement); i++ {
		C.cr_judgement_fault(judgement, i, &fault, nil)
		faults = append(faults, PairingFault{
			Criterion: Criterion(fault.criterion), IsAbsolute: fault.is_absolute != 0,
			Board: int(fault.board), Bracket: int(fault.bracket),
			Explanation: explanation(func(language C.cr_language, o output) C.cr_status {
				return C.cr_judgement_explain(judgement, i, language, o.text(), o.capacity, o.count, o.err)
			}),
		})
	}
	return faults, nil
}

// SetVirtualPoints adds to a participant's score for pairing one round, and makes the acceleration
// AccelerationCustom.
func (e *Competition) SetVirtualPoints(id ParticipantID, round int, points Hundredths) error {
	return call(func(s *scratch) C.cr_status {
		return C.cr_competition_set_virtual_points(e.c(), C.int32_t(id), narrow(round), narrow(points), &s.err)
	}, e.held())
}

// A ForbiddenGroup holds players of whom no two may meet in a Swiss.
type ForbiddenGroup struct {
	Members    []ParticipantID
	FirstRound int // 0 is the same as 1.
	LastRound  int // 0 for the end of the event.
}

// Forbid adds a group.
func (e *Competition) Forbid(group ForbiddenGroup) error {
	if group.FirstRound == 0 {
		group.FirstRound = 1
	}
	return call(func(s *scratch) C.cr_status {
		return C.cr_competition_forbid(e.c(), (*C.int32_t)(first(group.Members)), C.size_t(len(group.Members)),
			narrow(group.FirstRound), narrow(group.LastRound), &s.err)
	}, e.held())
}

// Forbidden returns the groups, in the order they were made.
func (e *Competition) Forbidden() (groups []ForbiddenGroup) {
	defer e.lock().Unlock()
	var from, to C.int32_t
	for i := C.size_t(0); i < C.cr_competition_forbidden_count(e.c()); i++ {
		members := orZero(list[ParticipantID](func(o output) C.cr_status {
			return C.cr_competition_forbidden(e.c(), i, &from, &to, (*C.int32_t)(o.items), o.capacity, o.count, o.err)
		}))
		groups = append(groups, ForbiddenGroup{members, int(from), int(to)})
	}
	return groups
}

// Allow deletes the group at an index of Forbidden; the later ones move up.
func (e *Competition) Allow(index int) error {
	return call(func(s *scratch) C.cr_status {
		return C.cr_competition_remove_forbidden(e.c(), C.size_t(index), &s.err)
	}, e.held())
}
