package main

import (
	"log"
	"sync"
	"time"
)

// A gameCache holds the games that are in use or have a deadline. The rest are only in the store.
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
	for _, row := range running {
		g, err := c.acquire(row[0].(string))
		if err != nil {
			log.Printf("game %s: %v", row[0], err)
			continue
		}
		for _, color := range colors {
			g.expectBack(color) // The players' sockets ended with the last server.
		}
		c.release(g)
	}
	store.start()
	return c, nil
}

// acquire returns a game, which stays in memory until the caller releases it.
func (c *gameCache) acquire(id string) (*liveGame, error) {
	c.mu.Lock()
	g := c.games[id]
	if g == nil {
		g = &liveGame{cache: c, id: id}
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
	g.refs--
	if g.refs > 0 || g.timer != nil {
		return
	}
	if g.game != nil {
		g.game.Close()
	}
	delete(c.games, g.id)
}

// insist does something to a game on the server's own behalf, and tries again until that is stored.
func (c *gameCache) insist(id string, do func(*liveGame) error) {
	g, err := c.acquire(id)
	if err == nil {
		err = do(g)
		c.release(g)
	}
	if err != nil {
		log.Printf("game %s: %v", id, err)
		time.AfterFunc(time.Second, func() { c.insist(id, do) })
	}
}

// noteUptime stores the time, so that a restart gives back little of what a player has used, and so
// that a failing disk is noticed before anybody needs it.
func (c *gameCache) noteUptime() {
	c.mu.Lock()
	busy := len(c.games) > 0
	c.mu.Unlock()
	if busy {
		c.store.write("") // The store logs a failure.
	}
}
