package main

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"example.org/chessrules.git/examples/server/websocket"
)

func TestLagIsMeasuredAndCredited(t *testing.T) {
	t.Parallel()
	s := start(t, database(t, ""))
	for _, c := range []struct {
		name, setting string
		credit        func(lag int64) int64
	}{
		{"in full", `"lag_max_ms": 5000`, func(lag int64) int64 { return lag }},
		{"up to the allowance", `"lag_max_ms": 200`, func(int64) int64 { return 200 }},
		{"with no allowance", `"lag_max_ms": 0`, func(int64) int64 { return 0 }},
	} {
		m := s.create("5+0", c.setting)
		m.connect(m.White, 400*time.Millisecond)
		measured := m.await("a pong", func(a answer) bool { return a.White.LagMS > 0 })
		between(t, "White's lag", measured.White.LagMS, 300, 1500)
		equal(t, "Black's, with no socket", measured.Black.LagMS, 0)

		began := time.Now()
		m.play("e4 e5")
		before := m.await("a long think", func(a answer) bool { return 300_000-a.White.RemainingMS > a.White.LagMS+50 })
		after := m.act(m.White, "move", "Nf3")
		thought := after.White.RemainingMS - c.credit(after.White.LagMS)
		between(t, c.name, thought, 300_000-time.Since(began).Milliseconds()-2, before.White.RemainingMS+2)
	}
}

func TestAFirstMoveThatDoesNotCome(t *testing.T) {
	t.Parallel()
	m := start(t, database(t, "")).create("5+3", `"first_move_ms": 300`)
	time.Sleep(time.Second) // With nobody there.
	end := m.awaitEnd()
	equal(t, "end", []string{end.Result, end.Ending, end.Decision}, []string{"*", "aborted", "first_move_missed"})
	equal(t, "not rated", end.White.RatingChange == nil && end.White.NotRated != "", true)
}

func TestAGameWaitsForItsPlayers(t *testing.T) {
	s := start(t, database(t, ""))
	m := s.create("5+3", `"first_move_ms": 30000`, `"wait_for_players": true`)
	m.connect(m.White, 0)
	m.connect("", 0)
	alone := m.state()
	equal(t, "one player", fmt.Sprint(alone.Waiting, alone.White.FirstMoveLeftMS, alone.Result, alone.Ending), "true -1*none")
	m.connect(m.Black, 0)
	both := m.state()
	equal(t, "both", fmt.Sprint(both.Waiting, both.Black.FirstMoveLeftMS), "false -1")
	between(t, "White's time", both.White.FirstMoveLeftMS, 20_000, 30_000)

	m = s.create("5+3", `"first_move_ms": 30000`, `"wait_for_players": true`)
	equal(t, "an illegal move starts nothing", m.act(m.White, "move", "e5").status != 200 && m.state().Waiting, true)
	between(t, "a move starts it", m.play("e4").Black.FirstMoveLeftMS, 20_000, 30_000)
}

func TestAbortAndBerserk(t *testing.T) {
	s := start(t, database(t, ""))
	m := s.create("5+3", `"first_move_ms": 30000`)
	equal(t, "may abort", m.play("e4").White.MayAbort, true)
	end := m.act(m.White, "abort", "")
	equal(t, "aborted", fmt.Sprint(end.Result, end.Ending, end.White.RatingChange), "*aborted<nil>")
	contains(t, must(send("GET", m.url+"/pgn", "")).body, `[Result "*"]`)

	m = s.create("10+3", `"first_move_ms": 30000`)
	berserk := m.act(m.Black, "berserk", "").Black
	equal(t, "berserk", fmt.Sprint(berserk.Berserk, berserk.MayBerserk, berserk.RemainingMS), "true false 300000")
	begun := m.play("e4 e5").White
	equal(t, "what is left", fmt.Sprint(begun.MayAbort, begun.MayBerserk), "false false")
	equal(t, "too late", m.act(m.White, "abort", "").Error+m.act(m.White, "berserk", "").Error, "too_latetoo_late")
	end = m.act(m.White, "resign", "")
	equal(t, "unequal times are not rated", fmt.Sprint(end.Result, end.Black.RatingChange, end.Black.NotRated != ""), "0-1<nil> true")

	m = s.create("10+3")
	equal(t, "the game's category", m.act(m.White, "berserk", "").Category, "rapid")
	m.act(m.Black, "berserk", "")
	m.play("e4 e5")
	end = m.act(m.White, "resign", "")
	equal(t, "both berserk", fmt.Sprint(end.Category, *end.Black.RatingChange), "blitz4.8")
}

