package main

import (
	"fmt"
	"strings"
	"testing"
)

func TestAGameToMate(t *testing.T) {
	m := start(t, database(t, "")).create("15+10")
	next := m.watch()
	first := next()
	equal(t, "start", fmt.Sprint(first.Category, " ", first.Running, " ", len(first.Allowed)), "rapid none 20")
	equal(t, "no clock for first moves", m.play("e4").Running, "none")
	equal(t, "live update", next().Moves, []string{"e2e4"})
	equal(t, "clock", m.play("e7e5").Running, "white")

	end := m.play("Сc4 Nc6 Qh5 Nf6 Qxf7")
	equal(t, "end", []string{end.Result, end.Ending, end.SAN[6], end.Running}, []string{"1-0", "checkmate", "Qxf7#", "none"})
	contains(t, end.Message, "5.1.1")
	equal(t, "ratings", []float64{*end.White.RatingChange, *end.Black.RatingChange}, []float64{15.2, -15.2})
	equal(t, "afterwards", m.act(m.White, "move", "a3").Error, "game_over")
	equal(t, "a claim afterwards", m.act(m.Black, "claim", "a6").Error, "game_over")

	pgn := must(send("GET", m.url+"/pgn", "")).body
	for _, part := range []string{`[White "Клуб \"Север\""]`, `[BlackElo "1800"]`, `[TimeControl "900+10"]`, "%clk", "Qxf7#", `[Result "1-0"]`} {
		contains(t, pgn, part)
	}
}

func TestOnlyTheHolderOfASeatActs(t *testing.T) {
	s := start(t, database(t, ""))
	m, other := s.create("5+3"), s.create("5+3")
	for _, secret := range []string{"", "guess", m.White[1:], m.ID, other.White} {
		for _, action := range []string{"move", "offer", "accept", "decline", "claim", "resign", "abort", "berserk"} {
			equal(t, action, m.act(secret, action, "e4").status, 403)
		}
	}
	equal(t, "the opponent's move", m.act(m.Black, "move", "e4").Error, "not_your_turn")
	equal(t, "the opponent's declared move", m.act(m.Black, "claim", "e5").Error, "not_your_turn")
	equal(t, "seat", must(send("GET", m.url, "", "Authorization", "Bearer "+m.Black)).Seat, "black")
	equal(t, "mistyped link", must(send("GET", m.url, "", "Authorization", "Bearer x")).Error, "wrong_secret")
	state := m.state()
	equal(t, "nothing happened", fmt.Sprint(state.Seat, state.Version), "none1")
	equal(t, "secrets shown", strings.Contains(state.body, m.White) || strings.Contains(state.body, m.Black), false)
}

func TestDraws(t *testing.T) {
	s := start(t, database(t, ""))
	m := s.create("5+3")
	m.play("e4 e5")
	equal(t, "offer", m.act(m.White, "offer", "").White.Offered, true)
	equal(t, "one's own offer", m.act(m.White, "accept", "").Error, "no_offer")
	equal(t, "decline", m.act(m.Black, "decline", "").White.Offered, false)
	m.act(m.Black, "offer", "")
	end := m.act(m.White, "accept", "")
	equal(t, "accept", fmt.Sprint(end.Result, " ", end.Ending, " ", *end.White.RatingChange), "1/2-1/2 agreement 5.2")

	m = s.create("5+3")
	before := m.play("Nf3 Nf6 Ng1 Ng8")
	wrong := m.act(m.White, "claim", "")
	equal(t, "wrong claim", fmt.Sprint(wrong.Decision, " ", wrong.Black.RemainingMS-before.Black.RemainingMS), "claim_incorrect 60000")
	due := m.play("Nf3 Nf6 Ng1")
	equal(t, "not yet", fmt.Sprint(due.CanClaim, due.ClaimMoves), "false [Ng8]")
	equal(t, "with a move", m.act(m.Black, "claim", "Ng8").Ending, "threefold_repetition")

	m = s.create("5+3")
	equal(t, "claimable", m.play("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8").CanClaim, true)
	equal(t, "with none", m.act(m.White, "claim", "").Ending, "threefold_repetition")
}

func TestGamesThatAreNotRated(t *testing.T) {
	s := start(t, database(t, ""))
	for control, moves := range map[string]string{"1+0": "e4 e5", "unlimited": "e4 e5", "15+10": "e4"} {
		m := s.create(control)
		m.play(moves)
		end := m.act(m.Black, "resign", "")
		equal(t, control, fmt.Sprint(end.Result, end.Ending, end.White.RatingChange, end.White.NotRated != ""), "1-0resignation<nil> true")
	}
}

