package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"time"

	cr "example.org/chessrules.git/bindings/go"
	"example.org/chessrules.git/examples/server/websocket"
)

const (
	pingInterval    = time.Second
	maxUnanswered   = 8 // Pings, after which a socket is taken for dead.
	refreshInterval = 15 * time.Second
)

// A stream is a way to keep sending the state to one client. Its functions say whether he is still there.
type stream struct {
	seat     cr.Color // What the state says.
	isPlayer bool
	language cr.Language
	send     func(state []byte) bool
	ping     func() bool
}

// follow sends the state at once, after each event, when the time stops or starts, and now and then to
// keep the connection open and the client's clocks true.
func (s stream) follow(ctx context.Context, g *liveGame) error {
	changed, leave := g.audience.join(s.isPlayer)
	defer leave()
	ticks := time.NewTicker(pingInterval)
	defer ticks.Stop()
	var sent stateKey
	var sentAt time.Time
	for due := true; ; {
		if key := g.stateKey(); key != sent || time.Since(sentAt) >= refreshInterval {
			state, err := g.state(s.seat, s.language)
			if err != nil || !s.send(state) {
				return err
			}
			sent, sentAt = key, time.Now()
		}
		if due && !s.ping() {
			return nil
		}
		select {
		case <-changed:
			due = false
		case <-ticks.C:
			due = true
		case <-ctx.Done():
			return nil
		}
	}
}

// getEvents sends the state as server-sent events.
func getEvents(g *liveGame, w http.ResponseWriter, r *http.Request) error {
	connection := r.Context().Value(connectionKey{}).(net.Conn)
	w.Header().Set("Content-Type", "text/event-stream")
	return stream{
		seat:     cr.NoColor,
		isPlayer: seatOf(g, r) != cr.NoColor,
		language: languageOf(r),
		send: func(state []byte) bool {
			connection.SetWriteDeadline(time.Now().Add(2 * clientTimeout))
			_, err := fmt.Fprintf(w, "data: %s\n\n", state)
			w.(http.Flusher).Flush()
			return err == nil
		},
		ping: func() bool { return true },
	}.follow(r.Context(), g)
}

// getSocket sends the state over a WebSocket, of which a browser allows far more than its six other
// connections to a server. A player's socket also shows that he is there, and measures his lag.
func getSocket(g *liveGame, w http.ResponseWriter, r *http.Request) error {
	if !websocket.Requested(r) {
		return errBadRequest.because("this route takes a WebSocket")
	}
	socket, err := websocket.Accept(w, r)
	if err != nil {
		return err
	}
	defer socket.Close()
	seat, language, err := greeting(g, socket)
	if err == nil {
		err = followSocket(r.Context(), g, socket, seat, language)
	}
	if err != nil {
		refusal, _ := json.Marshal(refusalFor(r, err).body(language))
		socket.Send(refusal)
	}
	return nil
}

// greeting reads a socket's first message. A browser cannot put the secret in a header, and in the
// address it would end up in logs.
func greeting(g *liveGame, socket *websocket.Conn) (cr.Color, cr.Language, error) {
	defer time.AfterFunc(clientTimeout, socket.Close).Stop()
	var hello struct{ Secret, Language string }
	message, err := socket.Receive()
	if err != nil || json.Unmarshal(message, &hello) != nil {
		return cr.NoColor, cr.LanguageEnglish, errBadRequest
	}
	seat := g.seat(hello.Secret)
	if seat == cr.NoColor && hello.Secret != "" {
		err = errWrongSecret
	}
	return seat, languageFor(hello.Language), err
}

func followSocket(ctx context.Context, g *liveGame, socket *websocket.Conn, seat cr.Color, language cr.Language) error {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	if seat != cr.NoColor {
		defer g.connect(seat)()
	}
	// A pong says nothing but that it has come. It answers the oldest ping, whose instant is kept here.
	unanswered := make(chan time.Duration, maxUnanswered)
	go func() {
		defer hangUp()
		for {
			if _, err := socket.Receive(); err != nil {
				return
			}
			if len(unanswered) == 0 {
				continue
			}
			if pinged := <-unanswered; seat != cr.NoColor {
				g.noteRoundTrip(seat, g.now()-pinged)
			}
		}
	}()
	return stream{
		seat:     seat,
		isPlayer: seat != cr.NoColor,
		language: language,
		send:     func(state []byte) bool { return socket.Send(state) == nil },
		ping: func() bool {
			if len(unanswered) == maxUnanswered {
				return false
			}
			unanswered <- g.now()
			return socket.Send([]byte("ping")) == nil
		},
	}.follow(ctx, g)
}
