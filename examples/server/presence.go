package main

import (
	"sort"
	"time"

	cr "example.org/chessrules.git/bindings/go"
)

const (
	// reconnectTime is how long a player may be without a socket before the game is told that he has
	// left. Reloading the page takes less.
	reconnectTime = 2 * time.Second
	lagSamples    = 5
)

// connections are what the server knows of the network between it and one player.
type connections struct {
	sockets    int
	roundTrips []time.Duration // Of the latest pings.
}

// lag is the median round trip. A turn takes one: the opponent's move goes out, and the reply comes in.
func (c connections) lag() time.Duration {
	if len(c.roundTrips) == 0 {
		return 0
	}
	sorted := append([]time.Duration(nil), c.roundTrips...)
	sort.Slice(sorted, func(i, j int) bool { return sorted[i] < sorted[j] })
	return sorted[len(sorted)/2]
}

func (g *liveGame) noteRoundTrip(seat cr.Color, roundTrip time.Duration) {
	g.mu.Lock()
	defer g.mu.Unlock()
	c := &g.connections[seat]
	c.roundTrips = append(c.roundTrips, roundTrip)
	if len(c.roundTrips) > lagSamples {
		c.roundTrips = c.roundTrips[1:]
	}
}

// lag is what a move from this seat is reported with. The library decides how much of it to credit.
func (g *liveGame) lag(seat cr.Color) time.Duration {
	if g.settings.LagMaxMS == 0 {
		return 0
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.connections[seat].lag()
}

// addSockets counts a seat's sockets in or out, and returns how many it has.
func (g *liveGame) addSockets(seat cr.Color, change int) int {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.connections[seat].sockets += change
	return g.connections[seat].sockets
}

func (g *liveGame) connected(seat cr.Color) bool { return g.addSockets(seat, 0) > 0 }

// connect notes a player's socket, until the function that it returns is called.
func (g *liveGame) connect(seat cr.Color) (disconnect func()) {
	g.addSockets(seat, 1)
	g.cache.insist(g.id, func(g *liveGame) error { return g.reportPresence(seat) })
	return func() {
		if g.addSockets(seat, -1) == 0 {
			g.expectBack(seat)
		}
	}
}

// expectBack has a player reported as gone, unless he soon opens a socket. A client that never has
// one is never expected, except after a restart.
func (g *liveGame) expectBack(seat cr.Color) {
	if g.settings.AbsenceMS > 0 {
		time.AfterFunc(reconnectTime, func() {
			g.cache.insist(g.id, func(g *liveGame) error { return g.reportPresence(seat) })
		})
	}
}

// reportPresence tells the game whether a player has a socket. It starts a game that waits for its
// players once both have one.
func (g *liveGame) reportPresence(seat cr.Color) error {
	return g.apply(func(game *cr.Game, now time.Duration) (err error) {
		here, away := g.connected(seat), game.PlayerState(seat).Away
		switch {
		case game.Outcome().Over():
		case !started(game):
			if here && g.connected(seat.Opponent()) {
				_, err = game.Start(now)
			}
		case here && away:
			_, err = game.Arrive(seat, now)
		case !here && !away && g.settings.AbsenceMS > 0:
			_, err = game.Leave(seat, now)
		}
		return err
	})
}

// reportPoll brings back a player who is away, but has asked for the state with his secret.
func (g *liveGame) reportPoll(seat cr.Color) error {
	if g.settings.AbsenceMS == 0 {
		return nil
	}
	return g.apply(func(game *cr.Game, now time.Duration) (err error) {
		if game.PlayerState(seat).Away && !game.Outcome().Over() {
			_, err = game.Arrive(seat, now)
		}
		return err
	})
}
