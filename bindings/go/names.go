package chessrules

// #include "binding.h"
import "C"

import (
	"fmt"
	"strings"
)

// Enumerations print and marshal as the stable names that the C library, its command and the Python
// binding use. A value that has no name prints as its number. The flags that the library gives
// out print as "capture|check", and marshal as their number.

func name[T ~int32 | ~uint32](value T, known *C.char) string {
	if known == nil {
		return fmt.Sprint(int64(value))
	}
	return C.GoString(known)
}

// nameOrNone is for a type with a "none", which C may not name.
func nameOrNone[T ~int32](value, none T, known *C.char) string {
	if value == none && known == nil {
		return "none"
	}
	return name(value, known)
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

func (s Square) String() string                   { return nameOrNone(s, NoSquare, C.cr_square_name(C.cr_square(s))) }
func (s Square) MarshalText() ([]byte, error)     { return []byte(s.String()), nil }
func (s *Square) UnmarshalText(text []byte) error { return lookUp(s, text) }

// UnmarshalText also reads the usual aliases, such as "cp1251" and "latin-1", in any letter case.
func (e *Encoding) UnmarshalText(text []byte) error {
	alias := string(text)
	return call(func(s *scratch) C.cr_status {
		return C.cr_encoding_parse(chars(alias), length(alias), (*C.cr_encoding)(e), &s.err)
	})
}
