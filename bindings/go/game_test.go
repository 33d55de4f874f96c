package chessrules_test

import (
	"bytes"
	"encoding/gob"
	"fmt"
	"testing"
	"time"

	cr "example.org/chessrules.git/bindings/go"
)

const second, minute = time.Second, time.Minute

func timedGame(control string, rules *cr.Rules) *cr.Game {
	game := must(cr.NewGame(cr.GameOptions{TimeControl: must(cr.ParseTimeControl(control)), Rules: rules}))
	must(game.Start(0))
	return game
}

func TestTimeControl(t *testing.T) {
	periods := []cr.Period{
		{Moves: 40, Time: 90 * minute, Bonus: cr.BonusIncrement, BonusTime: 30 * second},
		{Time: 30 * minute, Bonus: cr.BonusDelay, BonusTime: 5 * second},
	}
	control := must(cr.NewTimeControl(cr.TimePeriods, periods...)).Clone()
	equal(t, "tag", control.PGN(), "40/5400+30:1800d5")
	equal(t, "periods", control.Periods(), periods)
	equal(t, "kind", control.Kind(), cr.TimePeriods)
	equal(t, "total", control.Total(40), 110*minute)
	equal(t, "category", control.Category(cr.SchemeLichess), cr.CategoryClassical)
	equal(t, "bullet", []bool{control.IsBullet(), must(cr.ParseTimeControl("1+0")).IsBullet()}, []bool{false, true})
	equal(t, "equal", control.Equal(must(cr.NewTimeControl(cr.TimeUnlimited))), false)
	equal(t, "doubts", must(cr.ParsePGNTimeControl("90+30")).Doubts(), cr.DoubtMinutes)
	contains(t, control.String(), "40 moves")
	inRussian(t, control.Describe(cr.LanguageRussian))
	is(t, "unreachable", errorOf(cr.NewTimeControl(cr.TimePeriods, periods[1], periods[0])), cr.ErrTimeImpossible)
}

func TestRules(t *testing.T) {
	online := cr.OnlineRules()
	changed := online.Clone()
	is(t, "set", changed.Set(cr.RulePenaltyMS, 5000), nil)
	is(t, "out of range", changed.Set(cr.RuleTouchMove, 2), cr.ErrArgument)
	equal(t, "penalties", []int64{cr.FIDERules().Get(cr.RulePenaltyMS), online.Get(cr.RulePenaltyMS),
		timedGame("3+2", changed).Rule(cr.RulePenaltyMS)}, []int64{cr.Auto, 0, 5000})
}

func TestClock(t *testing.T) {
	white, black := must(cr.ParsePGNTimeControl("2/60d5:30d5")), must(cr.ParsePGNTimeControl("3/120d5:30d5"))
	game := must(cr.NewGame(cr.GameOptions{TimeControl: white, BlackTimeControl: black}))
	equal(t, "Black's control", game.TimeControl(cr.Black).Equal(black), true)
	equal(t, "no deadline", fmt.Sprint(game.Deadline()), "-1ms false")
	is(t, "unstarted", errorOf(game.PlayText("e4", 0)), cr.ErrNotStarted)
	must(game.Start(0))
	must(game.PlayText("e4", 15*second+900*time.Microsecond))
	equal(t, "clock", must(game.Clock(17*second)), cr.Clock{
		Running: cr.Black, Remaining: [2]time.Duration{50 * second, 2 * minute}, Delay: 3 * second,
		MovesToGo: [2]int{1, 3}, Started: true,
	})
	equal(t, "deadline", fmt.Sprint(game.Deadline()), "2m20s true")
	equal(t, "clocks", game.MoveClocks(), []time.Duration{50 * second})
	is(t, "backwards", errorOf(game.PlayText("e5", second)), cr.ErrTimeBackwards)
	is(t, "missing", errorOf(game.PlayText("e5", cr.NoTime)), cr.ErrTimeMissing)

	must(game.PlayText("e5", 16*second))
	must(game.PlayText("Nf3", 17*second))
	must(game.Pause(18 * second))
	clock := must(game.Clock(cr.NoTime))
	equal(t, "paused", fmt.Sprint(clock.Paused, clock.Running, clock.Period, game.LastTime()), "true none [1 0] 18s")
}

