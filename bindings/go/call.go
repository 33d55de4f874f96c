package chessrules

// #include "binding.h"
import "C"

import (
	"errors"
	"math"
	"sync"
	"time"
	"unsafe"
)

// Version is the release that this package was compiled against: major*10000 + minor*100 + patch.
const Version = C.CR_VERSION

// LibraryVersion returns the release of the library in use, encoded like Version and as "1.0.0".
func LibraryVersion() (number int, name string) {
	return int(C.cr_version()), C.GoString(C.cr_version_string())
}

// A scratch is what C writes into. Anything whose address goes to C moves to the heap, so these are
// pooled, and a call allocates nothing.
type scratch struct {
	err    C.cr_error
	ruling C.cr_ruling
	move   C.cr_move
	count  C.size_t
	room   [512]int64 // Enough for most texts and arrays, and aligned for any.
}

var scratches = sync.Pool{New: func() any {
	return &scratch{
		err:    C.cr_error{size: C.sizeof_cr_error},
		ruling: C.cr_ruling{size: C.sizeof_cr_ruling},
	}
}}

// call runs f while it holds the handles, and turns the status into an error.
func call(f func(*scratch) C.cr_status, handles ...*handle) error {
	s := scratches.Get().(*scratch)
	defer scratches.Put(s)
	return s.call(f, handles)
}

func (s *scratch) call(f func(*scratch) C.cr_status, handles []*handle) error {
	open := lockAll(handles)
	defer unlockAll(handles)
	if !open {
		return ErrClosed
	}
	if f(s) != C.CR_OK {
		return newError(&s.err)
	}
	return nil
}

// An output is the last four arguments of a C function that gives out text or an array.
type output struct {
	items    unsafe.Pointer
	capacity C.size_t
	count    *C.size_t
	err      *C.cr_error
}

func (o output) text() *C.char     { return (*C.char)(o.items) }
func (o output) bytes() *C.uint8_t { return (*C.uint8_t)(o.items) }
func (o output) moves() *C.cr_move { return (*C.cr_move)(o.items) }

// An item is an element of an array that C gives out.
type item interface {
	~uint8 | ~uint16 | ~int32 | ~uint32 | ~int64 | ~uint64
}

// appendList appends the array that f gives out, asking again if the scratch was too small for it.
func appendList[T item](to []T, f func(output) C.cr_status, handles ...*handle) ([]T, error) {
	err := call(func(s *scratch) C.cr_status {
		room := unsafe.Slice((*T)(unsafe.Pointer(&s.room)), unsafe.Sizeof(s.room)/unsafe.Sizeof(T(0)))
		status := f(output{unsafe.Pointer(&room[0]), C.size_t(len(room)), &s.count, &s.err})
		if status == C.CR_ERR_BUFFER_TOO_SMALL {
			room = make([]T, s.count+1) // Text ends in a NUL that is not counted.
			status = f(output{unsafe.Pointer(&room[0]), C.size_t(len(room)), &s.count, &s.err})
		}
		if status == C.CR_OK {
			to = append(to, room[:s.count]...)
		}
		return status
	}, handles...)
	return to, err
}

func list[T item](f func(output) C.cr_status, handles ...*handle) ([]T, error) {
	return appendList[T](nil, f, handles...)
}

func text(f func(output) C.cr_status, handles ...*handle) (string, error) {
	var short [C.CR_MAX_FEN_SIZE]byte
	bytes, err := appendList(short[:0], f, handles...)
	return string(bytes), err
}

// orZero is for a method with no error to return. A failed call has left its value at zero.
func orZero[T any](value T, err error) T {
	if errors.Is(err, ErrNoMemory) {
		panic(err)
	}
	return value
}

var emptyText C.char

// chars lends a string to C without copying it. It is never NULL, which can have a meaning.
func chars(s string) *C.char {
	if s == "" {
		return &emptyText
	}
	return *(**C.char)(unsafe.Pointer(&s)) // unsafe.StringData, which Go 1.19 lacks
}

func length(s string) C.size_t { return C.size_t(len(s)) }

// first points to the start of a slice, or is nil if it is empty.
func first[T any](items []T) *T {
	if len(items) == 0 {
		return nil
	}
	return &items[0]
}

func clamp(n, limit int64) int64 {
	if n > limit {
		return limit
	}
	if n < -limit {
		return -limit
	}
	return n
}

// narrow keeps a huge number out of range, where a conversion could wrap it into range.
func narrow[T ~int | ~int64](n T) C.int32_t { return C.int32_t(clamp(int64(n), math.MaxInt32)) }

// NoTime stands for no instant, as in an untimed game, or for no limit on a clock.
const NoTime = C.CR_NO_TIME * time.Millisecond

func millis(d time.Duration) C.int64_t { return C.int64_t(d.Milliseconds()) }

// duration stops at the 292 years that a Duration can hold.
func duration(ms C.int64_t) time.Duration {
	return time.Duration(clamp(int64(ms), math.MaxInt64/int64(time.Millisecond))) * time.Millisecond
}

func durations(f func(output) C.cr_status, h *handle) ([]time.Duration, error) {
	times, err := list[time.Duration](f, h)
	for i, ms := range times {
		times[i] = duration(C.int64_t(ms))
	}
	return times, err
}