func TestAFlagFallsByItself(t *testing.T) {
	s := start(t, database(t, ""))
	m := s.create("1 sec")
	next := m.watch()
	m.play("e4 e5")
	end := next()
	for seen := 0; end.Ending == "none" && seen < 3; seen++ {
		end = next()
	}
	equal(t, "end", fmt.Sprint(end.Result, end.Ending, end.White.RemainingMS, end.Black.RemainingMS), "0-1timeout0 1000")
}

func TestRefusals(t *testing.T) {
	s := start(t, database(t, ""))
	m := s.create("5+3")
	game, name := "games/"+m.ID, `{"time_control": "5+3", "white": {"name": "`
	for _, c := range []struct{ method, path, body, want string }{
		{"POST", "games", `{"time_control": "soon"}`, "422 time_syntax"},
		{"POST", "games", `{"time_control": "5+3", "black": {"rating": 4294969096}}`, "422 bad_rating"},
		{"POST", "games", `{"time_contrl": "5+3"}`, "400 bad_request"},
		{"POST", "games", `{"time_control": "5+3"} {}`, "400 bad_request"},
		{"POST", "games", name + "\xc8\xe2" + `"}}`, "400 bad_request"},
		{"POST", "games", name + strings.Repeat("я", 80) + `"}}`, "201 "},
		{"POST", "games", name + strings.Repeat("я", 81) + `"}}`, "422 long_name"},
		{"POST", "games", fmt.Sprintf("%4096s", `{"time_control": "5+3"}`), "201 "},
		{"POST", "games", fmt.Sprintf("%4097s", `{"time_control": "5+3"}`), "413 too_large"},
		{"POST", game, fmt.Sprintf("%4097s", `{"action": "resign"}`), "413 too_large"},
		{"POST", game, `{"action": "move", "move": "Bc4"}`, "422 path_blocked"},
		{"POST", game, `{"action": "claim", "move": "xyz"}`, "422 unreadable_move"},
		{"POST", game, `{"action": "offer", "move": "e4"}`, "400 bad_request"},
		{"POST", game, `{"action": "win"}`, "400 unknown_action"},
		{"POST", game, `{"action": "move", "move": "e4", "ply": 2}`, "409 outdated"},
		{"POST", game, `{"action": "move", "move": "e4", "lag_ms": 900}`, "400 bad_request"},
		{"POST", game, `{"action": "abort"}`, "422 not_in_rules"},
		{"POST", "games", `{"time_control": "5+3", "absence_ms": -5}`, "422 argument"},
		{"GET", game + "/socket", ``, "400 bad_request"},
		{"POST", game, ``, "400 bad_request"},
		{"DELETE", game, ``, "404 not_found"},
		{"GET", game + "/more", ``, "404 not_found"},
		{"GET", "games/0123", ``, "404 not_found"},
		{"GET", "main.go", ``, "404 not_found"},
	} {
		for _, language := range []string{"en", "ru-RU,ru;q=0.9"} {
			a := must(send(c.method, s.url+c.path, c.body, "Authorization", "Bearer "+m.White, "Accept-Language", language))
			equal(t, a.body, fmt.Sprint(a.status, " ", a.Error), c.want)
			equal(t, a.body, strings.ContainsAny(a.Message, "аеиоу"), a.Error != "" && language != "en")
		}
	}
	contains(t, must(send("POST", s.url+"games", `{"time_contrl": "5+3"}`)).Message, "time_contrl")
	contains(t, must(send("POST", s.url+"games", `{"white": {"rating": "1800"}}`)).Message, "white.rating")
	equal(t, "nothing happened", m.state().Version, 1)
	equal(t, "headers", must(send("GET", m.url, "", "Cookie", strings.Repeat("x", 30000))).status, 431)
}

func TestOffersCannotGrowAGameWithoutEnd(t *testing.T) {
	m := start(t, database(t, "")).create("15+10")
	exhaust := func() {
		for round := 0; m.act(m.Black, "offer", "").Error != "too_many_offers"; round++ {
			if m.act(m.White, "decline", ""); round > maxSpareEvents {
				t.Fatal("every offer was taken")
			}
		}
	}
	exhaust()
	equal(t, "a wrong claim", m.act(m.White, "claim", "").Error, "too_many_offers")
	m.play("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8")
	equal(t, "after more moves", m.act(m.Black, "offer", "").Error, "")
	m.act(m.White, "decline", "")
	exhaust()
	equal(t, "a correct claim", m.act(m.White, "claim", "").Ending, "threefold_repetition")
}
