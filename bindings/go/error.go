package chessrules

// #include "binding.h"
import "C"

import (
	"errors"
	"strings"
)

// ErrClosed is returned for a call on an object that is closed, or with one as an argument.
var ErrClosed = errors.New("chessrules: use of a closed object")

// A Status is the cause of a failure. Its value and its String never change.
type Status int32

// Error names the cause; the Error that wraps it says more.
func (s Status) Error() string { return strings.ReplaceAll(s.String(), "_", " ") }

// Is makes every reason why a move is illegal match ErrIllegalMove.
func (s Status) Is(target error) bool {
	return target == ErrIllegalMove && C.cr_status_is_illegal_move(C.cr_status(s)) != 0
}

// An Error is a failure, with its place in the input.
type Error struct {
	Code   Status
	Offset int64 // In bytes from 0; -1 if it has none.
	Line   int64 // From 1; 0 if it has none.
	Column int64 // In characters from 1; 0 if it has none.
	Ply    int   // Of the faulty move in its game, from 1; 0 if it has none.

	detail           C.cr_error
	english, russian string // Of one that was unmarshalled, which has no detail.
}

func newError(e *C.cr_error) *Error {
	return &Error{
		Code: Status(e.code), Offset: int64(e.offset), Line: int64(e.line), Column: int64(e.column),
		Ply: int(e.ply), detail: *e,
	}
}

// Error gives the cause in English.
func (e *Error) Error() string {
	if e.english != "" {
		return e.english
	}
	if e.detail.code == C.CR_OK { // It was not made by the library.
		return e.Code.Error()
	}
	return C.GoString(&e.detail.message[0])
}

// Unwrap returns the Code.
func (e *Error) Unwrap() error { return e.Code }

// Message gives the cause in a language.
func (e *Error) Message(language Language) string {
	if language == LanguageRussian && e.russian != "" {
		return e.russian
	}
	message, err := text(func(o output) C.cr_status {
		return C.cr_error_message(&e.detail, C.cr_language(language), o.text(), o.capacity, o.count, o.err)
	})
	if err != nil || message == "" {
		return e.Error()
	}
	return message
}
