package chessrules_test

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	cr "example.org/chessrules.git/bindings/go"
)

func parseSeconds(text string) time.Duration { return must(time.ParseDuration(text + "s")) }

func formatSeconds(times ...time.Duration) string {
	var words []string
	for _, each := range times {
		words = append(words, fmt.Sprint(float64(each.Milliseconds())/1000))
	}
	return strings.Join(words, " ")
}

func scenarioGame(row map[string]string) *cr.Game {
	options := cr.GameOptions{Rules: cr.OnlineRules()}
	for _, setting := range strings.Fields(row["rules"])[1:] {
		name, value, _ := strings.Cut(setting, "=")
		var rule cr.Rule
		must(0, rule.UnmarshalText([]byte(name)))
		must(0, options.Rules.Set(rule, int64(atoi(value))))
	}
	if row["fen"] != "" {
		options.Start = must(cr.ParseFEN(row["fen"]))
	}
	if row["control"] != "" {
		options.TimeControl = must(cr.ParseTimeControl(row["control"]))
	}
	return must(cr.NewGame(options))
}

func answerQuestion(game *cr.Game, question string, now time.Duration) string {
	switch question {
	case "clock":
		clock := must(game.Clock(now))
		return formatSeconds(clock.Remaining[:]...)
	case "allowance":
		return formatSeconds(game.PlayerState(cr.White).LagAllowance, game.PlayerState(cr.Black).LagAllowance)
	case "outcome":
		return fmt.Sprint(game.Outcome().Ending, game.Outcome().Result)
	}
	if deadline, ok := game.Deadline(); ok {
		return formatSeconds(deadline)
	}
	return "none"
}

func reportStep(game *cr.Game, words []string, now time.Duration, asText bool) (cr.Ruling, error) {
	words = append(words, "0", "0")
	player := map[string]cr.Color{"white": cr.White, "black": cr.Black}[words[1]]
	switch words[0] {
	case "play":
		if asText {
			return game.PlayTextLagged(words[1], parseSeconds(words[2]), now)
		}
		return game.PlayLagged(uci(words[1]), parseSeconds(words[2]), now)
	case "start":
		return game.Start(now)
	case "pause":
		return game.Pause(now)
	case "resume":
		return game.Resume(now)
	case "check_flag":
		return game.CheckFlag(nil, now)
	case "add_time":
		return game.AddTime(player, parseSeconds(words[2]), now)
	case "take_back":
		return game.TakeBack(atoi(words[1]), now)
	}
	return map[string]func(cr.Color, time.Duration) (cr.Ruling, error){
		"abort": game.Abort, "leave": game.Leave, "arrive": game.Arrive, "berserk": game.Berserk,
		"offer_draw": game.OfferDraw, "accept_draw": game.AcceptDraw, "decline_draw": game.DeclineDraw,
	}[words[0]](player, now)
}

func describeRuling(ruling cr.Ruling, err error) string {
	if refusal := new(cr.Error); errors.As(err, &refusal) {
		return "!" + refusal.Code.String()
	}
	words := []string{ruling.Decision.String()}
	if ruling.Player != cr.NoColor {
		words = append(words, ruling.Player.String())
	}
	if ruling.Over() {
		words = append(words, ruling.Result.String())
	}
	return strings.Join(words, " ")
}

// tests/game/script.h explains the steps.
func TestOnlineScenarios(t *testing.T) {
	form := regexp.MustCompile(`^(?:@(\S+) )?(.+?)(?: (->|=) (.+))?$`)
	for _, row := range table(t, "online.tsv") {
		for _, asText := range []bool{false, true} {
			game, now := scenarioGame(row), time.Duration(0)
			for _, step := range strings.Split(row["steps"], "; ") {
				parts, what := form.FindStringSubmatch(step), row["name"]+": "+step
				at, words, mark, want := parts[1], strings.Fields(parts[2]), parts[3], parts[4]
				if at != "" {
					now = parseSeconds(at)
				}
				switch mark {
				case "=":
					equal(t, what, answerQuestion(game, words[0], now), want)
				case "->":
					equal(t, what, describeRuling(reportStep(game, words, now, asText)), want)
				default:
					equal(t, what, must(reportStep(game, words, now, asText)).Over(), false)
				}
				game = must(cr.LoadGame(must(game.MarshalBinary())))
			}
		}
	}
}

func TestPlayerState(t *testing.T) {
	game := scenarioGame(map[string]string{
		"control": "3+2", "rules": "online lag_max_ms=2000 first_move_ms=30000 absence_ms=60000",
	})
	must(game.Start(0))
	must(game.PlayTextLagged("e4", 700*time.Millisecond, 2*time.Second))
	must(game.Leave(cr.Black, 3*time.Second))
	must(game.Berserk(cr.Black, 3*time.Second))
	equal(t, "White", game.PlayerState(cr.White), cr.PlayerState{
		HasMoved: true, MayAbort: true, LagAllowance: 1300 * time.Millisecond,
		FirstMoveDeadline: cr.NoTime, AbsenceDeadline: cr.NoTime,
	})
	equal(t, "Black", game.PlayerState(cr.Black), cr.PlayerState{
		Away: true, Berserk: true, MayAbort: true, LagAllowance: 2 * time.Second,
		FirstMoveDeadline: 32 * time.Second, AbsenceDeadline: 63 * time.Second,
	})
	equal(t, "played, after one move", game.WasPlayed(), false)
	must(game.PlayText("e5", 4*time.Second))
	equal(t, "played, after two", game.WasPlayed(), true)
}

func TestPremoves(t *testing.T) {
	premoves := fmt.Sprint(must(cr.ParseFEN("3qk3/8/8/3p4/4P3/8/8/4K3 w - - 0 1")).Premoves())
	for move, listed := range map[string]bool{"d8d5": true, "d5e4": true, "d8d4": false, "e4e5": false} {
		equal(t, move, strings.Contains(premoves, move), listed)
	}
}
