package main

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"
	"time"
)

func TestAKillLosesNoAcknowledgedMove(t *testing.T) {
	s := start(t, database(t, ""))
	matches, acknowledged := make([]match, 8), make([][]string, 8)
	for i := range matches {
		matches[i] = s.create("15+10")
	}
	for round := 0; round < 3; round++ {
		var underWay, stopped sync.WaitGroup
		for i, m := range matches {
			underWay.Add(1)
			stopped.Add(1)
			go func(i int, m match) {
				defer stopped.Done()
				var once sync.Once
				defer once.Do(underWay.Done)
				state, err := m.state(), error(nil)
				for ply := 0; err == nil && len(state.Allowed) > 0; ply++ {
					if acknowledged[i] = state.Moves; ply == 3 {
						once.Do(underWay.Done)
					}
					state, err = m.try(m.onMove(state), "move", state.Allowed[(7*ply+i)%len(state.Allowed)])
				}
			}(i, m)
		}
		underWay.Wait()
		s.stop(os.Kill)
		stopped.Wait()
		s.restart()
		for i, m := range matches {
			got, want := strings.Join(m.state().Moves, " "), strings.Join(acknowledged[i], " ")
			if want == "" || !strings.HasPrefix(got, want) {
				t.Errorf("acknowledged %q, but the game has %q", want, got)
			}
		}
	}
}

func TestNobodyIsChargedForDowntime(t *testing.T) {
	t.Parallel()
	for _, signal := range []os.Signal{os.Kill, os.Interrupt} {
		signal := signal
		t.Run(signal.String(), func(t *testing.T) {
			t.Parallel()
			s := start(t, database(t, ""))
			m := s.create("5+0")
			began := time.Now()
			m.play("e4 e5")
			time.Sleep(3 * time.Second)
			equal(t, "clean exit", s.stop(signal) == nil, signal == os.Interrupt)
			up := time.Since(began)
			time.Sleep(3 * time.Second)

			began = time.Now()
			s.restart()
			state := m.state()
			up += time.Since(began)
			// Some of the thinking time must stay charged, or a restart would be a gift.
			if charged := 5*time.Minute - time.Duration(state.White.RemainingMS)*time.Millisecond; charged > up || charged < time.Second {
				t.Errorf("White was charged %v, and the server was up for %v", charged, up)
			}
			equal(t, "Black's clock", state.Black.RemainingMS, 300000)
			equal(t, "play goes on", m.play("Nf3").Running, "black")
		})
	}
}

func TestAFlagFallsAfterARestartWithNobodyThere(t *testing.T) {
	t.Parallel()
	s := start(t, database(t, ""))
	m := s.create("2 sec")
	m.play("e4 e5")
	s.stop(os.Kill)
	s.restart()
	time.Sleep(4 * time.Second)
	equal(t, "ending", m.state().Ending, "timeout")
}

func golden(t *testing.T, more string) string {
	return database(t, string(must(os.ReadFile("testdata/v1.sql")))+more)
}

func goldenMatch(s *server, id string) match {
	return match{s.t, s.url + "games/" + id, id, "white-secret", "black-secret"}
}

func TestTheGoldenDatabase(t *testing.T) {
	s := start(t, golden(t, ""))
	over := goldenMatch(s, "over")
	end := over.state()
	equal(t, "finished", []any{end.White.Name, end.SAN, end.Ending, *end.Black.RatingChange},
		[]any{"Клуб Север", []string{"f3", "e5", "g4", "Qh4#"}, "checkmate", 4.8})
	contains(t, must(send("GET", over.url+"/pgn", "")).body, `[Date "2025.11.01"]`)

	running := goldenMatch(s, "running")
	state := running.state()
	equal(t, "in play", []any{state.SAN, state.Running, state.White.Offered}, []any{[]string{"e4", "c5", "Nf3"}, "black", true})
	if left := state.Black.RemainingMS; left > 5_370_000 || left < 5_310_000 {
		t.Errorf("Black had 90:30 and had thought for a minute, but has %d ms", left)
	}
	equal(t, "its secrets", running.act(running.Black, "accept", "").Ending, "agreement")
	equal(t, "a new game", s.create("5+3").play("e4").Version, 2)
}

func TestTheGoldenDatabaseOfOnlineGames(t *testing.T) {
	s := start(t, database(t, string(must(os.ReadFile("testdata/v1.1.sql")))))
	for id, want := range map[string]string{"aborted": "* aborted false", "abandoned": "0-1 abandoned false", "waiting": "* none true"} {
		state := goldenMatch(s, id).state()
		equal(t, id, fmt.Sprintf("%s %s %t", state.Result, state.Ending, state.Waiting), want)
	}
	equal(t, "the waiting game begins", goldenMatch(s, "waiting").play("e4").Waiting, false)

	running := goldenMatch(s, "running")
	state := running.state()
	equal(t, "in play", []any{state.SAN, state.Running, state.Black.Berserk}, []any{[]string{"e4", "c5", "Nf3"}, "black", true})
	equal(t, "White thought for 1506 ms, with a lag of 401", state.White.RemainingMS, 5_430_000-1506+401+30_000)
	between(t, "Black has half the base, less 3562 ms", state.Black.RemainingMS, 2_640_000, 2_700_000-3562)
	between(t, "and left 1555 ms ago", state.Black.AbsenceLeftMS, 540_000, 600_000-1555)
	equal(t, "a move brings Black back", running.play("d6").Black.AbsenceLeftMS, -1)
}

func TestAMoveThatCannotBeStoredIsNotPlayed(t *testing.T) {
	s := start(t, golden(t, `CREATE TRIGGER fault BEFORE UPDATE ON games WHEN old.id = 'running'
		BEGIN SELECT raise(FAIL, 'the disk is full'); END;`))
	m := goldenMatch(s, "running")
	equal(t, "status", m.act(m.Black, "move", "d6").status, 500)
	equal(t, "moves", len(m.state().Moves), 3)
	equal(t, "other games", s.create("5+3").play("e4").Version, 2)
	s.stop(os.Kill)
	contains(t, s.log.String(), "the disk is full")
}

func TestADamagedGameSparesTheOthers(t *testing.T) {
	s := start(t, golden(t, "UPDATE games SET saved = substr(saved, 1, 30) WHERE id = 'running'"))
	equal(t, "damaged", goldenMatch(s, "running").state().status, 500)
	equal(t, "sound", goldenMatch(s, "over").state().Ending, "checkmate")
}
