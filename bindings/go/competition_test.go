package chessrules_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"strings"
	"testing"
	"time"

	cr "example.org/chessrules.git/bindings/go"
)

// field enters players whose ids are their start numbers.
func field(system cr.System, players int) *cr.Competition {
	event := must(cr.NewCompetition(system, 5))
	for n := 1; n <= players; n++ {
		must(event.Add(cr.Participant{Name: fmt.Sprint("Player ", n), Rating: 2100 - 10*n}))
	}
	return event
}

func pairs(ids ...cr.ParticipantID) (pairs []cr.Pair) {
	for i := 0; i < len(ids); i += 2 {
		pairs = append(pairs, cr.Pair{White: ids[i], Black: ids[i+1]})
	}
	return pairs
}

// whiteWins pairs the next round and plays it.
func whiteWins(event *cr.Competition, fixed ...cr.Pair) (played []cr.Pair) {
	for _, board := range must(event.Pair(fixed...)) {
		if board.Black != 0 {
			must(0, event.SetResult(board.Round, board.Board, "1-0"))
		}
		played = append(played, board.Pair)
	}
	return played
}

func readTRF(name string, options cr.TRFOptions) (*cr.Competition, error) {
	return cr.ReadTRF(strings.NewReader(string(must(os.ReadFile(data+"/trf/"+name)))), options)
}

func TestASwissRound(t *testing.T) {
	event := field(cr.SystemSwiss, 7)
	equal(t, "round 1", whiteWins(event), pairs(1, 4, 5, 2, 3, 6, 7, 0))
	boards := event.Boards(1)
	equal(t, "board 2", boards[1], cr.Encounter{
		Round: 1, Board: 2, Pair: cr.Pair{White: 5, Black: 2}, WhiteNumber: 5, BlackNumber: 2,
		WhiteOutcome: cr.OutcomeWin, BlackOutcome: cr.OutcomeLoss,
	})
	equal(t, "results", []string{boards[0].Result(), boards[3].Result()}, []string{"1-0", ""})
	equal(t, "one side", must(event.ParticipantRound(5, 1)), cr.ParticipantRound{
		Opponent: 2, OpponentNumber: 2, Board: 2, Color: cr.White, Outcome: cr.OutcomeWin, Points: 100,
	})
	is(t, "no result", event.SetResult(1, 1, "2-0"), cr.ErrBadOutcome)
	is(t, "correction", event.SetBoards(1, pairs(4, 1, 5, 2, 3, 6, 7, 0)), nil)
	equal(t, "the result is kept", event.Boards(1)[0].Result(), "0-1")
	is(t, "Unpair", event.Unpair(), nil)
	equal(t, "rounds", event.RoundsPaired(), 0)
	equal(t, "a fixed bye", whiteWins(event, cr.Pair{White: 1})[3], cr.Pair{White: 1})
}

func TestARoundRobin(t *testing.T) {
	event := field(cr.SystemRoundRobin, 4)
	for _, want := range [][]cr.Pair{pairs(1, 4, 2, 3), pairs(4, 3, 1, 2), pairs(2, 4, 3, 1)} {
		equal(t, "the Berger table", whiteWins(event), want)
	}
	is(t, "a fourth round", errorOf(event.Pair()), cr.ErrCompetitionOver)
	is(t, "lots after round 1", event.DrawNumbers(1), cr.ErrAlreadyPaired)
}

