package main

import (
	"fmt"
	"testing"
	"time"

	cr "example.org/chessrules.git/bindings/go"
)

// openedGame plays 1. e4 e5 in a game in this process, whose uptime the test moves on by hand.
func openedGame(t *testing.T, control string) (_ *liveGame, pass func(time.Duration)) {
	store := must(openStore(database(t, "")))
	cache := must(openGameCache(store))
	id, _, err := cache.create(gameRequest{TimeControl: control})
	must(0, err)
	g := must(cache.acquire(id))
	must(0, g.act(cr.White, action{Action: "move", Move: "e4"}))
	must(0, g.act(cr.Black, action{Action: "move", Move: "e5"}))
	return g, func(amount time.Duration) {
		store.uptime.mu.Lock()
		defer store.uptime.mu.Unlock()
		store.uptime.base += amount
	}
}

func TestAMoveIsTimedWhenItArrives(t *testing.T) {
	g, pass := openedGame(t, "1+0")
	_, slowEvent := g.awaitTurn()
	results := make(chan error)
	enqueue := func(event func() error) {
		last := func() chan struct{} {
			g.queue.Lock()
			defer g.queue.Unlock()
			return g.lastEvent
		}
		before := last()
		go func() { results <- event() }()
		for last() == before {
			time.Sleep(time.Millisecond)
		}
	}
	enqueue(func() error { return g.act(cr.White, action{Action: "move", Move: "Nf3"}) })
	pass(45 * time.Second)
	enqueue(func() error { return g.act(cr.Black, action{Action: "move", Move: "Nc6"}) })
	pass(30 * time.Second) // White's flag would be down by now, had his first wait been charged.
	enqueue(g.checkDeadline)
	close(slowEvent)
	equal(t, "errors", []error{<-results, <-results, <-results}, []error{nil, nil, nil})
	equal(t, "moves", fmt.Sprint(g.game.Plies(), g.game.Outcome().Over()), "4 false")
	between(t, "White's clock after his move", g.game.MoveClocks()[2].Milliseconds(), 50_000, 60_000)
}

func TestTheStateIsBuiltOnceForEachEventAndLanguage(t *testing.T) {
	g, _ := openedGame(t, "15+10")
	boards := map[*byte]bool{}
	look := func() {
		for _, language := range []cr.Language{cr.LanguageEnglish, cr.LanguageRussian, cr.LanguageEnglish, cr.LanguageRussian} {
			_, board, err := g.snapshot(language)
			must(0, err)
			boards[&board[0]] = true
		}
	}
	look()
	must(0, g.act(cr.White, action{Action: "offer"}))
	look()
	equal(t, "boards", len(boards), 4)
}

func TestPlayersAreWokenFirstAndEverySpectatorAfterTheLastEvent(t *testing.T) {
	var a audience
	var spectators []watcher
	for len(spectators) < 2000 {
		spectator, _ := a.join(false)
		spectators = append(spectators, spectator)
	}
	gone, leave := a.join(false)
	leave()
	player, _ := a.join(true)
	a.notify()
	equal(t, "the player, at once", len(player), 1)
	for _, spectator := range spectators[:500] {
		<-spectator
	}
	a.notify() // While the first round is under way.
	for i, spectator := range spectators {
		select {
		case <-spectator:
		case <-time.After(time.Minute):
			t.Fatalf("spectator %d was not woken", i)
		}
	}
	equal(t, "one who has left", len(gone), 0)
}
