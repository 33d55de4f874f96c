package chessrules_test

import (
	"strings"
	"testing"
	"time"

	cr "example.org/chessrules.git/bindings/go"
)

type report func(*cr.Game, time.Duration) (cr.Ruling, error)

// Each method must reach its own C function with each argument in its place, which the log shows.
// A case is the kinds of the events that come first, the call, and the entry expected.
func TestEveryEventIsLoggedAsReported(t *testing.T) {
	const white, black, nobody = cr.White, cr.Black, cr.NoColor
	push, leap := uci("a2a4"), uci("a2a5")
	cases := map[cr.EventKind]struct {
		after  string
		report report
		player cr.Color
		move   cr.Move
		value  int64
	}{
		cr.EventStart:       {"", (*cr.Game).Start, nobody, 0, 0},
		cr.EventPause:       {"start", (*cr.Game).Pause, nobody, 0, 0},
		cr.EventResume:      {"start pause", (*cr.Game).Resume, nobody, 0, 0},
		cr.EventPlay:        {"start", with((*cr.Game).Play, push), white, push, 0},
		cr.EventMakeMove:    {"start", with((*cr.Game).MakeMove, push), white, push, 0},
		cr.EventPress:       {"start make_move", with((*cr.Game).Press, white), white, 0, 0},
		cr.EventTakeBack:    {"start play", with((*cr.Game).TakeBack, 1), nobody, 0, 1},
		cr.EventAddTime:     {"start", with2((*cr.Game).AddTime, black, -second), black, 0, -1000},
		cr.EventSetTime:     {"start", with2((*cr.Game).SetTime, white, minute), white, 0, 60000},
		cr.EventCheckFlag:   {"start set_time offer_draw decline_draw", with((*cr.Game).CheckFlag, cr.NewSolver()), nobody, 0, 0},
		cr.EventOfferDraw:   {"start", with((*cr.Game).OfferDraw, black), black, 0, 0},
		cr.EventAcceptDraw:  {"start offer_draw", with((*cr.Game).AcceptDraw, white), white, 0, 0},
		cr.EventDeclineDraw: {"start offer_draw", with((*cr.Game).DeclineDraw, white), white, 0, 0},
		cr.EventClaimDraw:   {"start", with3((*cr.Game).ClaimDraw, white, cr.ClaimFiftyMoves, push), white, push, 2},
		cr.EventResign:      {"start", with2((*cr.Game).Resign, black, cr.NewSolver()), black, 0, 0},
		cr.EventForfeit:     {"start", with((*cr.Game).Forfeit, black), black, 0, 0},
		cr.EventAdjudicate:  {"start", with((*cr.Game).Adjudicate, cr.ResultDraw), nobody, 0, 3},

		cr.EventTouch:          {"start", with((*cr.Game).Touch, cr.A2), white, 0, 8},
		cr.EventAdjust:         {"start", with((*cr.Game).Adjust, cr.A2), white, 0, 8},
		cr.EventRelease:        {"start", with((*cr.Game).Release, push), white, push, 0},
		cr.EventTouchPromotion: {"start", with2((*cr.Game).TouchPromotion, cr.B8, cr.Rook), white, 0, 57 + 64*4},
		cr.EventPenalize:       {"start", with3((*cr.Game).Penalize, cr.OffenceTwoHands, push, nil), white, push, 4},
		cr.EventPlayUnnoticed:  {"start", with2((*cr.Game).PlayUnnoticed, cr.OffenceIllegalMove, leap), white, leap, 1},
		cr.EventCorrect:        {"start play_unnoticed", with((*cr.Game).Correct, nil), nobody, 0, 0},
		cr.EventMarkAbsent:     {"", with((*cr.Game).MarkAbsent, black), black, 0, 0},
		cr.EventArrive:         {"mark_absent", with((*cr.Game).Arrive, black), black, 0, 0},

		cr.EventReportWrongStart: {"start", with((*cr.Game).ReportWrongStart, cr.WrongColors), nobody, 0, 2},
		cr.EventRequestQuickplay: {"start set_time", with((*cr.Game).RequestQuickplay, white), white, 0, 0},
		cr.EventAnswerQuickplay:  {"start set_time request_quickplay", with((*cr.Game).AnswerQuickplay, cr.QuickplayReject), nobody, 0, 2},
		cr.EventReportBothFlags:  {"start", (*cr.Game).ReportBothFlags, nobody, 0, 0},

		cr.EventAbort:   {"start", with((*cr.Game).Abort, black), black, 0, 0},
		cr.EventLeave:   {"start", with((*cr.Game).Leave, black), black, 0, 0},
		cr.EventBerserk: {"start", with((*cr.Game).Berserk, black), black, 0, 0},
	}
	equal(t, "the kind after the last case has no name", cr.EventKind(len(cases)).String(), "33")

	rules := cr.FIDERules()
	is(t, "rules", rules.Set(cr.RuleQuickplay, cr.QuickplayClaim), nil)
	for _, limit := range []cr.Rule{cr.RuleFirstMoveMS, cr.RuleAbsenceMS} {
		is(t, "rules", rules.Set(limit, 600_000), nil)
	}
	options := cr.GameOptions{Rules: rules, TimeControl: must(cr.ParseTimeControl("30+0")),
		Start: must(cr.ParseFEN("7k/1P5p/8/8/8/8/P7/4K3 w - - 0 50"))}
	for kind, c := range cases {
		game, now := must(cr.NewGame(options)), time.Hour
		for _, name := range strings.Fields(c.after) {
			var earlier cr.EventKind
			is(t, name, earlier.UnmarshalText([]byte(name)), nil)
			must(cases[earlier].report(game, now))
			now += 20 * second
		}
		plies := game.Plies()
		ruling, err := c.report(game, now)
		is(t, kind.String(), err, nil)
		equal(t, kind.String(), must(game.Event(game.EventCount()-1)), cr.Event{
			Kind: kind, Player: c.player, Move: c.move, Time: now, Value: c.value, Ply: plies, Ruling: ruling,
		})
	}
}

func with[A any](method func(*cr.Game, A, time.Duration) (cr.Ruling, error), a A) report {
	return func(game *cr.Game, now time.Duration) (cr.Ruling, error) { return method(game, a, now) }
}

func with2[A, B any](method func(*cr.Game, A, B, time.Duration) (cr.Ruling, error), a A, b B) report {
	return func(game *cr.Game, now time.Duration) (cr.Ruling, error) { return method(game, a, b, now) }
}

func with3[A, B, C any](method func(*cr.Game, A, B, C, time.Duration) (cr.Ruling, error), a A, b B, c C) report {
	return func(game *cr.Game, now time.Duration) (cr.Ruling, error) { return method(game, a, b, c, now) }
}
