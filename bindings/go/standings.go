package chessrules

// #include "binding.h"
import "C"

import (
	"math"
	"strconv"
	"strings"
	"unsafe"
)

// Standings are a table of places, by the tie-breaks of FIDE's Handbook C.07. They never change.
// Rows are counted from 0, best first, and so are the tie-breaks, in the order of their list.
type Standings struct{ object }

func (t *Standings) c() *C.cr_standings { return (*C.cr_standings)(raw(t.held())) }

// StandingsOptions say what to rank. Leave a field at zero for its default.
type StandingsOptions struct {
	// Codes such as "BH/C1". If nil, the competition's DetailTiebreaks, or else the usual ones.
	Tiebreaks     []string
	AfterRound    int // By default, the last in which a result is known.
	Edition       int // In place of SettingTiebreakEdition.
	UnratedRating int // In place of SettingUnratedRating.

	// A group, as for a prize: only those who meet all of these get a row.
	Sex                  Sex
	BornSince, BornUntil int // Years, themselves included. An unknown birth meets neither limit.
	RatingBelow          int // The unrated are below any rating.
	Club                 string
}

// Standings ranks by points, then by each tie-break in turn. Those who stay level are put in order
// by TieOrder, then by lot if SettingDrawLots is set; otherwise they share the place.
func (e *Competition) Standings(o StandingsOptions) (*Standings, error) {
	options := C.cr_standings_options{
		size:           C.sizeof_cr_standings_options,
		after_round:    narrow(o.AfterRound),
		edition:        narrow(o.Edition),
		unrated_rating: narrow(o.UnratedRating),
		sex:            C.cr_sex(o.Sex),
		born_since:     narrow(o.BornSince),
		born_until:     narrow(o.BornUntil),
		rating_below:   narrow(o.RatingBelow),
	}
	if err := setChars(options.club[:], o.Club, "club"); err != nil {
		return nil, err
	}
	list := strings.Join(o.Tiebreaks, ",")
	codes := chars(list)
	if o.Tiebreaks == nil {
		codes = nil
	}
	var made *C.cr_standings
	err := call(func(s *scratch) C.cr_status {
		return C.cr_standings_new(e.c(), codes, length(list), &options, &made, &s.err)
	}, e.held())
	return opened(&Standings{own(unsafe.Pointer(made), func(p unsafe.Pointer) {
		C.cr_standings_free((*C.cr_standings)(p))
	})}, err)
}

// A StandingsSummary is what a table covers, and what its reader should be told.
type StandingsSummary struct {
	Tiebreaks       []string // The codes as they were given. A repeated one gets a count, as in "DE#2".
	Rounds          int
	Edition         int
	UnfinishedGames int
	RatingsDropped  bool // Tie-breaks by rating are undefined for all, because somebody is unrated.
	UnknownToGroup  int  // Those who are in no row only because their sex or birth is not known.
}

func (t *Standings) summary() *C.cr_standings_summary {
	summary := &C.cr_standings_summary{size: C.sizeof_cr_standings_summary}
	C.cr_standings_summarize(t.c(), summary, nil)
	return summary
}

// Summary returns what the table covers.
func (t *Standings) Summary() StandingsSummary {
	defer t.lock().Unlock()
	s := t.summary()
	codes := make([]string, s.tiebreaks)
	for i := range codes {
		codes[i] = orZero(text(func(o output) C.cr_status {
			return C.cr_standings_code(t.c(), narrow(i), o.text(), o.capacity, o.count, o.err)
		}))
	}
	return StandingsSummary{
		Tiebreaks: codes, Rounds: int(s.rounds), Edition: int(s.edition), UnfinishedGames: int(s.unfinished_games),
		RatingsDropped: s.ratings_dropped != 0, UnknownToGroup: int(s.unknown_to_group),
	}
}

// A TiebreakValue is a fraction in its lowest terms. The Denominator is 0 if the value is undefined,
// as an average of no games.
type TiebreakValue struct{ Numerator, Denominator int64 }

