package main

import (
	"sync"
	"time"
)

// lease is how long the time runs on after the store last showed that it can take a move.
const lease = 300 * time.Millisecond

// An uptime is the time by which the games are played: how long servers have been able to take moves
// on this database. It runs only while it is renewed. So it stands still while no server runs, the
// process is frozen, or the disk hangs or fails, and setting the wall clock does not move it.
type uptime struct {
	mu      sync.Mutex
	base    time.Duration // Its value when it was last renewed or stopped.
	renewed time.Time     // Zero while it is stopped.
	starts  int           // How often it has started after standing still.
}

func (u *uptime) now() time.Duration {
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.at(time.Now())
}

func (u *uptime) at(instant time.Time) time.Duration {
	if u.renewed.IsZero() {
		return u.base
	}
	if elapsed := instant.Sub(u.renewed); elapsed < lease {
		return u.base + elapsed
	}
	return u.base + lease
}

// status says whether the time stands still, and gives a number that changes whenever it starts
// again, even if nobody saw it stand.
func (u *uptime) status() (stalled bool, starts int) {
	u.mu.Lock()
	defer u.mu.Unlock()
	return time.Since(u.renewed) > lease, u.starts
}

func (u *uptime) renew() {
	u.mu.Lock()
	defer u.mu.Unlock()
	instant := time.Now()
	if instant.Sub(u.renewed) > lease {
		u.starts++
	}
	u.base, u.renewed = u.at(instant), instant
}

func (u *uptime) stop() {
	u.mu.Lock()
	defer u.mu.Unlock()
	u.base, u.renewed = u.at(time.Now()), time.Time{}
}
