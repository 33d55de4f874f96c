// Load measures the server with many simultaneous games, and then with many spectators of one. It
// starts the server itself, on loopback and a new database, and stops it afterwards.
package main

import (
	"flag"
	"fmt"
	"log"
	"math/rand"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"sort"
	"time"
)

var (
	games      = flag.Int("games", 1000, "how many games are played at once")
	spectators = flag.Int("spectators", 2000, "how many watch the last game")
	plies      = flag.Int("plies", 20, "how many plies of each game are played in each phase")
	pace       = flag.Duration("pace", time.Second, "the time between a game's plies in the first phase")
	online     = flag.Bool("online", true, "use sockets and the online settings; if false, only what 1.0 had")
)

// play counts each wait from when the move was due, so that falling behind the pace shows in it.
func (g *game) play(pace time.Duration) error {
	due := time.Now().Add(time.Duration(g.random.Float64() * float64(pace)))
	for g.waits = nil; len(g.waits) < *plies && len(g.state.Allowed) > 0; due = due.Add(pace) {
		if time.Sleep(time.Until(due)); pace == 0 {
			due = time.Now()
		}
		if err := g.move(); err != nil {
			return err
		}
		g.waits = append(g.waits, time.Since(due))
	}
	return nil
}

func each(all []*game, do func(*game) error) (err error) {
	results := make(chan error)
	for _, g := range all {
		go func(g *game) { results <- do(g) }(g)
	}
	for range all {
		if result := <-results; err == nil {
			err = result
		}
	}
	return err
}

// percentile is in milliseconds.
func percentile(times []time.Duration, n int) float64 {
	sort.Slice(times, func(i, j int) bool { return times[i] < times[j] })
	return times[len(times)*n/100].Seconds() * 1000
}

func phase(name string, all []*game, pace time.Duration, server int) error {
	start := time.Now()
	if err := each(all, func(g *game) error { return g.play(pace) }); err != nil {
		return err
	}
	elapsed := time.Since(start)
	var waits []time.Duration
	for _, g := range all {
		waits = append(waits, g.waits...)
	}
	if len(waits) == 0 {
		return fmt.Errorf("%s: no move was played", name)
	}
	fmt.Printf("| %s | %d | %.0f | %.1f ms | %.1f ms | %s |\n", name, len(waits),
		float64(len(waits))/elapsed.Seconds(), percentile(waits, 50), percentile(waits, 99), peakMemory(server))
	return nil
}

func peakMemory(process int) string {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", process))
	var kilobytes int
	if _, err := fmt.Sscanf(string(regexp.MustCompile(`VmHWM:.*`).Find(status)), "VmHWM: %d", &kilobytes); err != nil {
		return "unknown"
	}
	return fmt.Sprintf("%d MiB", kilobytes/1024)
}

func measureGames(url string, server int) error {
	all := make([]*game, *games)
	for i := range all {
		all[i] = newGame(int64(i))
	}
	const settings = `, "lag_gain_ms": 500, "lag_max_ms": 2000, "first_move_ms": 60000, "absence_ms": 60000`
	if err := each(all, func(g *game) error { return g.open(url, "15+10", settings) }); err != nil {
		return err
	}
	fmt.Printf("| %d games | Moves | Moves a second | Median | p99 | Server's peak memory |\n", *games)
	fmt.Println("|---|--:|--:|--:|--:|--:|")
	if err := phase(fmt.Sprint("A move every ", *pace), all, *pace, server); err != nil {
		return err
	}
	return phase("No pause", all, 0, server)
}

// watchedGame finds what a move costs its player beyond his own thinking. Black answers at once, while
// the spectators are still being told, and White after up to a fifth of the pace.
func watchedGame(url string, spectators int) error {
	g := newGame(0)
	// With no lag allowance, which would hide the cost.
	if err := g.open(url, "15+0", `, "first_move_ms": 600000, "absence_ms": 60000`); err != nil {
		return err
	}
	audience := make([]*stream, spectators)
	for i := range audience {
		var err error
		if audience[i], err = g.listen(""); err != nil {
			return err
		}
	}
	var charges []time.Duration
	left := map[string]time.Duration{} // After each side's last move.
	for ply := 0; ply < 2+5**plies && len(g.state.Allowed) > 0; ply++ {
		mover, began := g.state.Turn, time.Now()
		if mover == "white" {
			time.Sleep(time.Duration(rand.Float64() * float64(*pace) / 5))
		}
		thought := time.Since(began)
		if err := g.move(); err != nil {
			return err
		}
		if ply >= 2 { // No clock runs for a side's first move.
			charges = append(charges, left[mover]-g.state.remaining(mover)-thought)
		}
		left[mover] = g.state.remaining(mover)
	}
	ended := time.Now()
	for _, spectator := range audience {
		if err := spectator.await(g.state.Version); err != nil {
			return err
		}
	}
	fmt.Printf("| %d | %d | %.1f ms | %.1f ms | %d ms |\n", spectators, len(charges),
		percentile(charges, 50), percentile(charges, 95), time.Since(ended).Milliseconds())
	return nil
}

func measureSpectators(url string, _ int) error {
	fmt.Println("\n| Spectators | Moves | Median charge | p95 | The last of them hears after |")
	fmt.Println("|--:|--:|--:|--:|--:|")
	if err := watchedGame(url, 0); err != nil {
		return err
	}
	return watchedGame(url, *spectators)
}

// withServer takes a measurement on a server of its own.
func withServer(program string, measure func(url string, process int) error) error {
	// Beside the program, since the usual temporary folder may be in memory, where a flush is free.
	folder, err := os.MkdirTemp(filepath.Dir(program), "load")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	server := exec.Command(program, "-listen", "127.0.0.1:0", "-db", filepath.Join(folder, "games.db"))
	server.Stderr = os.Stderr
	output, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		return err
	}
	defer server.Wait()
	defer server.Process.Kill()
	// Killing the server ends whatever waits for it.
	limit := 5*time.Minute + time.Duration(*plies)**pace
	defer time.AfterFunc(limit, func() { server.Process.Kill() }).Stop()
	var url string
	if _, err := fmt.Fscanf(output, "Serving %s", &url); err != nil {
		return fmt.Errorf("the server did not start: %w", err)
	}
	return measure(url, server.Process.Pid)
}

func main() {
	flag.Parse()
	if flag.NArg() != 1 || *games < 1 || *plies < 1 || *spectators < 0 {
		log.Fatal("usage: load [-games N] [-spectators N] [-plies N] [-pace TIME] [-online=false] SERVER-PROGRAM")
	}
	for _, measure := range []func(string, int) error{measureGames, measureSpectators} {
		if err := withServer(flag.Arg(0), measure); err != nil {
			log.Fatal(err)
		}
	}
}
