package main

import (
	"log"
	"sync"
)

// A hall holds the games that are in use or have a clock running. The rest are only in the store.
type hall struct {
	store *store

	mu     sync.Mutex
	tables map[string]*table
}

// openHall takes up the games that were running when the server stopped.
func openHall(store *store) (*hall, error) {
	h := &hall{store: store, tables: map[string]*table{}}
	running, err := store.read("SELECT id FROM games WHERE running")
	if err != nil {
		return nil, err
	}
	var loaded []*table
	for _, row := range running {
		if t, err := h.enter(row[0].(string)); err != nil {
			log.Printf("game %s: %v", row[0], err)
		} else {
			loaded = append(loaded, t)
		}
	}
	store.start()
	for _, t := range loaded {
		t.mu.Lock()
		t.watchFlag()
		t.mu.Unlock()
		h.leave(t)
	}
	return h, nil
}

// enter returns the table of a game, which stays in memory until the caller leaves it.
func (h *hall) enter(id string) (*table, error) {
	h.mu.Lock()
	t := h.tables[id]
	if t == nil {
		t = &table{hall: h, id: id, watchers: map[chan struct{}]bool{}}
		h.tables[id] = t
	}
	t.visitors++
	h.mu.Unlock()

	if err := t.load(); err != nil {
		h.leave(t)
		return nil, err
	}
	return t, nil
}

func (h *hall) leave(t *table) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if t.visitors--; t.visitors == 0 && t.flag == nil {
		t.game.Close()
		delete(h.tables, t.id)
	}
}

// noteUptime stores the time, so that a restart gives back little of what a player has used.
func (h *hall) noteUptime() {
	h.mu.Lock()
	busy := len(h.tables) > 0
	h.mu.Unlock()
	if !busy {
		return
	}
	if err := h.store.write(""); err != nil {
		log.Printf("uptime: %v", err)
	}
}
