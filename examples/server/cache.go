package main

import (
	"log"
	"sync"
)

// A gameCache holds the games that are in use or have a clock running. The rest are only in the store.
type gameCache struct {
	store *store

	mu    sync.Mutex
	games map[string]*liveGame
}

// openGameCache takes up the games that were running when the server stopped.
func openGameCache(store *store) (*gameCache, error) {
	c := &gameCache{store: store, games: map[string]*liveGame{}}
	running, err := store.read("SELECT id FROM games WHERE running")
	if err != nil {
		return nil, err
	}
	var loaded []*liveGame
	for _, row := range running {
		if g, err := c.acquire(row[0].(string)); err != nil {
			log.Printf("game %s: %v", row[0], err)
		} else {
			loaded = append(loaded, g)
		}
	}
	store.start()
	for _, g := range loaded {
		g.mu.Lock()
		g.setTimer()
		g.mu.Unlock()
		c.release(g)
	}
	return c, nil
}

// acquire returns a game, which stays in memory until the caller releases it.
func (c *gameCache) acquire(id string) (*liveGame, error) {
	c.mu.Lock()
	g := c.games[id]
	if g == nil {
		g = &liveGame{cache: c, id: id, watchers: map[chan struct{}]bool{}}
		c.games[id] = g
	}
	g.refs++
	c.mu.Unlock()

	if err := g.load(); err != nil {
		c.release(g)
		return nil, err
	}
	return g, nil
}

func (c *gameCache) release(g *liveGame) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if g.refs--; g.refs == 0 && g.timer == nil {
		g.game.Close()
		delete(c.games, g.id)
	}
}

// noteUptime stores the time, so that a restart gives back little of what a player has used.
func (c *gameCache) noteUptime() {
	c.mu.Lock()
	busy := len(c.games) > 0
	c.mu.Unlock()
	if !busy {
		return
	}
	if err := c.store.write(""); err != nil {
		log.Printf("uptime: %v", err)
	}
}
