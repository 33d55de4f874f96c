package chessrules

// #include "binding.h"
import "C"

import (
	"fmt"
	"math/bits"
	"strings"
)

// Enumerations print and marshal as the stable names that the C library, its command and the Python
// binding use. A value that has no name prints as its number.

func name[T ~int32 | ~uint32](value T, known *C.char) string {
	if known == nil {
		return fmt.Sprint(int64(value))
	}
	return C.GoString(known)
}

// nameOrNone is for a type whose "none" C does not name.
func nameOrNone[T ~int32](value, none T, known *C.char) string {
	if value == none {
		return "none"
	}
	return name(value, known)
}

func pick[T ~int32](value, lowest T, names ...string) string {
	if value < lowest || value >= lowest+T(len(names)) {
		return name(value, nil)
	}
	return names[value-lowest]
}

type enumeration interface {
	~int32
	fmt.Stringer
}

// lookUp finds the value that has a name. All that do lie between NoColor and the last Status.
func lookUp[T enumeration](value *T, text []byte) error {
	for candidate := T(-1); candidate < 1000; candidate++ {
		if candidate.String() == string(text) {
			*value = candidate
			return nil
		}
	}
	return fmt.Errorf("%w: %q is not a %T", ErrArgument, text, *value)
}

// join says each flag of a set.
func join[T ~uint32](set T, separator string, say func(T) string) string {
	var parts []string
	for ; set != 0; set &= set - 1 {
		parts = append(parts, say(set&-set))
	}
	return strings.Join(parts, separator)
}

// The flags that the library gives out print as "capture|check", and marshal as their number.

func flagNames[T ~uint32](set T, names ...string) string {
	return join(set, "|", func(flag T) string {
		if bit := bits.TrailingZeros32(uint32(flag)); bit < len(names) {
			return names[bit]
		}
		return name(flag, nil)
	})
}

func (r Regions) String() string {
	return flagNames(r, "center", "extended_center", "queenside", "kingside", "flank")
}

func (e MoveEffects) String() string {
	return flagNames(e, "capture", "en_passant", "castling", "check", "checkmate")
}

func (d Doubts) String() string {
	return flagNames(d, "minutes", "increment", "bonus_start", "seconds")
}

func (c Claims) String() string {
	return flagNames(c, EndingThreefoldRepetition.String(), EndingFiftyMoves.String())
}

func (r Repairs) String() string {
	return join(r, "|", func(r Repairs) string { return name(r, C.cr_repair_name(C.uint32_t(r))) })
}

func (n Notes) String() string {
	return join(n, "|", func(n Notes) string { return name(n, C.cr_note_name(C.cr_note(n))) })
}

func (c Color) String() string                   { return pick(c, NoColor, "none", "white", "black") }
func (c Color) MarshalText() ([]byte, error)     { return []byte(c.String()), nil }
func (c *Color) UnmarshalText(text []byte) error { return lookUp(c, text) }

func (p Piece) String() string {
	return pick(p, NoPiece, "none", "pawn", "knight", "bishop", "rook", "queen", "king")
}
func (p Piece) MarshalText() ([]byte, error)     { return []byte(p.String()), nil }
func (p *Piece) UnmarshalText(text []byte) error { return lookUp(p, text) }

func (l Language) String() string                   { return pick(l, LanguageEnglish, "en", "ru") }
func (l Language) MarshalText() ([]byte, error)     { return []byte(l.String()), nil }
func (l *Language) UnmarshalText(text []byte) error { return lookUp(l, text) }

func (s Square) String() string                   { return nameOrNone(s, NoSquare, C.cr_square_name(C.cr_square(s))) }
func (s Square) MarshalText() ([]byte, error)     { return []byte(s.String()), nil }
func (s *Square) UnmarshalText(text []byte) error { return lookUp(s, text) }

func (s Status) String() string                   { return name(s, C.cr_status_name(C.cr_status(s))) }
func (s Status) MarshalText() ([]byte, error)     { return []byte(s.String()), nil }
func (s *Status) UnmarshalText(text []byte) error { return lookUp(s, text) }

func (l Letters) String() string                   { return name(l, C.cr_letters_name(C.cr_letters(l))) }
func (l Letters) MarshalText() ([]byte, error)     { return []byte(l.String()), nil }
func (l *Letters) UnmarshalText(text []byte) error { return lookUp(l, text) }

func (n Notation) String() string                   { return name(n, C.cr_notation_name(C.cr_notation(n))) }
func (n Notation) MarshalText() ([]byte, error)     { return []byte(n.String()), nil }
func (n *Notation) UnmarshalText(text []byte) error { return lookUp(n, text) }

func (v Verdict) String() string                   { return name(v, C.cr_verdict_name(C.cr_verdict(v))) }
func (v Verdict) MarshalText() ([]byte, error)     { return []byte(v.String()), nil }
func (v *Verdict) UnmarshalText(text []byte) error { return lookUp(v, text) }

func (p Proof) String() string                   { return nameOrNone(p, NoProof, C.cr_proof_name(C.cr_proof(p))) }
func (p Proof) MarshalText() ([]byte, error)     { return []byte(p.String()), nil }
func (p *Proof) UnmarshalText(text []byte) error { return lookUp(p, text) }

