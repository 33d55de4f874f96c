package main

import (
	"crypto/subtle"
	"log"
	"sync"
	"time"

	cr "example.org/chessrules.git/bindings/go"
)

var colors = [2]cr.Color{cr.White, cr.Black}

type player struct {
	Name   string `json:"name"`
	Rating int    `json:"rating"`
}

// A liveGame is a game in memory, with its players and those who watch it.
type liveGame struct {
	cache    *gameCache
	id       string
	refs     int // Under the cache's lock.
	audience audience

	// These never change once the game is loaded.
	created  time.Time
	players  [2]player
	secrets  [2][]byte // Their SHA-256, so that a copy of the database gives nobody a seat.
	settings settings

	queue     sync.Mutex    // Apart from mu, so that no spectator keeps an event from being timed.
	lastEvent chan struct{} // Closed once the event that came last is done with.

	mu          sync.Mutex // Never held during a write to the disk or the network.
	game        *cr.Game
	views       map[cr.Language]*view // Of this version of the game.
	timer       *time.Timer           // Set while the game has a deadline.
	connections [2]connections
}

func (g *liveGame) now() time.Duration { return g.cache.store.uptime.now() }

func (g *liveGame) load() error {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.game != nil {
		return nil
	}
	rows, err := g.cache.store.read(`SELECT saved, created, white_name, white_rating, white_secret_sha256,
		black_name, black_rating, black_secret_sha256 FROM games WHERE id = ?`, g.id)
	if err != nil {
		return err
	}
	if len(rows) == 0 {
		return errNotFound
	}
	row := rows[0]
	game, err := cr.LoadGame(row[0].([]byte))
	if err != nil {
		log.Printf("game %s: %v", g.id, err)
		return errInternal
	}
	g.created = time.Unix(row[1].(int64), 0).UTC()
	for seat, columns := range [][]any{row[2:5], row[5:8]} {
		g.players[seat] = player{columns[0].(string), int(columns[1].(int64))}
		g.secrets[seat] = columns[2].([]byte)
	}
	g.settings = settingsOf(game)
	g.game = game
	g.setTimer()
	return nil
}

// seat returns the side that a secret plays, or NoColor.
func (g *liveGame) seat(secret string) cr.Color {
	given := digest(secret)
	for seat, known := range g.secrets {
		if subtle.ConstantTimeCompare(known, given) == 1 {
			return cr.Color(seat)
		}
	}
	return cr.NoColor
}

// awaitTurn times an event as it arrives, and then waits for those that came before it. So no wait is
// charged to a player, and no timer overtakes a move that was in time.
func (g *liveGame) awaitTurn() (arrived time.Duration, done chan struct{}) {
	done = make(chan struct{})
	g.queue.Lock()
	arrived = g.now()
	previous := g.lastEvent
	g.lastEvent = done
	g.queue.Unlock()
	if previous != nil {
		<-previous
	}
	return arrived, done
}

// apply carries an event out on a copy of the game, and adopts the copy once it is stored. So nobody
// hears of an event that a crash could lose, and one that cannot be stored changes nothing.
func (g *liveGame) apply(event func(game *cr.Game, now time.Duration) error) error {
	arrived, done := g.awaitTurn()
	defer close(done)
	next := g.game.Clone()
	if err := event(next, arrived); err != nil || next.EventCount() == g.game.EventCount() {
		next.Close()
		return err
	}
	if err := g.save(next); err != nil {
		next.Close()
		return err
	}
	g.mu.Lock()
	g.game.Close()
	g.game, g.views = next, nil
	g.setTimer()
	g.mu.Unlock()
	g.audience.notify()
	return nil
}

func (g *liveGame) save(game *cr.Game) error {
	saved, err := game.MarshalBinary()
	if err != nil {
		return err
	}
	return g.cache.store.write("UPDATE games SET saved = ?, running = ? WHERE id = ?", saved, running(game), g.id)
}

// running is 1 for a game that a restart must load, since it could end with nobody there.
func running(game *cr.Game) int64 {
	_, hasDeadline := game.Deadline()
	if hasDeadline || game.Rule(cr.RuleAbsenceMS) > 0 && started(game) && !game.Outcome().Over() {
		return 1
	}
	return 0
}

func started(game *cr.Game) bool {
	clock, err := game.Clock(cr.NoTime)
	return err == nil && clock.Started
}

// setTimer sets one timer for the game's deadline, whichever limit that is. The caller holds the lock.
func (g *liveGame) setTimer() {
	if g.timer != nil {
		g.timer.Stop()
		g.timer = nil
	}
	if deadline, ok := g.game.Deadline(); ok {
		const margin = 5 * time.Millisecond // Or it would spin while the uptime stands just short.
		g.timer = time.AfterFunc(deadline-g.now()+margin, func() { g.cache.insist(g.id, (*liveGame).checkDeadline) })
	}
}

// checkDeadline has the library rule on the deadline. It finds nothing if a move came first, or if
// the uptime has stood still since the timer was set.
func (g *liveGame) checkDeadline() error {
	err := g.apply(func(game *cr.Game, now time.Duration) (err error) {
		if !game.Outcome().Over() {
			_, err = game.CheckFlag(nil, now)
		}
		return err
	})
	if err == nil {
		g.mu.Lock()
		defer g.mu.Unlock()
		g.setTimer()
	}
	return err
}