// Float64 returns the nearest number, or NaN if the value is undefined.
func (v TiebreakValue) Float64() float64 {
	if v.Denominator == 0 {
		return math.NaN()
	}
	return float64(v.Numerator) / float64(v.Denominator)
}

// String gives at most four decimals, and "-" if the value is undefined.
func (v TiebreakValue) String() string {
	if v.Denominator == 0 {
		return "-"
	}
	return strconv.FormatFloat(math.Round(v.Float64()*1e4)/1e4, 'f', -1, 64)
}

// A StandingsRow is one participant's place.
type StandingsRow struct {
	ID     ParticipantID
	Number int // The start number.
	// From 1, within the group; a shared place runs 1, 2, 2, 4. It is 0 for a player who is struck
	// out of a round robin.
	Rank        int
	OverallRank int // Among all the participants.
	Points      Hundredths
	Tiebreaks   []TiebreakValue
}

// Rows returns the table.
func (t *Standings) Rows() []StandingsRow {
	defer t.lock().Unlock()
	summary := t.summary()
	rows := make([]StandingsRow, summary.rows)
	row := C.cr_standings_row{size: C.sizeof_cr_standings_row}
	value := C.cr_tiebreak_value{size: C.sizeof_cr_tiebreak_value}
	for i := range rows {
		values := make([]TiebreakValue, summary.tiebreaks)
		for j := range values {
			C.cr_standings_value(t.c(), narrow(i), narrow(j), &value, nil)
			values[j] = TiebreakValue{int64(value.numerator), int64(value.denominator)}
		}
		C.cr_standings_at(t.c(), narrow(i), &row, nil)
		rows[i] = StandingsRow{
			ID: ParticipantID(row.id), Number: int(row.number), Rank: int(row.rank),
			OverallRank: int(row.overall_rank), Points: Hundredths(row.points), Tiebreaks: values,
		}
	}
	return rows
}

// Describe says a tie-break's name and article.
func (t *Standings) Describe(tiebreak int, language Language) (string, error) {
	return text(func(o output) C.cr_status {
		return C.cr_standings_describe(t.c(), narrow(tiebreak), C.cr_language(language), o.text(), o.capacity, o.count, o.err)
	}, t.held())
}

// A TiebreakTerm is one round's part in a tie-break.
type TiebreakTerm struct {
	Use            TermUse
	OpponentNumber int   // Or 0.
	IsDummy        bool  // The round was unplayed, and a dummy stood in.
	Amount         int64 // In ten-thousandths: what is added up or averaged, or for TPR and PTP the rating met.
}

// Term returns the part of a round, counted from 1, in a row's tie-break.
func (t *Standings) Term(row, tiebreak, round int) (TiebreakTerm, error) {
	term := C.cr_tiebreak_term{size: C.sizeof_cr_tiebreak_term}
	err := call(func(s *scratch) C.cr_status {
		return C.cr_standings_term(t.c(), narrow(row), narrow(tiebreak), narrow(round), &term, &s.err)
	}, t.held())
	return TiebreakTerm{TermUse(term.use), int(term.opponent_number), term.is_dummy != 0, int64(term.amount)}, err
}

// Compare tells what separates two rows. The tie-break is -1 unless that is SeparationTiebreak.
func (t *Standings) Compare(row, other int) (separation Separation, tiebreak int, err error) {
	kind, which := C.cr_separation(0), C.int32_t(-1)
	err = call(func(s *scratch) C.cr_status {
		return C.cr_standings_compare(t.c(), narrow(row), narrow(other), &kind, &which, &s.err)
	}, t.held())
	return Separation(kind), int(which), err
}

// Explain says the same in words, with both values, naming the players by start number.
func (t *Standings) Explain(row, other int, language Language) (string, error) {
	return text(func(o output) C.cr_status {
		return C.cr_standings_explain(t.c(), narrow(row), narrow(other), C.cr_language(language), o.text(), o.capacity, o.count, o.err)
	}, t.held())
}