func TestAPlayerWhoStaysAwayLoses(t *testing.T) {
	t.Parallel()
	m := start(t, database(t, "")).create("5+3", `"absence_ms": 1500`)
	isAway := func(a answer) bool { return a.Black.AbsenceLeftMS >= 0 }
	first, second := m.connect(m.Black, 0), m.connect(m.Black, 0)
	before := m.play("e4 e5")
	first.Close()
	time.Sleep(reconnectTime + 200*time.Millisecond)
	equal(t, "one socket is enough, and White never had one", m.state().Version, before.Version)
	second.Close()
	m.await("his leaving", isAway)
	third := m.connect(m.Black, 0)
	equal(t, "back", fmt.Sprint(m.state().Decision, isAway(m.state())), "returnedfalse")
	third.Close()
	end := m.awaitEnd()
	equal(t, "end", end.Result+end.Ending, "1-0abandoned")
}

func TestASocketThatAnswersNoPingIsAbsent(t *testing.T) {
	t.Parallel()
	m := start(t, database(t, "")).create("5+3", `"absence_ms": 100`)
	m.connect(m.White, -1)
	m.connect(m.Black, 0)
	m.play("e4 e5")
	end := m.awaitEnd()
	equal(t, "end", end.Result+end.Ending, "0-1abandoned")
}

func TestPlayersAreExpectedBackAfterARestart(t *testing.T) {
	t.Parallel()
	s := start(t, database(t, ""))
	m := s.create("unlimited", `"absence_ms": 60000`)
	m.play("e4 e5")
	s.stop(os.Kill)
	s.restart()
	m.connect(m.White, 0)
	away := m.await("Black's leaving", func(a answer) bool { return a.Black.AbsenceLeftMS >= 0 })
	equal(t, "White", away.White.AbsenceLeftMS, -1)
	polled := must(send("GET", m.url, "", "Authorization", "Bearer "+m.Black))
	equal(t, "a client that polls is there too", polled.Black.AbsenceLeftMS, -1)
}

func TestPremovesAndNotation(t *testing.T) {
	m := start(t, database(t, "")).create("5+3")
	premoves := strings.Join(m.play("e4 d5 Nf3").Premoves, " ")
	contains(t, premoves, "e1e2")
	contains(t, premoves, "f3e5")
	equal(t, "the side to move's", strings.Contains(premoves, "d5e4"), false)
	russian := must(send("GET", m.url, "", "Accept-Language", "ru"))
	equal(t, "letters", []string{russian.SAN[2], russian.Notation[2]}, []string{"Nf3", "Кf3"})
	equal(t, "once it is over", m.act(m.Black, "resign", "").Premoves, []string{})
}

func TestASocketsGreeting(t *testing.T) {
	m := start(t, database(t, "")).create("5+3")
	for greeting, want := range map[string]string{
		`{}`:                                   "none",
		`{"secret": "` + m.Black + `"}`:        "black",
		`{"secret": "guess"}`:                  "wrong_secret",
		`hello`:                                "bad_request",
		fmt.Sprintf("%4096s", `{"secret":""}`): "none",
	} {
		socket := must(websocket.Dial(m.url + "/socket"))
		must(0, socket.Send([]byte(greeting)))
		var reply answer
		must(0, json.Unmarshal(must(socket.Receive()), &reply))
		equal(t, strings.TrimSpace(greeting), reply.Seat+reply.Error, want)
		socket.Close()
	}
}
