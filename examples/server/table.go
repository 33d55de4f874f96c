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

// A table is one game with its players and those who watch it.
type table struct {
	hall     *hall
	id       string
	visitors int // Under the hall's lock.

	mu       sync.Mutex
	loaded   bool
	created  time.Time
	players  [2]player
	secrets  [2][]byte // Their SHA-256, so that a copy of the database gives nobody a seat.
	game     cr.Game
	flag     *time.Timer // Set while the game has a deadline.
	watchers map[chan struct{}]bool
}

func (t *table) load() error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.loaded {
		return nil
	}
	rows, err := t.hall.store.read(`SELECT saved, created, white_name, white_rating, white_secret_sha256,
		black_name, black_rating, black_secret_sha256 FROM games WHERE id = ?`, t.id)
	if err != nil {
		return err
	}
	if len(rows) == 0 {
		return errNotFound
	}
	row := rows[0]
	if err := t.game.UnmarshalBinary(row[0].([]byte)); err != nil {
		log.Printf("game %s: %v", t.id, err)
		return errInternal
	}
	t.created = time.Unix(row[1].(int64), 0).UTC()
	for seat, columns := range [][]any{row[2:5], row[5:8]} {
		t.players[seat] = player{columns[0].(string), int(columns[1].(int64))}
		t.secrets[seat] = columns[2].([]byte)
	}
	t.loaded = true
	return nil
}

// seat returns the side that a secret plays, or NoColor.
func (t *table) seat(secret string) cr.Color {
	for seat, known := range t.secrets {
		if subtle.ConstantTimeCompare(known, digest(secret)) == 1 {
			return cr.Color(seat)
		}
	}
	return cr.NoColor
}

// apply carries an event out on a copy of the game, and adopts the copy once it is stored. So nobody
// hears of an event that a crash could lose, and one that cannot be stored changes nothing.
func (t *table) apply(event func(*cr.Game, time.Duration) (cr.Ruling, error)) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	next := t.game.Clone()
	defer next.Close()
	if _, err := event(next, t.hall.store.now()); err != nil {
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
	err = t.hall.store.write("UPDATE games SET saved = ?, running = ? WHERE id = ?", saved, running, t.id)
	if err != nil {
		return err
	}
	t.game, *next = *next, t.game
	t.watchFlag()
	for watcher := range t.watchers {
		select {
		case watcher <- struct{}{}:
		default: // It has yet to fetch the state, and will get this one.
		}
	}
	return nil
}

// watchFlag sets one timer for the game's deadline. The caller holds the lock.
func (t *table) watchFlag() {
	if t.flag != nil {
		t.flag.Stop()
		t.flag = nil
	}
	if deadline, ok := t.game.Deadline(); ok {
		t.flag = time.AfterFunc(deadline-t.hall.store.now(), func() { t.hall.checkFlag(t.id) })
	}
}

// checkFlag has the flag ruled on, and tries again until the ruling is stored. If a move came first,
// the game finds no flag and nothing changes.
func (h *hall) checkFlag(id string) {
	t, err := h.enter(id)
	if err == nil {
		defer h.leave(t)
		err = t.apply(func(game *cr.Game, now time.Duration) (cr.Ruling, error) {
			if outcome := game.Outcome(); outcome.Over() {
				return outcome, nil
			}
			return game.CheckFlag(nil, now)
		})
	}
	if err != nil {
		log.Printf("game %s: %v", id, err)
		time.AfterFunc(time.Second, func() { h.checkFlag(id) })
	}
}

// watch returns a channel that is signalled after each event, and a function that ends that.
func (t *table) watch() (<-chan struct{}, func()) {
	changed := make(chan struct{}, 1)
	t.mu.Lock()
	defer t.mu.Unlock()
	t.watchers[changed] = true
	return changed, func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		delete(t.watchers, changed)
	}
}
