package main

import (
	"bufio"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"example.org/chessrules.git/examples/server/sqlite"
	"example.org/chessrules.git/examples/server/websocket"
)

// The tests start this very program as the server, so that it can be killed.
func TestMain(m *testing.M) {
	if os.Getenv("CHESSRULES_TEST_SERVER") != "" {
		main()
		return
	}
	flag.Set("test.parallel", "8") // Most of these tests only wait.
	os.Exit(m.Run())
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %#v, want %#v", what, got, want)
	}
}

func contains(t *testing.T, got, part string) {
	t.Helper()
	if !strings.Contains(got, part) {
		t.Errorf("%q lacks %q", got, part)
	}
}

func between(t *testing.T, what string, got, low, high int64) {
	t.Helper()
	if got < low || got > high {
		t.Errorf("%s: got %d, want from %d to %d", what, got, low, high)
	}
}

// database makes a database from SQL.
func database(t *testing.T, sql string) string {
	path := filepath.Join(t.TempDir(), "games.db")
	db := must(sqlite.Open(path))
	defer db.Close()
	if err := db.Script(sql); err != nil {
		t.Fatal(err)
	}
	return path
}

type server struct {
	t         *testing.T
	url, path string
	env       []string
	process   *exec.Cmd
	log       strings.Builder
}

func command(address, path string) *exec.Cmd {
	process := exec.Command(os.Args[0], "-listen", address, "-db", path)
	process.Env = append(os.Environ(), "CHESSRULES_TEST_SERVER=1", "GORACE=atexit_sleep_ms=0")
	return process
}

func start(t *testing.T, path string, env ...string) *server {
	s := &server{t: t, path: path, env: env, url: "http://127.0.0.1:0/"}
	s.restart()
	t.Cleanup(func() {
		s.stop(os.Kill)
		if strings.Contains(s.log.String(), "DATA RACE") || strings.Contains(s.log.String(), "panic") {
			t.Fail()
		}
		if t.Failed() {
			t.Logf("the server's log:\n%s", &s.log)
		}
	})
	return s
}

func (s *server) restart() {
	s.process = command(strings.Split(s.url, "/")[2], s.path)
	s.process.Env = append(s.process.Env, s.env...)
	s.process.Stderr = &s.log
	output := must(s.process.StdoutPipe())
	must(0, s.process.Start())
	if _, err := fmt.Fscanf(output, "Serving %s", &s.url); err != nil {
		s.process.Wait()
		s.t.Fatalf("the server did not start: %s", s.log.String())
	}
}

func (s *server) stop(signal os.Signal) error {
	s.process.Process.Signal(signal)
	return s.process.Wait()
}

// An answer is a reply as a client sees it. It shares no type with the server, so that it pins the
// names of the fields.
type answer struct {
	status int
	body   string

	Error, Message, Seat, FEN, Turn, Running, Result, Ending, Decision, Category string
	SAN, Notation, Moves, Allowed, Premoves                                      []string
	Version                                                                      int
	Waiting, Stalled                                                             bool
	CanClaim                                                                     bool     `json:"can_claim"`
	ClaimMoves                                                                   []string `json:"claim_moves"`
	White, Black                                                                 struct {
		Name             string
		Offered, Berserk bool
		MayAbort         bool     `json:"may_abort"`
		MayBerserk       bool     `json:"may_berserk"`
		RemainingMS      int64    `json:"remaining_ms"`
		FirstMoveLeftMS  int64    `json:"first_move_left_ms"`
		AbsenceLeftMS    int64    `json:"absence_left_ms"`
		LagMS            int64    `json:"lag_ms"`
		RatingChange     *float64 `json:"rating_change"`
		NotRated         string   `json:"not_rated"`
	}
}

var client = &http.Client{Timeout: 2 * time.Minute, Transport: &http.Transport{DisableKeepAlives: true}}

func send(method, url, body string, headers ...string) (a answer, err error) {
	request := must(http.NewRequest(method, url, strings.NewReader(body)))
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := client.Do(request)
	if err != nil {
		return a, err
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	json.Unmarshal(text, &a) // Not every reply is a state.
	a.status, a.body = response.StatusCode, string(text)
	return a, err
}

type match struct {
	t                *testing.T
	url              string
	ID, White, Black string
}

// create makes a game. Each setting is a member of the request, such as `"absence_ms": 500`.
func (s *server) create(control string, settings ...string) match {
	members := strings.Join(append(settings, `"time_control": "`+control+`"`), ", ")
	created := must(send("POST", s.url+"games", `{`+members+`,
		"white": {"name": "Клуб \"Север\"", "rating": 1600}, "black": {"name": "Team South", "rating": 1800}}`))
	equal(s.t, created.body, created.status, http.StatusCreated)
	m := match{t: s.t}
	must(0, json.Unmarshal([]byte(created.body), &m))
	m.url = s.url + "games/" + m.ID
	return m
}

func (m match) try(secret, action, move string) (answer, error) {
	return send("POST", m.url, fmt.Sprintf(`{"action": %q, "move": %q}`, action, move), "Authorization", "Bearer "+secret)
}

func (m match) act(secret, action, move string) answer { return must(m.try(secret, action, move)) }

func (m match) state() answer { return must(send("GET", m.url, "")) }

func (m match) onMove(state answer) string {
	return map[string]string{"white": m.White, "black": m.Black}[state.Turn]
}

func (m match) play(moves string) answer {
	m.t.Helper()
	state := m.state()
	for _, move := range strings.Fields(moves) {
		if state = m.act(m.onMove(state), "move", move); state.status != http.StatusOK {
			m.t.Fatalf("%s: %s", move, state.body)
		}
	}
	return state
}

// await asks for the state until it meets a condition.
func (m match) await(what string, condition func(answer) bool) answer {
	m.t.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(20 * time.Millisecond) {
		if state := m.state(); condition(state) {
			return state
		} else if time.Now().After(deadline) {
			m.t.Fatalf("waited in vain for %s: %s", what, state.body)
		}
	}
}

func (m match) awaitEnd() answer {
	m.t.Helper()
	return m.await("the end", func(a answer) bool { return a.Ending != "none" })
}

// connect opens a socket and answers each ping after a delay, or for a negative one never.
func (m match) connect(secret string, delay time.Duration) *websocket.Conn {
	socket := must(websocket.Dial(m.url + "/socket"))
	m.t.Cleanup(socket.Close)
	must(0, socket.Send([]byte(`{"secret": "`+secret+`"}`)))
	must(socket.Receive())
	go func() {
		for message, err := socket.Receive(); err == nil; message, err = socket.Receive() {
			if string(message) == "ping" && delay >= 0 {
				time.AfterFunc(delay, func() { socket.Send([]byte("pong")) })
			}
		}
	}()
	return socket
}

// watch returns a function that waits for the next state on the game's event stream.
func (m match) watch() func() answer {
	response := must(client.Get(m.url + "/events"))
	m.t.Cleanup(func() { response.Body.Close() })
	lines := bufio.NewReader(response.Body)
	return func() (a answer) {
		line := must(lines.ReadString('\n'))
		must(lines.ReadString('\n'))
		must(0, json.Unmarshal([]byte(strings.TrimPrefix(line, "data: ")), &a))
		return a
	}
}
