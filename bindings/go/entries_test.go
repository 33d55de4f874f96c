package chessrules_test

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"
	"testing/iotest"

	cr "example.org/chessrules.git/bindings/go"
)

func TestEntriesAreCompletedFromFIDEsList(t *testing.T) {
	event := must(cr.NewCompetition(cr.SystemSwiss, 5))
	ids := must(event.ReadEntries(strings.NewReader("ФИО;Код ФИДЕ\n;900002\n;900001\nЗаглушкин;900004\n")))
	equal(t, "ids", ids, []cr.ParticipantID{1, 2, 3})
	is(t, "bad table", errorOf(event.ReadEntries(strings.NewReader("name;sex\nA;x\n"))), cr.ErrPlayersFile)

	list := must(os.ReadFile(root + "/tests/data/rating/fide-list.xml"))
	is(t, "cut off", errorOf(event.FillFromList(bytes.NewReader(list[:900]), cr.FIDEListOptions{})), cr.ErrFIDEList)
	is(t, "no list", errorOf(event.FillFromList(strings.NewReader("name\nA\n"), cr.FIDEListOptions{})), cr.ErrFIDEList)
	is(t, "unreadable", errorOf(event.FillFromList(iotest.ErrReader(io.ErrClosedPipe), cr.FIDEListOptions{})), io.ErrClosedPipe)

	options := cr.FIDEListOptions{Ratings: cr.CategoryRapid, Since: ids[1]}
	remarks := must(event.FillFromList(iotest.OneByteReader(bytes.NewReader(list)), options))
	equal(t, "remarks", len(remarks), 1)
	is(t, "remark", remarks[0], cr.ErrNotOnList)
	inRussian(t, remarks[0].Message(cr.LanguageRussian))
	anna := must(event.Participant(ids[1]))
	equal(t, "completed", fmt.Sprintln(anna.Name, anna.Rating, anna.Title), "Placeholder, Anna 2350 IM\n")
	equal(t, "left alone", must(event.Participant(ids[0])).Name, "900002")
}
