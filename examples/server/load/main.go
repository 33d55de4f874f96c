// Load measures the server with many simultaneous games. It starts the server itself, on loopback
// and a new database, and stops it afterwards.
package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"log"
	"math/rand"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"sort"
	"strconv"
	"time"
)

var (
	games = flag.Int("games", 1000, "how many games are played at once")
	plies = flag.Int("plies", 20, "how many plies of each game are played in each phase")
	pace  = flag.Duration("pace", time.Second, "the time between a game's plies in the first phase")
)

type state struct {
	Version int
	Turn    string
	Allowed []string
}

// A game has one connection for its moves, and an event stream for each player.
type game struct {
	url     string
	secrets map[string]string
	client  *http.Client
	random  *rand.Rand
	state   state
	streams []*bufio.Reader
	waits   []time.Duration
}

func (g *game) send(method, url, secret, body string, reply any) error {
	request, err := http.NewRequest(method, url, bytes.NewReader([]byte(body)))
	if err != nil {
		return err
	}
	request.Header.Set("Authorization", "Bearer "+secret)
	response, err := g.client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode >= 300 {
		return fmt.Errorf("%s: %s %s %v", url, response.Status, text, err)
	}
	return json.Unmarshal(text, reply)
}

func (g *game) open(server string) error {
	if err := g.send("POST", server+"games", "", `{"time_control": "15+10"}`, &g.secrets); err != nil {
		return err
	}
	g.url = server + "games/" + g.secrets["id"]
	for range [2]struct{}{} {
		response, err := g.client.Get(g.url + "/events")
		if err != nil {
			return err
		}
		g.streams = append(g.streams, bufio.NewReader(response.Body))
	}
	return g.send("GET", g.url, g.secrets["white"], "", &g.state)
}

// move plays a random move. It returns once that is acknowledged and both players have been sent it.
func (g *game) move() error {
	body := `{"action": "move", "move": "` + g.state.Allowed[g.random.Intn(len(g.state.Allowed))] + `"}`
	if err := g.send("POST", g.url, g.secrets[g.state.Turn], body, &g.state); err != nil {
		return err
	}
	news := []byte(`"version":` + strconv.Itoa(g.state.Version) + `,`)
	for _, stream := range g.streams {
		for heard := false; !heard; {
			line, err := stream.ReadBytes('\n')
			if err != nil {
				return err
			}
			heard = bytes.Contains(line, news)
		}
	}
	return nil
}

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
	sort.Slice(waits, func(i, j int) bool { return waits[i] < waits[j] })
	percentile := func(n int) float64 { return waits[len(waits)*n/100].Seconds() * 1000 }
	fmt.Printf("| %s | %d | %.0f | %.1f ms | %.1f ms | %s |\n", name, len(waits),
		float64(len(waits))/elapsed.Seconds(), percentile(50), percentile(99), peakMemory(server))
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

func measure(program string) error {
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
	var url string
	if _, err := fmt.Fscanf(output, "Serving %s", &url); err != nil {
		return fmt.Errorf("the server did not start: %w", err)
	}

	all := make([]*game, *games)
	limit := 5*time.Minute + time.Duration(*plies)**pace // on every connection, and so on the run
	for i := range all {
		client := &http.Client{Transport: &http.Transport{}, Timeout: limit}
		all[i] = &game{client: client, random: rand.New(rand.NewSource(int64(i)))}
	}
	if err := each(all, func(g *game) error { return g.open(url) }); err != nil {
		return err
	}
	fmt.Printf("| %d games | Moves | Moves a second | Median | p99 | Server's peak memory |\n", *games)
	fmt.Println("|---|--:|--:|--:|--:|--:|")
	if err := phase(fmt.Sprint("A move every ", *pace), all, *pace, server.Process.Pid); err != nil {
		return err
	}
	return phase("No pause", all, 0, server.Process.Pid)
}

func main() {
	flag.Parse()
	if flag.NArg() != 1 || *games < 1 {
		log.Fatal("usage: load [-games N] [-plies N] [-pace TIME] SERVER-PROGRAM")
	}
	if err := measure(flag.Arg(0)); err != nil {
		log.Fatal(err)
	}
}
