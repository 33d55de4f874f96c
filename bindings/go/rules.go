package chessrules

// #include "binding.h"
import "C"

import "unsafe"

// Rules are the regulations of an event: a value for each Rule. A game copies its rules.
type Rules struct{ object }

// Auto is the value of a rule that follows from the other rules and the time control.
const Auto = C.CR_AUTO

func (r *Rules) c() *C.cr_rules { return (*C.cr_rules)(raw(argument(r))) }

func ownRules(rules *C.cr_rules) *Rules {
	return &Rules{own(unsafe.Pointer(rules), func(p unsafe.Pointer) {
		C.cr_rules_free((*C.cr_rules)(p))
	})}
}

func presetRules(preset C.cr_preset) *Rules {
	var made *C.cr_rules
	err := call(func(s *scratch) C.cr_status { return C.cr_rules_new(preset, &made, &s.err) })
	return orZero(ownRules(made), err)
}

// FIDERules returns the Laws as they apply over the board.
func FIDERules() *Rules { return presetRules(C.CR_PRESET_FIDE) }

// OnlineRules returns FIDE's Online Chess Regulations.
func OnlineRules() *Rules { return presetRules(C.CR_PRESET_ONLINE) }

// Clone returns an independent copy.
func (r *Rules) Clone() *Rules {
	var made *C.cr_rules
	err := call(func(s *scratch) C.cr_status {
		return C.cr_rules_clone(r.c(), &made, &s.err)
	}, r.held())
	return orZero(ownRules(made), err)
}

// Get returns the value of a rule. A switch is 0 or 1, and a time is in milliseconds.
func (r *Rules) Get(rule Rule) int64 {
	defer r.lock().Unlock()
	return int64(C.cr_rules_get(r.c(), C.cr_rule(rule)))
}

// Set changes a rule. The error for a value out of its range gives the range.
func (r *Rules) Set(rule Rule, value int64) error {
	return call(func(s *scratch) C.cr_status {
		return C.cr_rules_set(r.c(), C.cr_rule(rule), C.int64_t(value), &s.err)
	}, r.held())
}
