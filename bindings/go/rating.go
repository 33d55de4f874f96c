package chessrules

// #include "binding.h"
import "C"

import (
	"strconv"
	"time"
)

// Unrated stands in for the rating of a player who has none.
const Unrated = C.CR_UNRATED

// Hundredths are an exact score or rating change, in hundredths of a point. They print as "15.20",
// and marshal as the integer 1520.
type Hundredths int

// Float64 returns the number of points.
func (h Hundredths) Float64() float64 { return float64(h) / 100 }

func (h Hundredths) String() string { return strconv.FormatFloat(h.Float64(), 'f', 2, 64) }

// date is 0 for the zero Time, which chooses the rules of 1 October 2025, for good.
func date(t time.Time) C.int32_t {
	if t.IsZero() {
		return 0
	}
	year, month, day := t.Date()
	return narrow(int64(year)*10000 + int64(month)*100 + int64(day))
}

// ParseDate reads a day as the command does: "2025-10-01", "2025.10.01", "20251001" or "01.10.2025".
// It returns midnight in UTC.
func ParseDate(text string) (time.Time, error) {
	day, err := number(func(n *C.int32_t, s *scratch) C.cr_status {
		return C.cr_date_parse(chars(text), length(text), n, &s.err)
	})
	if err != nil {
		return time.Time{}, err
	}
	return time.Date(day/10000, time.Month(day/100%100), day%100, 0, 0, 0, 0, time.UTC), nil
}

func number(f func(*C.int32_t, *scratch) C.cr_status) (int, error) {
	var n C.int32_t
	err := call(func(s *scratch) C.cr_status { return f(&n, s) })
	return int(n), err
}

// ExpectedScore returns FIDE's expected score in one game, on a list, by the rules of a day. Here as
// everywhere, the zero Time chooses the rules of 1 October 2025, and will in every later release.
func ExpectedScore(rating, opponent int, list Category, day time.Time) (Hundredths, error) {
	expected, err := number(func(n *C.int32_t, s *scratch) C.cr_status {
		return C.cr_rating_expected(narrow(rating), narrow(opponent), C.cr_rating_list(list), date(day), n, &s.err)
	})
	return Hundredths(expected), err
}

// LogisticExpectedScore returns the expected score on the logistic curve, to six decimals. FIDE does
// not use it.
func LogisticExpectedScore(rating, opponent int) (float64, error) {
	millionths, err := number(func(n *C.int32_t, s *scratch) C.cr_status {
		return C.cr_rating_logistic_expected(narrow(rating), narrow(opponent), n, &s.err)
	})
	return float64(millionths) / 1e6, err
}

// LogisticChange returns the change for one game on the logistic curve, with no limits.
func LogisticChange(rating, k int, game RatedGame) (Hundredths, error) {
	change, err := number(func(n *C.int32_t, s *scratch) C.cr_status {
		return C.cr_rating_logistic_change(narrow(rating), narrow(game.Opponent), narrow(game.Score),
			narrow(k), n, &s.err)
	})
	return Hundredths(change), err
}

// PlayerFacts are what is known of a player on one list. Leave what is unknown as 0.
type PlayerFacts struct {
	Rating     int
	Peak       int // The highest rating ever published.
	BirthYear  int
	Games      int  // Rated games so far.
	GamesKnown bool // Needed only to say that Games is really 0; else that means 30 or more.
}

func (p *PlayerFacts) c() *C.cr_player_facts {
	if p == nil {
		return nil
	}
	facts := C.cr_player_facts{
		size:       C.sizeof_cr_player_facts,
		rating:     narrow(p.Rating),
		peak:       narrow(p.Peak),
		birth_year: narrow(p.BirthYear),
		games:      narrow(p.Games),
	}
	if p.GamesKnown || p.Games != 0 {
		facts.games_known = 1
	}
	return &facts
}

// K returns the player's development coefficient on a day, which must be given if BirthYear is.
func (p PlayerFacts) K(day time.Time) (int, error) {
	return number(func(k *C.int32_t, s *scratch) C.cr_status {
		return C.cr_rating_k(p.c(), date(day), k, &s.err)
	})
}

// A Pairing is the facts that decide whether a game is rated.
type Pairing struct {
	WhiteRating, BlackRating int
	TimeControl              *TimeControl
	BlackTimeControl         *TimeControl // If it differs from White's.
	Date                     time.Time
	Flags                    PairingFlags
}

// An Eligibility says whether a game is rated, and on which list.
type Eligibility struct {
	List        Category     // Even if the game is excluded; or NoCategory.
	Exclusions  [2]Exclusion // By Color: why it does not count for that player, or NoExclusion.
	RatingLimit int          // The highest rating that may play at this speed; 0 if none may.
}

// Eligibility decides whether FIDE rates the game.
func (p Pairing) Eligibility() (Eligibility, error) {
	pairing := C.cr_pairing{
		size:         C.sizeof_cr_pairing,
		flags:        C.uint32_t(p.Flags),
		white_rating: narrow(p.WhiteRating),
		black_rating: narrow(p.BlackRating),
		date:         date(p.Date),
	}
	e := C.cr_eligibility{size: C.sizeof_cr_eligibility}
	err := call(func(s *scratch) C.cr_status {
		return C.cr_rating_eligibility(&pairing, p.TimeControl.c(), p.BlackTimeControl.c(), &e, &s.err)
	}, argument(p.TimeControl), argument(p.BlackTimeControl))
	return Eligibility{
		List:        Category(e.list),
		Exclusions:  [2]Exclusion{Exclusion(e.white), Exclusion(e.black)},
		RatingLimit: int(e.rating_limit),
	}, err
}

// Message says the reason in words.
func (e Exclusion) Message(language Language) string {
	return orZero(text(func(o output) C.cr_status {
		return C.cr_exclusion_message(C.cr_exclusion(e), C.cr_language(language),
			o.text(), o.capacity, o.count, o.err)
	}))
}
