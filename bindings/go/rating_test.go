package chessrules_test

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	cr "example.org/chessrules.git/bindings/go"
)

// The figures are from tables 8.1.1 and 8.1.2 of the rating regulations.

func day(text string) time.Time { return must(time.Parse("2006-01-02", text)) }

func TestRatingArithmetic(t *testing.T) {
	equal(t, "capped", must(cr.ExpectedScore(2700, 2200, cr.CategoryStandard, day("2025-09-30"))), 92)
	equal(t, "not capped", must(cr.ExpectedScore(2700, 2200, cr.CategoryStandard, day("2025-10-01"))), 96)
	is(t, "too old", errorOf(cr.ExpectedScore(2000, 2000, cr.CategoryStandard, day("2024-02-29"))), cr.ErrBadDate)
	equal(t, "logistic", must(cr.LogisticExpectedScore(2000, 1600)), 0.909091)
	equal(t, "its change", must(cr.LogisticChange(2000, 22, cr.RatedGame{Opponent: 1600, Score: cr.ScoreDraw})), -900)
	equal(t, "printed", fmt.Sprint(cr.Hundredths(-5), cr.Hundredths(1520)), "-0.05 15.20")
	is(t, "bad score", errorOf(cr.RatingChange(2000, 20, cr.RatedGame{Opponent: 2000, Score: 1})), cr.ErrBadScore)
	is(t, "bad K", errorOf(cr.RatingChange(2000, -1)), cr.ErrBadK)

	for want, players := range map[int][]cr.PlayerFacts{
		10: {{Rating: 2300, Peak: 2400}},
		20: {{Rating: 2000}, {Rating: 2000, Games: 30}},
		40: {{Rating: 2000, BirthYear: 2010}, {Rating: 2000, Games: 29}, {Rating: 2000, GamesKnown: true}},
	} {
		for _, player := range players {
			equal(t, fmt.Sprint(player), must(player.K(day("2025-06-01"))), want)
		}
	}
}

func TestEligibility(t *testing.T) {
	pairing := cr.Pairing{WhiteRating: 1700, TimeControl: must(cr.ParseTimeControl("60+0"))}
	equal(t, "unrated Black", must(pairing.Eligibility()), cr.Eligibility{
		List: cr.CategoryStandard, Exclusions: [2]cr.Exclusion{cr.White: cr.ExcludedUnratedOpponent}, RatingLimit: 1799,
	})
	pairing.BlackRating, pairing.BlackTimeControl = 1700, must(cr.ParseTimeControl("90+0"))
	equal(t, "odds", must(pairing.Eligibility()).Exclusions[cr.Black], cr.ExcludedUnequalTimes)
	pairing.Flags = cr.PairingUnplayed
	equal(t, "forfeit", must(pairing.Eligibility()).Exclusions[cr.Black], cr.ExcludedUnplayed)
	inRussian(t, cr.ExcludedUnplayed.Message(cr.LanguageRussian))
}

func TestRatingSheet(t *testing.T) {
	sheet := must(cr.NewRatingSheet(1600, 20, cr.CategoryRapid, time.Time{}))
	is(t, "game", sheet.AddGame(cr.RatedGame{Opponent: 1800, Score: cr.ScoreWin}), nil)
	is(t, "event", sheet.AddEvent(1610, time.Time{}), nil)
	before := sheet.Clone()
	is(t, "game", sheet.AddGame(cr.RatedGame{Opponent: 1510, Score: cr.ScoreDraw}), nil)
	equal(t, "clone", len(before.Lines()), 1)
	equal(t, "line", sheet.Lines()[1], cr.RatingLine{
		Event: 1, Rating: 1610, Opponent: 1510, Score: 50, Difference: 100, Expected: 64, Change: -280,
	})
	equal(t, "summary", sheet.Summary(), cr.RatingSummary{
		Rating: 1600, Games: 2, Score: 150, Average: 1655, Performance: 1655 + 193, Expected: 24 + 64, K: 20,
		Change: 1520 - 280, Rounded: 12, Calculated: 1612, NewRating: 1612,
	})
	equal(t, "events", fmt.Sprint(len(sheet.Events()), sheet.Events()[1].Change), "2 -2.80")

	win := cr.RatedGame{Opponent: 1590, Score: cr.ScoreWin}
	first := must(cr.RatingChange(cr.Unrated, 0, win, win, win, win, win))
	equal(t, "first rating", fmt.Sprint(first.FirstAverage, first.FirstFraction, first.FirstDifference,
		first.NewRating, first.Listing), "1650.00 0.86 309 1959 first_rating")
}

