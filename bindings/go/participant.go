package chessrules

// #include "binding.h"
import "C"

import (
	"fmt"
	"strings"
	"unsafe"
)

// A ParticipantID is given at entry, from 1, and never changes. A start number does, when somebody
// is ranked in above.
type ParticipantID int32

// A Participant is what is known of a player in a Competition. Leave what is unknown at zero.
type Participant struct {
	Name           string // "Family, Given" for FIDE. Two participants may share one.
	Club           string // Or school, class or town.
	Federation     string // Up to three ASCII characters.
	FIDEID         int64
	NationalID     string
	Rating         int
	NationalRating int
	K              int // The development coefficient, for a rating report.
	BirthDate      int // 10000*year + 100*month + day; the month and day may be 0.
	Sex            Sex
	Title          Title
	TieOrder       int // The arbiter's order among those who stay level: the lower comes first, and 0 last.
	Rank           int // The place that a TRF gives. Any change of a result clears it.

	// The rest is filled on the way out. On the way in, only Update reads the ID.
	ID            ParticipantID
	Number        int // The start number.
	Points        Hundredths
	WithdrawnFrom int // The first round missed since withdrawing, or 0.
}

// ParseTitle reads "GM", "WIM" and so on in any letter case, or the old letters: "g", "wf".
func ParseTitle(text string) (Title, error) {
	title, err := number(func(n *C.int32_t, s *scratch) C.cr_status {
		return C.cr_title_parse(chars(text), length(text), n, &s.err)
	})
	return Title(title), err
}

// setChars fills a zeroed array of C with a text that must leave room for its NUL.
func setChars(array []C.char, text, name string) error {
	if len(text) >= len(array) || strings.ContainsRune(text, 0) {
		return fmt.Errorf("%w: the %s must be at most %d bytes, with no NUL", ErrArgument, name, len(array)-1)
	}
	copy(unsafe.Slice((*byte)(unsafe.Pointer(&array[0])), len(array)), text)
	return nil
}

func (p *Participant) c() (*C.cr_participant, error) {
	facts := &C.cr_participant{
		size:            C.sizeof_cr_participant,
		rating:          narrow(p.Rating),
		fide_id:         C.int64_t(p.FIDEID),
		national_rating: narrow(p.NationalRating),
		k:               narrow(p.K),
		birth_date:      narrow(p.BirthDate),
		sex:             C.cr_sex(p.Sex),
		title:           C.cr_title(p.Title),
		tie_order:       narrow(p.TieOrder),
		rank:            narrow(p.Rank),
	}
	return facts, setChars(facts.federation[:], p.Federation, "federation")
}

// texts are in the order of cr_participant_text.
func (p *Participant) texts() []*string { return []*string{&p.Name, &p.Club, &p.NationalID} }

func (p *Participant) setTexts(competition *C.cr_competition, id C.int32_t, s *scratch) C.cr_status {
	for which, text := range p.texts() {
		status := C.cr_competition_set_participant_text(competition, id, C.cr_participant_text(which), chars(*text), length(*text), &s.err)
		if status != C.CR_OK {
			return status
		}
	}
	return C.CR_OK
}

// checkTexts tries them in another competition, so that one that is refused changes nothing.
func (p *Participant) checkTexts(s *scratch) C.cr_status {
	var trial *C.cr_competition
	status := C.cr_competition_new(C.CR_SYSTEM_SWISS, 1, &trial, &s.err)
	defer C.cr_competition_free(trial)
	if status == C.CR_OK {
		status = C.cr_competition_add(trial, chars("?"), 1, nil, nil, &s.err)
	}
	if status == C.CR_OK {
		status = p.setTexts(trial, 1, s)
	}
	return status
}

// Add enters a player at their place in the ranking; those below move down one. A late entry gets
// zero-point byes in the rounds missed, which SetBye can change.
func (e *Competition) Add(p Participant) (ParticipantID, error) {
	facts, err := p.c()
	if err != nil {
		return 0, err
	}
	var id C.int32_t
	err = call(func(s *scratch) C.cr_status {
		status := p.checkTexts(s)
		if status == C.CR_OK {
			status = C.cr_competition_add(e.c(), chars(p.Name), length(p.Name), facts, &id, &s.err)
		}
		if status == C.CR_OK {
			status = p.setTexts(e.c(), id, s)
		}
		return status
	}, e.held())
	return ParticipantID(id), err
}

// Update corrects the participant with p.ID. A new rating, title or name moves them in the ranking
// until round 4 of a Swiss, or round 1 of a round robin, is paired.
func (e *Competition) Update(p Participant) error {
	facts, err := p.c()
	if err != nil {
		return err
	}
	return call(func(s *scratch) C.cr_status {
		status := p.checkTexts(s)
		if status == C.CR_OK {
			status = C.cr_competition_update(e.c(), C.int32_t(p.ID), facts, &s.err)
		}
		if status == C.CR_OK {
			status = p.setTexts(e.c(), C.int32_t(p.ID), s)
		}
		return status
	}, e.held())
}

