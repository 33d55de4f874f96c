package chessrules

// #include "binding.h"
import "C"

import (
	"io"
	"sync"
	"unsafe"
)

// PGNOptions say how a file is read. The zero value detects the encoding and the piece letters.
//
// With a range, the reader gives exactly the games that begin in it, so ranges that tile a file
// share out its games, wherever they are cut.
type PGNOptions struct {
	Flags    ReaderFlags
	Encoding Encoding
	Letters  Letters // Tried first.
	Start    int64   // The first byte of the range.
	End      int64   // The byte after its last; 0 for the end of the file.
}

// A PGNReader reads the games of one file, in constant memory. A faulty game is no failure of the
// reader: it comes as a record whose Err says what is wrong, and the next game is read as usual.
type PGNReader struct {
	object

	reading sync.Mutex // Held through Next. The handle is not, so Close need not wait for input.
	source  io.Reader
	chunk   []byte
	pending error // What the source returned along with its last bytes.
	kind    RecordKind
	err     error
}

func (r *PGNReader) c() *C.cr_pgn_reader { return (*C.cr_pgn_reader)(raw(r.held())) }

func ownReader(reader *C.cr_pgn_reader, source io.Reader) *PGNReader {
	return &PGNReader{source: source, object: own(unsafe.Pointer(reader), func(p unsafe.Pointer) {
		C.cr_pgn_reader_free((*C.cr_pgn_reader)(p))
	})}
}

func canSeek(source io.Reader) bool {
	seeker, ok := source.(io.Seeker)
	if !ok {
		return false
	}
	_, err := seeker.Seek(0, io.SeekCurrent) // A pipe is an *os.File too.
	return err == nil
}

// NewPGNReader reads from source, counting offsets from where that stands. It skips to the start of
// a range if source is an io.Seeker. Closing the reader does not close the source.
func NewPGNReader(source io.Reader, o PGNOptions) (*PGNReader, error) {
	options := C.cr_pgn_options{
		size:     C.sizeof_cr_pgn_options,
		flags:    C.uint32_t(o.Flags) &^ C.CR_PGN_SEEKABLE,
		encoding: C.cr_encoding(o.Encoding),
		letters:  C.cr_letters(o.Letters),
		start:    C.int64_t(o.Start),
		end:      C.int64_t(o.End),
	}
	if canSeek(source) {
		options.flags |= C.CR_PGN_SEEKABLE
	}
	var made *C.cr_pgn_reader
	err := call(func(s *scratch) C.cr_status { return C.cr_pgn_reader_new(&options, &made, &s.err) })
	return opened(ownReader(made, source), err)
}

// Clone returns an independent reader that stands at the same place. It goes on from source, which
// must hold the same file and stand at Offset.
func (r *PGNReader) Clone(source io.Reader) *PGNReader {
	var made *C.cr_pgn_reader
	err := call(func(s *scratch) C.cr_status {
		return C.cr_pgn_reader_clone(r.c(), &made, &s.err)
	}, r.held())
	return orZero(ownReader(made, source), err)
}

// Offset returns how far the source has been read, which is usually well past the last game given.
func (r *PGNReader) Offset() int64 {
	defer r.lock().Unlock()
	return int64(C.cr_pgn_reader_offset(r.c()))
}

// Next overwrites a record with the next game. It returns false at the end, or on a failure that Err
// then gives.
func (r *PGNReader) Next(record *Record) bool {
	r.reading.Lock()
	defer r.reading.Unlock()
	for r.err == nil {
		var event C.cr_pgn_event
		before := r.Offset()
		r.err = call(func(s *scratch) C.cr_status {
			return C.cr_pgn_reader_next(r.c(), record.c(), &event, &s.err)
		}, r.held(), argument(record))
		switch {
		case r.err != nil || event == C.CR_PGN_END:
			return false
		case event == C.CR_PGN_NEED_INPUT:
			r.err = r.feed()
		case event == C.CR_PGN_SEEK:
			r.err = r.seek(r.Offset() - before)
		default:
			r.kind = RecordKind(event)
			return true
		}
	}
	return false
}

// Kind says what Next last put in a record. Without PGNKeepText it is always PGNGame.
func (r *PGNReader) Kind() RecordKind {
	r.reading.Lock()
	defer r.reading.Unlock()
	return r.kind
}

// Err returns what stopped Next, such as an error of the source or ErrCompressed;
// nil at the end of the file.
func (r *PGNReader) Err() error {
	r.reading.Lock()
	defer r.reading.Unlock()
	return r.err
}

func (r *PGNReader) seek(distance int64) error {
	seeker, ok := r.source.(io.Seeker)
	if !ok {
		return ErrArgument // The source of a clone is less able than the original's.
	}
	if r.pending == io.EOF {
		r.pending = nil
	}
	if _, err := seeker.Seek(distance, io.SeekCurrent); err != nil {
		return err
	}
	return r.feed()
}

// feed gives the C reader what the source has ready, or tells it that there is no more.
func (r *PGNReader) feed() error {
	const chunkSize, patience = 64 << 10, 100
	if r.chunk == nil {
		r.chunk = make([]byte, chunkSize)
	}
	n := 0
	for tries := 0; n == 0 && r.pending == nil; tries++ {
		if tries == patience {
			return io.ErrNoProgress
		}
		n, r.pending = r.source.Read(r.chunk)
	}
	if n == 0 && r.pending != io.EOF {
		return r.pending
	}
	return call(func(s *scratch) C.cr_status {
		if n == 0 {
			return C.cr_pgn_reader_finish(r.c(), &s.err)
		}
		return C.cr_pgn_reader_feed(r.c(), unsafe.Pointer(&r.chunk[0]), C.size_t(n), &s.err)
	}, r.held())
}