func TestParticipants(t *testing.T) {
	event := field(cr.SystemSwiss, 2)
	want := cr.Participant{
		Name: "Игрок", Club: "School", Federation: "NOR", FIDEID: 99000000001, NationalID: "A-17", Rating: 2301,
		NationalRating: 2250, K: 20, BirthDate: 20100000, Sex: cr.SexFemale, Title: must(cr.ParseTitle("wm")), TieOrder: 2,
	}
	want.ID, want.Number = must(event.Add(want)), 1
	equal(t, "entered", must(event.Participant(3)), want)
	equal(t, "title", want.Title, cr.TitleWIM)
	want.Rating, want.Club, want.Number = 1500, "", 3
	is(t, "Update", event.Update(want), nil)
	equal(t, "corrected", event.Participants()[2], want)

	before := must(event.TRF())
	for _, wrong := range []cr.Participant{{}, {Name: "A", Club: "a\nb"}, {Name: "A", Federation: "NORW"}, {Name: "A", K: -1}} {
		wrong.ID = 1
		if errorOf(event.Add(wrong)) == nil || event.Update(wrong) == nil {
			t.Errorf("%v was taken", wrong)
		}
	}
	equal(t, "after refusals", must(event.TRF()), before)

	is(t, "SetNumber", event.SetNumber(3, 1), nil)
	equal(t, "ids", []cr.ParticipantID{event.IDOf(1), event.IDOf(2), event.IDOf(4)}, []cr.ParticipantID{3, 1, 0})
	is(t, "Remove", event.Remove(3), nil)
	is(t, "removed", errorOf(event.Participant(3)), cr.ErrNoParticipant)
}

func TestAbsences(t *testing.T) {
	event := field(cr.SystemSwiss, 6)
	is(t, "SetBye", event.SetBye(1, 1, cr.OutcomeHalfBye), nil)
	is(t, "Withdraw", event.Withdraw(2, 0), nil)
	equal(t, "round 1", whiteWins(event), pairs(3, 5, 6, 4))
	all := event.Participants()
	equal(t, "points and withdrawal", []int{int(all[0].Points), all[1].WithdrawnFrom}, []int{50, 1})
	is(t, "Rejoin", event.Rejoin(2, 0), nil)
	equal(t, "boards", len(whiteWins(event)), 3)
}

func TestCompetitionSettings(t *testing.T) {
	event, day := field(cr.SystemSwiss, 2), time.Date(2026, 9, 25, 0, 0, 0, 0, time.UTC)
	is(t, "Set", event.Set(cr.SettingWinPoints, 300), nil)
	is(t, "out of range", event.Set(cr.SettingRounds, 256), cr.ErrBadSetting)
	is(t, "SetDetail", event.SetDetail(cr.DetailCity, " Город "), nil)
	is(t, "SetRoundDate", event.SetRoundDate(2, day), nil)
	var read struct{ Event cr.Competition }
	must(0, json.Unmarshal(must(json.Marshal(map[string]any{"Event": event})), &read))
	for _, event := range []*cr.Competition{event.Clone(), &read.Event} {
		equal(t, "the bye follows a win", event.Get(cr.SettingAllocatedByePoints), 300)
		equal(t, "city", event.Detail(cr.DetailCity), "Город")
		equal(t, "dates", []time.Time{event.RoundDate(1), event.RoundDate(2)}, []time.Time{{}, day})
	}
}

func TestWhatSteersASwiss(t *testing.T) {
	event := field(cr.SystemSwiss, 4)
	is(t, "Forbid", event.Forbid(cr.ForbiddenGroup{Members: []cr.ParticipantID{1, 2, 3}, LastRound: 2}), nil)
	equal(t, "groups", event.Forbidden(), []cr.ForbiddenGroup{{Members: []cr.ParticipantID{1, 2, 3}, FirstRound: 1, LastRound: 2}})
	is(t, "Pair", errorOf(event.Pair()), cr.ErrNoPairing)
	equal(t, "unplaced", must(event.Unplaced(0)), []cr.ParticipantID{2, 3})
	is(t, "no such group", event.Allow(-1), cr.ErrArgument)
	is(t, "Allow", event.Allow(0), nil)
	must(0, event.SetVirtualPoints(1, 1, 100))
	must(0, event.SetVirtualPoints(2, 1, 100))
	equal(t, "accelerated", whiteWins(event), pairs(1, 2, 3, 4))
}