// Remove deletes a participant who was never on a board; those below move up one.
func (e *Competition) Remove(id ParticipantID) error {
	return call(func(s *scratch) C.cr_status {
		return C.cr_competition_remove(e.c(), C.int32_t(id), &s.err)
	}, e.held())
}

func participantText(competition *C.cr_competition, id C.int32_t, which int) string {
	return orZero(text(func(o output) C.cr_status {
		return C.cr_competition_participant_text(competition, id, C.cr_participant_text(which), o.text(), o.capacity, o.count, o.err)
	}))
}

func (e *Competition) participant(id C.int32_t) (Participant, error) {
	facts := C.cr_participant{size: C.sizeof_cr_participant}
	err := call(func(s *scratch) C.cr_status { return C.cr_competition_participant(e.c(), id, &facts, &s.err) })
	if err != nil {
		return Participant{}, err
	}
	p := Participant{
		Federation: C.GoString(&facts.federation[0]), FIDEID: int64(facts.fide_id),
		Rating: int(facts.rating), NationalRating: int(facts.national_rating), K: int(facts.k),
		BirthDate: int(facts.birth_date), Sex: Sex(facts.sex), Title: Title(facts.title),
		TieOrder: int(facts.tie_order), Rank: int(facts.rank),
		ID: ParticipantID(facts.id), Number: int(facts.number), Points: Hundredths(facts.points),
		WithdrawnFrom: int(facts.withdrawn_from),
	}
	for which, text := range p.texts() {
		*text = participantText(e.c(), id, which)
	}
	return p, nil
}

// Participant returns the one with an id.
func (e *Competition) Participant(id ParticipantID) (Participant, error) {
	defer e.lock().Unlock()
	if e.c() == nil {
		return Participant{}, ErrClosed
	}
	return e.participant(C.int32_t(id))
}

// Participants returns all of them in the initial ranking, withdrawn ones included.
func (e *Competition) Participants() []Participant {
	defer e.lock().Unlock()
	all := make([]Participant, C.cr_competition_participant_count(e.c()))
	for i := range all {
		all[i] = orZero(e.participant(C.cr_competition_id_at(e.c(), C.size_t(i))))
	}
	return all
}

// IDOf returns the id of whoever has a start number now; 0 if nobody has.
func (e *Competition) IDOf(number int) ParticipantID {
	defer e.lock().Unlock()
	return ParticipantID(C.cr_competition_id_of_number(e.c(), narrow(number)))
}

// SetNumber gives a participant a start number, moving those in between by one, and makes the
// ranking manual.
func (e *Competition) SetNumber(id ParticipantID, number int) error {
	return call(func(s *scratch) C.cr_status {
		return C.cr_competition_set_number(e.c(), C.int32_t(id), narrow(number), &s.err)
	}, e.held())
}

// DrawNumbers draws all start numbers by lot before round 1, and makes the ranking manual. The
// same seed and order of entry give the same numbers in every release.
func (e *Competition) DrawNumbers(seed uint64) error {
	return call(func(s *scratch) C.cr_status {
		return C.cr_competition_draw_numbers(e.c(), C.uint64_t(seed), &s.err)
	}, e.held())
}

// Withdraw leaves a participant out from a round that is not yet paired; 0 is the next.
func (e *Competition) Withdraw(id ParticipantID, round int) error {
	return call(func(s *scratch) C.cr_status {
		return C.cr_competition_withdraw(e.c(), C.int32_t(id), narrow(round), &s.err)
	}, e.held())
}

// Rejoin brings back a participant who withdrew, from a round that is not yet paired; 0 is the next.
func (e *Competition) Rejoin(id ParticipantID, round int) error {
	return call(func(s *scratch) C.cr_status {
		return C.cr_competition_rejoin(e.c(), C.int32_t(id), narrow(round), &s.err)
	}, e.held())
}

// A ParticipantRound is one round of one participant, as in a crosstable.
type ParticipantRound struct {
	Opponent       ParticipantID // Or 0.
	OpponentNumber int
	Board          int   // Or 0.
	Color          Color // NoColor with no opponent, and for some forfeits in old files.
	Outcome        Outcome
	Points         Hundredths
	VirtualPoints  Hundredths // Added to the score when this round is paired.
}

// ParticipantRound returns any round that is planned; one not yet paired shows the bye asked for.
func (e *Competition) ParticipantRound(id ParticipantID, round int) (ParticipantRound, error) {
	r := C.cr_participant_round{size: C.sizeof_cr_participant_round}
	err := call(func(s *scratch) C.cr_status {
		return C.cr_competition_participant_round(e.c(), C.int32_t(id), narrow(round), &r, &s.err)
	}, e.held())
	return ParticipantRound{
		Opponent: ParticipantID(r.opponent), OpponentNumber: int(r.opponent_number), Board: int(r.board),
		Color: Color(r.color), Outcome: Outcome(r.outcome),
		Points: Hundredths(r.points), VirtualPoints: Hundredths(r.virtual_points),
	}, err
}
