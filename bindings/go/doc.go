// Package chessrules is a chess arbiter: it says which moves are legal, when and why a game is
// over, what kind of game it was and what it does to a rating, by the FIDE Laws of Chess and rating
// regulations. It binds libchessrules through cgo, so it needs a C compiler, and decides no rule
// itself. The C headers state each contract in full; articles in brackets are those of the Laws.
//
// # Objects
//
// [Position], [Game], [TimeControl], [Rules], [Solver], [Record], [PGNReader], [RatingSheet] and
// [Tournament] own C memory. Close frees it at once, and is safe twice. The garbage
// collector frees it otherwise, but cannot see how much there is. No object depends on another, and
// each may be used from several goroutines, except that Unmarshal methods must run alone.
//
// On a closed object, a method that returns an error returns [ErrClosed], and any other gives a zero
// value, or the "none" of its type. The zero value of an object is closed, and can be unmarshalled
// into. A method with no error to return panics if memory runs out, as Go's own allocations do.
//
// # Errors
//
// A failed call changes nothing. Its error is an [*Error], which has the place of the fault and a
// message in English or Russian, and which wraps a [Status] such as [ErrPinned].
//
// # Time
//
// The package reads no clock. An instant is a [time.Duration] since any origin that the caller keeps
// to, such as time.Since(start). Durations are cut to whole milliseconds.
package chessrules