func TestReasonsAndFaults(t *testing.T) {
	event := field(cr.SystemSwiss, 4)
	whiteWins(event)
	// Both winners had White, so the higher ranked gets the Black that both want.
	board := must(event.Propose(0))[0]
	equal(t, "board", []any{board.Pair, board.Bracket, board.ColorRule}, []any{cr.Pair{White: 4, Black: 1}, 1, cr.ColorRuleRank})
	equal(t, "state", board.States[cr.Black], cr.PairingState{
		Score: 100, Preference: cr.PreferenceStrong, PreferredColor: cr.Black, MayGetBye: true,
	})
	contains(t, board.Explanation.String(), "5.2.4")
	inRussian(t, board.Explanation.Message(cr.LanguageRussian))

	equal(t, "round 1", must(event.Judge(1, nil)), nil)
	faults := must(event.Judge(0, pairs(3, 1, 2, 4)))
	equal(t, "fault", []any{len(faults), faults[1].Criterion, faults[1].IsAbsolute, faults[1].Board}, []any{2, cr.CriterionRematch, true, 2})
	inRussian(t, faults[1].Explanation.Russian)
	is(t, "no boards", errorOf(event.Judge(1, []cr.Pair{})), cr.ErrBadBoards)
}

func TestStandings(t *testing.T) {
	event := must(readTRF("clean.trf", cr.TRFOptions{}))
	table := must(event.Standings(cr.StandingsOptions{Tiebreaks: []string{"BH/C1", "SB", "ARO"}}))
	equal(t, "summary", table.Summary(), cr.StandingsSummary{
		Tiebreaks: []string{"BH/C1", "SB", "ARO"}, Rounds: 4, Edition: 2026, RatingsDropped: true,
	})
	// Number 1 beat those with 2 and 0.5 points, and drew with those on 3.5 and 2.5.
	row := table.Rows()[1]
	equal(t, "row", fmt.Sprint(row), "{1 1 2 2 3.00 [8 5.5 -]}")
	equal(t, "numbers", []any{row.Tiebreaks[1].Float64(), math.IsNaN(row.Tiebreaks[2].Float64())}, []any{5.5, true})
	equal(t, "term", must(table.Term(1, 0, 4)), cr.TiebreakTerm{Use: cr.TermUseCutLow, OpponentNumber: 6, Amount: 5000})
	separation, tiebreak, err := table.Compare(4, 5)
	equal(t, "separation", []any{separation, tiebreak, err}, []any{cr.SeparationTiebreak, 0, nil})
	contains(t, must(table.Describe(0, cr.LanguageEnglish)), "Buchholz")
	inRussian(t, must(table.Explain(0, 1, cr.LanguageRussian)))

	girls := must(event.Standings(cr.StandingsOptions{Sex: cr.SexFemale, BornSince: 2008})).Rows()
	equal(t, "group", []int{len(girls), girls[0].Rank, girls[0].OverallRank}, []int{2, 1, 5})
	equal(t, "no tie-breaks", must(event.Standings(cr.StandingsOptions{Tiebreaks: []string{}})).Summary().Tiebreaks, []string{})
	is(t, "unknown", errorOf(event.Standings(cr.StandingsOptions{Tiebreaks: []string{"XYZ"}})), cr.ErrUnknownTiebreak)
}

func TestReadingTRF(t *testing.T) {
	var fault *cr.Error
	errors.As(errorOf(readTRF("error-points-column.trf", cr.TRFOptions{})), &fault)
	equal(t, "fault", []any{fault.Code, fault.Line}, []any{cr.ErrTRFPoints, int64(19)})
	remarks := must(readTRF("error-points-column.trf", cr.TRFOptions{Lenient: true})).Remarks()
	equal(t, "remark", []any{len(remarks), remarks[0].Error()}, []any{1, fault.Error()})
	equal(t, "a code page", must(readTRF("windows-1252.trf", cr.TRFOptions{Encoding: cr.EncodingWindows1252})).Participants(),
		must(readTRF("clean-accents.trf", cr.TRFOptions{})).Participants())
	is(t, "nothing", errorOf(cr.ReadTRF(strings.NewReader(""), cr.TRFOptions{})), cr.ErrNotTRF)
	equal(t, "a long file", len(must(cr.ReadTRF(strings.NewReader(must(field(cr.SystemSwiss, 99).TRF())), cr.TRFOptions{})).Participants()), 99)
}
