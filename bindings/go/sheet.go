package chessrules

// #include "binding.h"
import "C"

import (
	"time"
	"unsafe"
)

// A RatedGame is one game from a player's side.
type RatedGame struct {
	Opponent int        // The opponent's rating, or Unrated.
	Score    Hundredths // ScoreWin, ScoreDraw or ScoreLoss.
}

// RatingChange works out what some games do to a standard rating. A RatingSheet takes other lists,
// dates and several events, and shows its working.
func RatingChange(rating, k int, games ...RatedGame) (RatingSummary, error) {
	sheet, err := NewRatingSheet(rating, k, CategoryStandard, time.Time{})
	if err != nil {
		return RatingSummary{}, err
	}
	return summaryAfter(sheet, games)
}

// FSHRChange works out what one event does to a rating of the Russian Chess Federation (ФШР).
func FSHRChange(rating int, games ...RatedGame) (RatingSummary, error) {
	sheet, err := NewFSHRSheet(rating)
	if err != nil {
		return RatingSummary{}, err
	}
	return summaryAfter(sheet, games)
}

func summaryAfter(sheet *RatingSheet, games []RatedGame) (RatingSummary, error) {
	defer sheet.Close()
	for _, game := range games {
		if err := sheet.AddGame(game); err != nil {
			return RatingSummary{}, err
		}
	}
	return sheet.Summary(), nil
}

// A RatingSheet is one player's games on one list, in events: those of a rating period, or for an
// unrated player all that lead to a first rating.
type RatingSheet struct{ object }

func (r *RatingSheet) c() *C.cr_rating_sheet { return (*C.cr_rating_sheet)(raw(r.held())) }

func ownSheet(sheet *C.cr_rating_sheet) *RatingSheet {
	return &RatingSheet{own(unsafe.Pointer(sheet), func(p unsafe.Pointer) {
		C.cr_rating_sheet_free((*C.cr_rating_sheet)(p))
	})}
}

// NewRatingSheet starts a sheet. With Unrated it works out a first rating, and k may be 0. The day
// is that of the games added before any AddEvent, and may be the zero Time.
func NewRatingSheet(rating, k int, list Category, day time.Time) (*RatingSheet, error) {
	var made *C.cr_rating_sheet
	err := call(func(s *scratch) C.cr_status {
		return C.cr_rating_sheet_new(narrow(rating), narrow(k), C.cr_rating_list(list), date(day), &made, &s.err)
	})
	return opened(ownSheet(made), err)
}

// NewFSHRSheet starts a sheet for the Russian federation's rating, by its published practice. K goes
// by the rating at the start of each event, and each event is rounded alone, a half going up.
// Unrated counts as 1000, which is also the lowest rating.
func NewFSHRSheet(rating int) (*RatingSheet, error) {
	var made *C.cr_rating_sheet
	err := call(func(s *scratch) C.cr_status {
		return C.cr_rating_sheet_new_fshr(narrow(rating), &made, &s.err)
	})
	return opened(ownSheet(made), err)
}

// Clone returns an independent copy.
func (r *RatingSheet) Clone() *RatingSheet {
	var made *C.cr_rating_sheet
	err := call(func(s *scratch) C.cr_status {
		return C.cr_rating_sheet_clone(r.c(), &made, &s.err)
	}, r.held())
	return orZero(ownSheet(made), err)
}

// AddEvent starts an event, to which later games belong, with the player's rating when it began.
func (r *RatingSheet) AddEvent(rating int, day time.Time) error {
	return call(func(s *scratch) C.cr_status {
		return C.cr_rating_sheet_add_event(r.c(), narrow(rating), date(day), &s.err)
	}, r.held())
}

// AddGame adds a game that was played.
func (r *RatingSheet) AddGame(game RatedGame) error {
	return call(func(s *scratch) C.cr_status {
		return C.cr_rating_sheet_add_game(r.c(), narrow(game.Opponent), narrow(game.Score), &s.err)
	}, r.held())
}

// A RatingLine is one game in a player's calculation. Difference, Expected and Change are 0 if it is
// excluded or the player is unrated.
type RatingLine struct {
	Event      int // From 0.
	Rating     int // The player's own, in that event.
	Opponent   int
	Score      Hundredths
	Exclusion  Exclusion
	Difference int // Rating - Opponent, after the 400-point rule.
	Expected   Hundredths
	Change     Hundredths
}

func newRatingLine(l *C.cr_rating_line) RatingLine {
	return RatingLine{
		Event:      int(l.event),
		Rating:     int(l.rating),
		Opponent:   int(l.opponent),
		Score:      Hundredths(l.score),
		Exclusion:  Exclusion(l.exclusion),
		Difference: int(l.difference),
		Expected:   Hundredths(l.expected),
		Change:     Hundredths(l.change),
	}
}

// Lines lists the games in the order they were added.
func (r *RatingSheet) Lines() []RatingLine {
	defer r.lock().Unlock()
	lines := make([]RatingLine, C.cr_rating_sheet_game_count(r.c()))
	line := C.cr_rating_line{size: C.sizeof_cr_rating_line}
	for i := range lines {
		C.cr_rating_sheet_line(r.c(), C.size_t(i), &line, nil)
		lines[i] = newRatingLine(&line)
	}
	return lines
}

// A RatingSummary is the totals over the games that count.
type RatingSummary struct {
	Rating      int // Before the games, or Unrated.
	Games       int
	Score       Hundredths
	Average     int // Of the opponents.
	Performance int
	Expected    Hundredths
	K           int // Lowered, if need be, so that K * Games is at most 700.
	Change      Hundredths
	Rounded     int // The change in whole points.
	Calculated  int // The new or first rating, published or not.
	NewRating   int // As the next list shows it: Calculated, or Unrated.
	Listing     Listing

	// The working of a first rating, with its two imaginary draws against 1800.
	FirstAverage    Hundredths
	FirstFraction   Hundredths
	FirstDifference int
}

func newRatingSummary(s *C.cr_rating_summary) RatingSummary {
	return RatingSummary{
		Rating:      int(s.rating),
		Games:       int(s.games),
		Score:       Hundredths(s.score),
		Average:     int(s.average),
		Performance: int(s.performance),
		Expected:    Hundredths(s.expected),
		K:           int(s.k),
		Change:      Hundredths(s.change),
		Rounded:     int(s.rounded),
		Calculated:  int(s.calculated),
		NewRating:   int(s.new_rating),
		Listing:     Listing(s.listing),

		FirstAverage:    Hundredths(s.first_average),
		FirstFraction:   Hundredths(s.first_fraction),
		FirstDifference: int(s.first_difference),
	}
}

// Summary returns the totals of the whole sheet.
func (r *RatingSheet) Summary() RatingSummary {
	defer r.lock().Unlock()
	summary := C.cr_rating_summary{size: C.sizeof_cr_rating_summary}
	C.cr_rating_sheet_summary(r.c(), &summary, nil)
	return newRatingSummary(&summary)
}

// Events lists the totals of each event, as if it stood alone but with the K of the sheet.
func (r *RatingSheet) Events() []RatingSummary {
	defer r.lock().Unlock()
	events := make([]RatingSummary, C.cr_rating_sheet_event_count(r.c()))
	summary := C.cr_rating_summary{size: C.sizeof_cr_rating_summary}
	for i := range events {
		C.cr_rating_sheet_event_summary(r.c(), C.size_t(i), &summary, nil)
		events[i] = newRatingSummary(&summary)
	}
	return events
}