func TestTournament(t *testing.T) {
	tournament := cr.NewTournament()
	is(t, "game", tournament.AddGame(cr.TournamentGame{
		White: cr.Seat{Name: "North", ID: 11, Rating: 1600, Score: cr.ScoreWin},
		Black: cr.Seat{Name: "South", ID: 22, Rating: 1800}, Date: day("2025-11-02"),
		TimeControl: must(cr.ParseTimeControl("15+10")),
	}), nil)
	is(t, "record", tournament.AddRecord(recordOf(
		`[White "East"][Black "North"][WhiteElo "1600"][BlackElo "1600"][Result "1/2-1/2"]`+"\n1. e4 e5 1/2-1/2")), nil)
	is(t, "player", tournament.AddPlayer(cr.TournamentPlayer{ID: 11, K: 40}), nil)
	is(t, "facts", tournament.AddPlayer(cr.TournamentPlayer{Name: "East", Facts: &cr.PlayerFacts{Peak: 2400}}), nil)
	is(t, "table", tournament.ReadPlayers(strings.NewReader("name;k\nSouth;30\n")), nil)
	is(t, "bad table", tournament.ReadPlayers(strings.NewReader("colour\nred\n")), cr.ErrPlayersFile)

	report := must(tournament.Clone().Rate(cr.RateOptions{}))
	var players []string
	for _, p := range report.Players {
		players = append(players, fmt.Sprintln(p.Name, p.ID, p.Games, p.Points, p.Summary.K, p.Summary.Change))
	}
	equal(t, "players", players, []string{"North 11 2 1.50 40 30.40\n", "East 0 1 0.50 10 0.00\n", "South 22 1 0.00 30 -22.80\n"})
	equal(t, "list", report.List, cr.CategoryRapid)
	equal(t, "seats", report.Games[0].Players, [2]int{0, 2})
	equal(t, "line", report.Games[0].Lines[cr.Black].Expected, 76)
	contains(t, report.Games[1].Notes.String(), "time_unknown")
	inRussian(t, report.Notes.Message(cr.LanguageRussian))

	report = must(tournament.Rate(cr.RateOptions{TimeControl: must(cr.ParseTimeControl("1+0"))}))
	equal(t, "too fast", report.Games[0].Lines[cr.White].Exclusion, cr.ExcludedTooFast)
	is(t, "bad K", errorOf(tournament.Rate(cr.RateOptions{K: -1})), cr.ErrBadK)
}

// The federation published 1622 after its event 241263.
func TestFSHRChange(t *testing.T) {
	var games []cr.RatedGame
	for _, opponent := range []int{1066, 1128, 1285, 1363, 1387, 1376, 1608} {
		games = append(games, cr.RatedGame{Opponent: opponent, Score: cr.ScoreWin})
	}
	total := must(cr.FSHRChange(1636, append(games, cr.RatedGame{Opponent: 1179}, cr.RatedGame{Opponent: 1448})...))
	equal(t, "total", fmt.Sprint(total.K, total.Change, total.NewRating), "35 -13.65 1622")
	is(t, "rating", errorOf(cr.FSHRChange(999)), cr.ErrBadRating)
	is(t, "opponent", errorOf(cr.FSHRChange(1000, cr.RatedGame{Opponent: 999})), cr.ErrBadRating)
}

func TestRatingACompetition(t *testing.T) {
	event := must(cr.ReadTRF(bytes.NewReader(must(os.ReadFile(root+"/tests/data/trf/clean.trf"))), cr.TRFOptions{}))
	tournament := cr.NewTournament()
	is(t, "competition", tournament.AddCompetition(event), nil)
	is(t, "none", tournament.AddCompetition(nil), cr.ErrArgument)
	// 10 x (3 - 0.78 - 0.72 - 0.68 - 0.92)
	for _, flags := range []cr.RateFlags{0, cr.RateFSHR} {
		report := must(tournament.Rate(cr.RateOptions{Flags: flags}))
		second := report.Players[1]
		equal(t, "player", fmt.Sprint(second.Number, second.Summary.Rating, second.Summary.Change), "1 2510 -1.00")
		equal(t, "round", report.Games[len(report.Games)-1].Round, 4)
		equal(t, "national", report.Notes&cr.NoteRatingNotNational != 0, flags == cr.RateFSHR)
	}
}

func TestAReportNamesWhatItDoubts(t *testing.T) {
	tournament := cr.NewTournament()
	game := `[White "Sample, Alpha"][Black "B"][WhiteFideId "900001"]` + "\n1. e4 e5 1-0"
	for _, pgn := range []string{
		game, game, `[White "B"][Black "Alpha Sample"]` + "\n1. f3 e5 2. g4 Qh4# 1-0",
		`[White "NN"][Black "B"]` + "\n1. d4 d5 1-0",
	} {
		is(t, "record", tournament.AddRecord(recordOf(pgn)), nil)
	}
	is(t, "table", tournament.ReadPlayers(strings.NewReader("name;id;k\nExample, Eva;900001;40\n")), nil)
	report := must(tournament.Rate(cr.RateOptions{}))
	for i, want := range []cr.Exclusion{cr.ExcludedDuplicate, cr.ExcludedResultContradicted, cr.ExcludedUnknownPlayer} {
		equal(t, "exclusion", report.Games[i+1].Lines[cr.White].Exclusion, want)
	}
	equal(t, "matched", report.Players[0].Notes, cr.NoteNamesMatched)
	equal(t, "row", report.Players[2], cr.ReportPlayer{
		Name: "Example, Eva", Line: 2, RefusedID: 900001, Notes: cr.NoteIDConflict, Summary: report.Players[2].Summary,
	})
}