func TestAMoveAfterTheFlagIsATimeout(t *testing.T) {
	game := timedGame("1+0", nil)
	equal(t, "in time", must(game.CheckFlag(nil, minute-time.Millisecond)).Decision, cr.DecisionNoFlag)
	ruling := must(game.PlayText("e4", minute))
	equal(t, "ruling", ruling, cr.Ruling{Ending: cr.EndingTimeout, Result: cr.ResultBlackWins,
		Decision: cr.DecisionTimeout, Player: cr.White, Verdict: cr.VerdictYes})
	equal(t, "outcome", game.Outcome(), ruling)
	equal(t, "points", fmt.Sprint(game.Points(cr.White), game.Points(cr.Black), game.Plies()), "0.00 1.00 0")
	contains(t, ruling.String(), "6.9")
	inRussian(t, ruling.Message(cr.LanguageRussian))
	position := game.Position()
	for _, move := range game.MatingLine() {
		is(t, "mating line", position.Play(move), nil)
	}
	equal(t, "it mates", position.IsCheckmate(), true)
}

func TestHistory(t *testing.T) {
	game := gameAfter(cr.GameOptions{}, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1")
	equal(t, "turn", game.Turn(), cr.Black)
	equal(t, "repetitions", must(game.Repetitions(uci("f6g8"))), []int{0, 4, 8})
	equal(t, "claims", []cr.Claims{game.Claims(cr.NoMove), game.Claims(uci("f6g8"))}, []cr.Claims{0, cr.ClaimThreefold})
	equal(t, "start", must(game.PositionAt(0)).FEN(), startFEN)
	is(t, "past the end", errorOf(game.PositionAt(8)), cr.ErrArgument)
	is(t, "before the log", errorOf(game.Event(-1)), cr.ErrArgument)
	equal(t, "no clocks", game.MoveClocks()[6], cr.NoTime)

	clone := game.Clone()
	must(clone.TakeBack(6, cr.NoTime))
	equal(t, "taken back", fmt.Sprint(clone.Moves(), game.Plies()), "[g1f3] 7")
	must(clone.PlayUnnoticed(cr.OffenceIllegalMove, uci("e7e4"), cr.NoTime))
	equal(t, "legal plies", []int{clone.Plies(), clone.LegalPlies()}, []int{2, 1})
	equal(t, "penalty", must(clone.Correct(nil, cr.NoTime)).Decision, cr.DecisionIllegalMove)
	equal(t, "counted", []int{clone.IllegalMoves(cr.White), clone.IllegalMoves(cr.Black)}, []int{0, 1})
	equal(t, "bound to the pawn", len(clone.AllowedMoves()), 2)

	must(game.OfferDraw(cr.White, cr.NoTime))
	equal(t, "offers", []bool{game.HasOffered(cr.White), game.HasOffered(cr.Black)}, []bool{true, false})
	ruling := must(timedGame("90+30", nil).ClaimDraw(cr.White, cr.ClaimAny, cr.NoMove, second))
	equal(t, "wrong claim", ruling.Awarded, 2*minute)
}

func TestGob(t *testing.T) {
	var stream bytes.Buffer
	var loaded cr.Game
	is(t, "encode", gob.NewEncoder(&stream).Encode(gameAfter(cr.GameOptions{}, "e4 c5")), nil)
	is(t, "decode", gob.NewDecoder(&stream).Decode(&loaded), nil)

	saved := must(loaded.MarshalBinary())
	is(t, "nothing", loaded.UnmarshalBinary([]byte("not a saved game at all")), cr.ErrNotASave)
	is(t, "cut short", loaded.UnmarshalBinary(saved[:len(saved)-1]), cr.ErrSaveTruncated)
	equal(t, "no bytes", loaded.UnmarshalBinary(nil) != nil, true)
	equal(t, "moves", fmt.Sprint(loaded.Moves()), "[e2e4 c7c5]")
}
