package main

import (
	"sync"
	"time"
)

// burst is how many spectators are woken in a millisecond. Woken all at once, thousands would keep the
// processors from the next move while its player's clock runs.
const burst = 16

// A watcher is signalled when the game has changed since it last looked.
type watcher chan struct{}

// An audience is the open streams of one game.
type audience struct {
	mu                  sync.Mutex
	players, spectators []watcher // In order of arrival. No element is ever overwritten.
	waking              bool      // wakeTheRest is running.
	behind              bool      // It has yet to begin on the last event.
}

// join returns a new watcher, and a function that removes it.
func (a *audience) join(isPlayer bool) (watcher, func()) {
	list := &a.spectators
	if isPlayer {
		list = &a.players
	}
	joined := make(watcher, 1)
	a.mu.Lock()
	defer a.mu.Unlock()
	*list = append(*list, joined)
	return joined, func() {
		a.mu.Lock()
		defer a.mu.Unlock()
		var others []watcher
		for _, w := range *list {
			if w != joined {
				others = append(others, w)
			}
		}
		*list = others
	}
}

// notify wakes the players and the first spectators now, and the rest soon.
func (a *audience) notify() {
	a.mu.Lock()
	defer a.mu.Unlock()
	wake(a.players)
	first, rest := splitBurst(a.spectators)
	wake(first)
	a.behind = len(rest) > 0
	if a.behind && !a.waking {
		a.waking = true
		go a.wakeTheRest()
	}
}

func (a *audience) wakeTheRest() {
	for {
		a.mu.Lock()
		again, rest := a.behind, a.spectators
		a.waking, a.behind = again, false
		a.mu.Unlock()
		if !again {
			return
		}
		for len(rest) > 0 {
			time.Sleep(time.Millisecond)
			var next []watcher
			next, rest = splitBurst(rest)
			wake(next)
		}
	}
}

func splitBurst(all []watcher) (first, rest []watcher) {
	if len(all) <= burst {
		return all, nil
	}
	return all[:burst], all[burst:]
}

func wake(watchers []watcher) {
	for _, w := range watchers {
		select {
		case w <- struct{}{}:
		default: // It has yet to fetch the state, and will get this one.
		}
	}
}
