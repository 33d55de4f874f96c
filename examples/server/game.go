package main

import (
	"crypto/subtle"
	"log"
	"sync"
	"time"

	cr "example.org/chessrules.git/bindings/go"
)

type player struct {
	Name   string `json:"name"`
	Rating int    `json:"rating"`
}

// A liveGame is one game with its players and those who watch it.
type liveGame struct {
	cache *gameCache
	id    string
	refs  int // Under the cache's lock.

	mu       sync.Mutex
	loaded   bool
	created  time.Time
	players  [2]player
	secrets  [2][]byte // Their SHA-256, so that a copy of the database gives nobody a seat.
	game     cr.Game
	timer    *time.Timer // Set while the game has a deadline.
	watchers map[chan struct{}]bool
}

func (g *liveGame) load() error {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.loaded {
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
	if err := g.game.UnmarshalBinary(row[0].([]byte)); err != nil {
		log.Printf("game %s: %v", g.id, err)
		return errInternal
	}
	g.created = time.Unix(row[1].(int64), 0).UTC()
	for seat, columns := range [][]any{row[2:5], row[5:8]} {
		g.players[seat] = player{columns[0].(string), int(columns[1].(int64))}
		g.secrets[seat] = columns[2].([]byte)
	}
	g.loaded = true
	return nil
}

// seat returns the side that a secret plays, or NoColor.
func (g *liveGame) seat(secret string) cr.Color {
	for seat, known := range g.secrets {
		if subtle.ConstantTimeCompare(known, digest(secret)) == 1 {
			return cr.Color(seat)
		}
	}
	return cr.NoColor
}

// apply carries an event out on a copy of the game, and adopts the copy once it is stored. So nobody
// hears of an event that a crash could lose, and one that cannot be stored changes nothing.
func (g *liveGame) apply(event func(*cr.Game, time.Duration) (cr.Ruling, error)) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	next := g.game.Clone()
	defer next.Close()
	if _, err := event(next, g.cache.store.now()); err != nil {
		return err
	}
	saved, err := next.MarshalBinary()
	if err != nil {
		return err
	}
	running := int64(0)
	if _, ok := next.Deadline(); ok {
		running = 1
	}
	err = g.cache.store.write("UPDATE games SET saved = ?, running = ? WHERE id = ?", saved, running, g.id)
	if err != nil {
		return err
	}
	g.game, *next = *next, g.game
	g.setTimer()
	for watcher := range g.watchers {
		select {
		case watcher <- struct{}{}:
		default: // It has yet to fetch the state, and will get this one.
		}
	}
	return nil
}

// setTimer sets one timer for the game's deadline. The caller holds the lock.
func (g *liveGame) setTimer() {
	if g.timer != nil {
		g.timer.Stop()
		g.timer = nil
	}
	if deadline, ok := g.game.Deadline(); ok {
		g.timer = time.AfterFunc(deadline-g.cache.store.now(), func() { g.cache.checkFlag(g.id) })
	}
}

// checkFlag has the flag ruled on, and tries again until the ruling is stored. If a move came first,
// the game finds no flag and nothing changes.
func (c *gameCache) checkFlag(id string) {
	g, err := c.acquire(id)
	if err == nil {
		defer c.release(g)
		err = g.apply(func(game *cr.Game, now time.Duration) (cr.Ruling, error) {
			if outcome := game.Outcome(); outcome.Over() {
				return outcome, nil
			}
			return game.CheckFlag(nil, now)
		})
	}
	if err != nil {
		log.Printf("game %s: %v", id, err)
		time.AfterFunc(time.Second, func() { c.checkFlag(id) })
	}
}

// watch returns a channel that is signalled after each event, and a function that ends that.
func (g *liveGame) watch() (<-chan struct{}, func()) {
	changed := make(chan struct{}, 1)
	g.mu.Lock()
	defer g.mu.Unlock()
	g.watchers[changed] = true
	return changed, func() {
		g.mu.Lock()
		defer g.mu.Unlock()
		delete(g.watchers, changed)
	}
}
