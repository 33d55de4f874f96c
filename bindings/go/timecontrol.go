package chessrules

// #include "binding.h"
import "C"

import (
	"time"
	"unsafe"
)

// A TimeControl is how much time one player has (Art. 6.3). It never changes. It prints and
// marshals in English words, which ParseTimeControl reads back.
type TimeControl struct{ object }

func (t *TimeControl) c() *C.cr_time_control { return (*C.cr_time_control)(raw(argument(t))) }

// controlFrom has f make a time control. If that fails, the control is closed.
func controlFrom(f func(**C.cr_time_control, *scratch) C.cr_status, handles ...*handle) (*TimeControl, error) {
	var made *C.cr_time_control
	err := call(func(s *scratch) C.cr_status { return f(&made, s) }, handles...)
	control := &TimeControl{own(unsafe.Pointer(made), func(p unsafe.Pointer) {
		C.cr_time_control_free((*C.cr_time_control)(p))
	})}
	if err != nil {
		control.Close()
	}
	return control, err
}

// A Period is one period of a time control (Art. 6.3.1).
type Period struct {
	Moves     int // The quota; 0 for all the remaining moves.
	Time      time.Duration
	Bonus     Bonus         // NoBonus with a BonusTime is taken as BonusIncrement.
	BonusTime time.Duration // For each move.
}

func (p Period) c() *C.cr_time_period {
	if p.Bonus == NoBonus && p.BonusTime != 0 {
		p.Bonus = BonusIncrement
	}
	return &C.cr_time_period{
		size:     C.sizeof_cr_time_period,
		moves:    narrow(p.Moves),
		time_ms:  millis(p.Time),
		bonus:    C.cr_bonus(p.Bonus),
		bonus_ms: millis(p.BonusTime),
	}
}

// NewTimeControl makes a time control from numbers. TimeUnknown and TimeUnlimited have no periods.
func NewTimeControl(kind TimeKind, periods ...Period) (*TimeControl, error) {
	return opened(controlFrom(func(made **C.cr_time_control, s *scratch) C.cr_status {
		var first *C.cr_time_period
		if len(periods) > 0 {
			first = periods[0].c()
		}
		status := C.cr_time_control_new(C.cr_time_kind(kind), first, made, &s.err)
		for i := 1; i < len(periods) && status == C.CR_OK; i++ {
			status = C.cr_time_control_add_period(*made, periods[i].c(), &s.err)
		}
		return status
	}))
}

// ParseTimeControl reads what a person types, in English or Russian: "3+2", "G/90;d5", "3 days",
// "90 мин + 30 с". A time with no unit is in minutes, and a bonus with no unit in seconds.
func ParseTimeControl(text string) (*TimeControl, error) {
	return opened(controlFrom(func(made **C.cr_time_control, s *scratch) C.cr_status {
		return C.cr_time_control_parse(chars(text), length(text), made, &s.err)
	}))
}

// ParsePGNTimeControl reads the value of a TimeControl tag, where every number is in seconds.
func ParsePGNTimeControl(tag string) (*TimeControl, error) {
	return opened(controlFrom(func(made **C.cr_time_control, s *scratch) C.cr_status {
		return C.cr_time_control_from_pgn(chars(tag), length(tag), made, &s.err)
	}))
}

// Clone returns an independent copy.
func (t *TimeControl) Clone() *TimeControl {
	return orZero(controlFrom(func(made **C.cr_time_control, s *scratch) C.cr_status {
		return C.cr_time_control_clone(t.c(), made, &s.err)
	}, t.held()))
}

// Equal says whether two controls give the same time, however they were written.
func (t *TimeControl) Equal(other *TimeControl) bool {
	both := []*handle{t.held(), argument(other)}
	lockAll(both)
	defer unlockAll(both)
	return C.cr_time_control_equal(t.c(), other.c()) != 0
}

// Kind says how the control gives time.
func (t *TimeControl) Kind() TimeKind {
	defer t.lock().Unlock()
	return TimeKind(C.cr_time_control_kind(t.c()))
}

// Periods lists the periods; there are none if the control is unknown or unlimited.
func (t *TimeControl) Periods() (periods []Period) {
	defer t.lock().Unlock()
	p := C.cr_time_period{size: C.sizeof_cr_time_period}
	for i := C.size_t(0); i < C.cr_time_control_period_count(t.c()); i++ {
		C.cr_time_control_period(t.c(), i, &p, nil)
		periods = append(periods, Period{int(p.moves), duration(p.time_ms), Bonus(p.bonus), duration(p.bonus_ms)})
	}
	return periods
}

// Doubts says how the text that the control was read from may have been meant otherwise.
func (t *TimeControl) Doubts() Doubts {
	defer t.lock().Unlock()
	return Doubts(C.cr_time_control_doubts(t.c()))
}

// Total returns the time that a player has for a game of so many moves, bonuses included.
func (t *TimeControl) Total(moves int) time.Duration {
	defer t.lock().Unlock()
	return duration(C.cr_time_control_total_ms(t.c(), narrow(moves)))
}

// Category returns the category in a scheme, or NoCategory if the scheme has none for the control.
func (t *TimeControl) Category(scheme Scheme) Category {
	defer t.lock().Unlock()
	return Category(C.cr_time_control_category(t.c(), C.cr_scheme(scheme)))
}

// IsBullet says whether 60 moves take under 3 minutes. To FIDE such a game is blitz.
func (t *TimeControl) IsBullet() bool {
	defer t.lock().Unlock()
	return C.cr_time_control_is_bullet(t.c()) != 0
}

// PGN writes the value of a TimeControl tag.
func (t *TimeControl) PGN() string {
	return orZero(text(func(o output) C.cr_status {
		return C.cr_time_control_pgn(t.c(), o.text(), o.capacity, o.count, o.err)
	}, t.held()))
}

// Describe says the control in words.
func (t *TimeControl) Describe(language Language) string { return orZero(t.describe(language)) }

func (t *TimeControl) describe(language Language) (string, error) {
	return text(func(o output) C.cr_status {
		return C.cr_time_control_describe(t.c(), C.cr_language(language), o.text(), o.capacity, o.count, o.err)
	}, t.held())
}

func (t *TimeControl) String() string { return t.Describe(LanguageEnglish) }

// MarshalText writes English words.
func (t TimeControl) MarshalText() ([]byte, error) {
	words, err := t.describe(LanguageEnglish)
	return []byte(words), err
}

// UnmarshalText reads as ParseTimeControl does.
func (t *TimeControl) UnmarshalText(text []byte) error {
	read, err := ParseTimeControl(string(text))
	if err == nil {
		*t = *read
	}
	return err
}
