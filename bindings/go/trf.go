package chessrules

// #include "binding.h"
import "C"

import (
	"io"
	"unsafe"
)

// TRFOptions say how to read a tournament report file. The zero value suits most.
type TRFOptions struct {
	Encoding Encoding
	Lenient  bool // ErrTRFPoints is only a remark, and the results count.
}

// ReadTRF reads TRF06, TRF16 or TRF-2026, with the letter records of JaVaFo and bbpPairings.
func ReadTRF(source io.Reader, o TRFOptions) (*Competition, error) {
	file, err := io.ReadAll(io.LimitReader(source, MaxTRFSize+1))
	if err != nil {
		return nil, err
	}
	return parseTRF(file, o)
}

func parseTRF(file []byte, o TRFOptions) (*Competition, error) {
	var flags C.uint32_t
	if o.Lenient {
		flags = C.CR_TRF_LENIENT
	}
	var made *C.cr_competition
	err := call(func(s *scratch) C.cr_status {
		return C.cr_trf_read((*C.char)(unsafe.Pointer(first(file))), C.size_t(len(file)),
			C.cr_encoding(o.Encoding), flags, &made, &s.err)
	})
	return opened(ownCompetition(made), err)
}

// Remarks returns what ReadTRF had to assume or pass over, each with its line; the first 20.
func (e *Competition) Remarks() (remarks []*Error) {
	defer e.lock().Unlock()
	remark := C.cr_error{size: C.sizeof_cr_error}
	for i := C.size_t(0); i < C.cr_trf_remark_count(e.c()); i++ {
		C.cr_trf_remark(e.c(), i, &remark, nil)
		remarks = append(remarks, newError(&remark))
	}
	return remarks
}

// TRF returns the whole competition as TRF-2026, in UTF-8 with CR LF.
func (e *Competition) TRF() (string, error) {
	file, err := e.MarshalText()
	return string(file), err
}

// MarshalText writes the TRF.
func (e Competition) MarshalText() ([]byte, error) {
	return list[byte](func(o output) C.cr_status {
		return C.cr_trf_write(e.c(), o.text(), o.capacity, o.count, o.err)
	}, e.held())
}

// UnmarshalText reads a TRF.
func (e *Competition) UnmarshalText(text []byte) error {
	read, err := parseTRF(text, TRFOptions{})
	if err == nil {
		*e = *read
	}
	return err
}