func (k TimeKind) String() string                   { return name(k, C.cr_time_kind_name(C.cr_time_kind(k))) }
func (k TimeKind) MarshalText() ([]byte, error)     { return []byte(k.String()), nil }
func (k *TimeKind) UnmarshalText(text []byte) error { return lookUp(k, text) }

func (b Bonus) String() string                   { return name(b, C.cr_bonus_name(C.cr_bonus(b))) }
func (b Bonus) MarshalText() ([]byte, error)     { return []byte(b.String()), nil }
func (b *Bonus) UnmarshalText(text []byte) error { return lookUp(b, text) }

func (s Scheme) String() string                   { return name(s, C.cr_scheme_name(C.cr_scheme(s))) }
func (s Scheme) MarshalText() ([]byte, error)     { return []byte(s.String()), nil }
func (s *Scheme) UnmarshalText(text []byte) error { return lookUp(s, text) }

func (c Category) String() string                   { return name(c, C.cr_category_name(C.cr_category(c))) }
func (c Category) MarshalText() ([]byte, error)     { return []byte(c.String()), nil }
func (c *Category) UnmarshalText(text []byte) error { return lookUp(c, text) }

func (e Ending) String() string                   { return name(e, C.cr_ending_name(C.cr_ending(e))) }
func (e Ending) MarshalText() ([]byte, error)     { return []byte(e.String()), nil }
func (e *Ending) UnmarshalText(text []byte) error { return lookUp(e, text) }

func (r Result) String() string                   { return name(r, C.cr_result_name(C.cr_result(r))) }
func (r Result) MarshalText() ([]byte, error)     { return []byte(r.String()), nil }
func (r *Result) UnmarshalText(text []byte) error { return lookUp(r, text) }

func (d Decision) String() string                   { return name(d, C.cr_decision_name(C.cr_decision(d))) }
func (d Decision) MarshalText() ([]byte, error)     { return []byte(d.String()), nil }
func (d *Decision) UnmarshalText(text []byte) error { return lookUp(d, text) }

func (r Rule) String() string                   { return name(r, C.cr_rule_name(C.cr_rule(r))) }
func (r Rule) MarshalText() ([]byte, error)     { return []byte(r.String()), nil }
func (r *Rule) UnmarshalText(text []byte) error { return lookUp(r, text) }

func (o Offence) String() string                   { return name(o, C.cr_offence_name(C.cr_offence(o))) }
func (o Offence) MarshalText() ([]byte, error)     { return []byte(o.String()), nil }
func (o *Offence) UnmarshalText(text []byte) error { return lookUp(o, text) }

func (k EventKind) String() string                   { return name(k, C.cr_event_kind_name(C.cr_event_kind(k))) }
func (k EventKind) MarshalText() ([]byte, error)     { return []byte(k.String()), nil }
func (k *EventKind) UnmarshalText(text []byte) error { return lookUp(k, text) }

func (e Encoding) String() string               { return name(e, C.cr_encoding_name(C.cr_encoding(e))) }
func (e Encoding) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText also reads the usual aliases, such as "cp1251" and "latin-1", in any letter case.
func (e *Encoding) UnmarshalText(text []byte) error {
	alias := string(text)
	return call(func(s *scratch) C.cr_status {
		return C.cr_encoding_parse(chars(alias), length(alias), (*C.cr_encoding)(e), &s.err)
	})
}

func (e Exclusion) String() string                   { return name(e, C.cr_exclusion_name(C.cr_exclusion(e))) }
func (e Exclusion) MarshalText() ([]byte, error)     { return []byte(e.String()), nil }
func (e *Exclusion) UnmarshalText(text []byte) error { return lookUp(e, text) }

func (l Listing) String() string                   { return name(l, C.cr_listing_name(C.cr_listing(l))) }
func (l Listing) MarshalText() ([]byte, error)     { return []byte(l.String()), nil }
func (l *Listing) UnmarshalText(text []byte) error { return lookUp(l, text) }

func (w WrongStart) String() string                   { return pick(w, WrongSetup, "setup", "colors") }
func (w WrongStart) MarshalText() ([]byte, error)     { return []byte(w.String()), nil }
func (w *WrongStart) UnmarshalText(text []byte) error { return lookUp(w, text) }

func (a QuickplayAnswer) String() string {
	return pick(a, QuickplayGrant, "grant", "reject", "postpone", "postpone_with_time")
}
func (a QuickplayAnswer) MarshalText() ([]byte, error)     { return []byte(a.String()), nil }
func (a *QuickplayAnswer) UnmarshalText(text []byte) error { return lookUp(a, text) }

func (k ElementKind) String() string {
	return pick(k, PGNMove, "move", "null_move", "nag", "comment", "variation_start", "variation_end")
}
func (k ElementKind) MarshalText() ([]byte, error)     { return []byte(k.String()), nil }
func (k *ElementKind) UnmarshalText(text []byte) error { return lookUp(k, text) }

func (k RecordKind) String() string {
	if k == PGNGame {
		return "game"
	}
	return pick(k, PGNText, "text", "overflow")
}
func (k RecordKind) MarshalText() ([]byte, error)     { return []byte(k.String()), nil }
func (k *RecordKind) UnmarshalText(text []byte) error { return lookUp(k, text) }
