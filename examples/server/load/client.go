package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"math/rand"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"time"

	"example.org/chessrules.git/examples/server/websocket"
)

type state struct {
	Version      int
	Turn         string
	Allowed      []string
	White, Black struct {
		RemainingMS time.Duration `json:"remaining_ms"`
	}
}

func (s state) remaining(color string) time.Duration {
	if color == "white" {
		return s.White.RemainingMS * time.Millisecond
	}
	return s.Black.RemainingMS * time.Millisecond
}

// A game has one connection for its moves, and a stream for each player.
type game struct {
	url     string
	secrets map[string]string
	client  *http.Client
	random  *rand.Rand
	state   state
	streams []*stream
	waits   []time.Duration
}

func newGame(seed int64) *game {
	return &game{client: &http.Client{Transport: &http.Transport{}}, random: rand.New(rand.NewSource(seed))}
}

func (g *game) request(method, url, secret, body string) (*http.Response, error) {
	request, err := http.NewRequest(method, url, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Authorization", "Bearer "+secret)
	return g.client.Do(request)
}

func (g *game) send(method, url, secret, body string, reply any) error {
	response, err := g.request(method, url, secret, body)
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

func (g *game) open(server, control, settings string) error {
	if !*online {
		settings = ""
	}
	if err := g.send("POST", server+"games", "", `{"time_control": "`+control+`"`+settings+`}`, &g.secrets); err != nil {
		return err
	}
	g.url = server + "games/" + g.secrets["id"]
	for _, seat := range []string{"white", "black"} {
		stream, err := g.listen(g.secrets[seat])
		if err != nil {
			return err
		}
		g.streams = append(g.streams, stream)
	}
	return g.send("GET", g.url, g.secrets["white"], "", &g.state)
}

// move plays a random move. It returns once that is acknowledged and both players have been sent it.
func (g *game) move() error {
	body := `{"action": "move", "move": "` + g.state.Allowed[g.random.Intn(len(g.state.Allowed))] + `"}`
	if err := g.send("POST", g.url, g.secrets[g.state.Turn], body, &g.state); err != nil {
		return err
	}
	for _, stream := range g.streams {
		if err := stream.await(g.state.Version); err != nil {
			return err
		}
	}
	return nil
}

// A stream is a socket or an event stream that is read all the time.
type stream struct {
	versions chan int // It holds the latest one that has not been looked at.
	err      error    // Why the channel is closed.
}

var versionField = regexp.MustCompile(`^(?:data: )?\{"version":(\d+)`)

func (g *game) listen(secret string) (*stream, error) {
	dial := g.dialEvents
	if *online {
		dial = g.dialSocket
	}
	receive, err := dial(secret)
	if err != nil {
		return nil, err
	}
	s := &stream{versions: make(chan int, 1)}
	go func() {
		defer close(s.versions)
		for s.err == nil {
			var message []byte
			message, s.err = receive()
			if found := versionField.FindSubmatch(message); found != nil {
				version, _ := strconv.Atoi(string(found[1]))
				select {
				case <-s.versions:
				default:
				}
				s.versions <- version
			}
		}
	}()
	return s, nil
}

func (s *stream) await(wanted int) error {
	for version := range s.versions {
		if version >= wanted {
			return nil
		}
	}
	return s.err
}

func (g *game) dialEvents(secret string) (receive func() ([]byte, error), err error) {
	response, err := g.request("GET", g.url+"/events", secret, "")
	if err != nil {
		return nil, err
	}
	lines := bufio.NewReader(response.Body)
	return func() ([]byte, error) { return lines.ReadBytes('\n') }, nil
}

func (g *game) dialSocket(secret string) (receive func() ([]byte, error), err error) {
	socket, err := websocket.Dial(g.url + "/socket")
	if err != nil {
		return nil, err
	}
	return func() ([]byte, error) {
		message, err := socket.Receive()
		if string(message) == "ping" {
			err = socket.Send([]byte("pong"))
		}
		return message, err
	}, socket.Send([]byte(`{"secret": "` + secret + `"}`))
}
