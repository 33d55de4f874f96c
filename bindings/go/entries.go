package chessrules

// #include "binding.h"
import "C"

import (
	"io"
	"unsafe"
)

// ReadEntries enters all the players of a CSV file as a spreadsheet saves it, or none, and returns
// their ids in the order of the rows. A header in English or Russian names the columns: a name or a
// FIDE id, and any of rating, national rating, national id, K, date of birth, sex, title,
// federation and club.
func (e *Competition) ReadEntries(csv io.Reader) ([]ParticipantID, error) {
	bytes, err := io.ReadAll(io.LimitReader(csv, MaxEntriesSize+1))
	if err != nil {
		return nil, err
	}
	table := string(bytes)
	var ids []ParticipantID
	err = call(func(s *scratch) C.cr_status {
		var firstID C.int32_t
		before := C.cr_competition_participant_count(e.c())
		status := C.cr_competition_read_entries(e.c(), chars(table), length(table), &firstID, &s.err)
		for i := C.size_t(0); before+i < C.cr_competition_participant_count(e.c()); i++ {
			ids = append(ids, ParticipantID(firstID)+ParticipantID(i))
		}
		return status
	}, e.held())
	return ids, err
}

// FIDEListOptions say what to take from FIDE's list. The zero value suits a standard event.
type FIDEListOptions struct {
	// Which rating to take from the combined list. In rapid and blitz, a player who has none gets
	// the standard one.
	Ratings Category
	Since   ParticipantID // Those who were entered before this one are left alone.
}

// A fideList takes the bytes of a list, and keeps the lines that it looks for.
type fideList struct{ c *C.cr_fide_list }

func (l fideList) Write(bytes []byte) (int, error) {
	err := call(func(s *scratch) C.cr_status {
		return C.cr_fide_list_feed(l.c, (*C.char)(unsafe.Pointer(first(bytes))), C.size_t(len(bytes)), &s.err)
	})
	return orZero(len(bytes), err), err
}

// FillFromList fills in what the participants with a FIDE id lack, from FIDE's downloaded list as
// unpacked TXT or XML. Nothing that was entered is replaced. It returns a remark for whoever is not
// on the list, or has another rating or an unlike name there.
func (e *Competition) FillFromList(source io.Reader, o FIDEListOptions) (remarks []*Error, err error) {
	if o.Ratings == NoCategory {
		o.Ratings = CategoryStandard
	}
	var made *C.cr_fide_list
	if err := call(func(s *scratch) C.cr_status {
		return C.cr_fide_list_new(e.c(), C.int32_t(o.Since), C.cr_rating_list(o.Ratings), &made, &s.err)
	}, e.held()); err != nil {
		return nil, err
	}
	defer C.cr_fide_list_free(made)
	if _, err := io.Copy(fideList{made}, source); err != nil {
		return nil, err
	}
	err = call(func(s *scratch) C.cr_status {
		return C.cr_competition_fill_from_list(e.c(), made, &s.err)
	}, e.held())
	remark := C.cr_error{size: C.sizeof_cr_error}
	for i := C.size_t(0); i < C.cr_fide_list_remark_count(made); i++ {
		C.cr_fide_list_remark(made, i, &remark, nil)
		remarks = append(remarks, newError(&remark))
	}
	return remarks, err
}
