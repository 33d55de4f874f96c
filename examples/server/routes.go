package main

import (
	"bytes"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"
	"unicode/utf8"

	cr "example.org/chessrules.git/bindings/go"
)

const maxBodySize = 4096

//go:embed page
var page embed.FS

type connectionKey struct{}

func routes(c *gameCache) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", "default-src 'self'; frame-ancestors 'none'")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store")
		if err := route(c, w, r); err != nil {
			reason := refusalFor(r, err)
			reply(w, reason.status, reason.body(languageOf(r)))
		}
	})
}

var gameRoutes = map[string]func(*liveGame, http.ResponseWriter, *http.Request) error{
	"GET ": getState, "POST ": postAction, "GET events": getEvents, "GET socket": getSocket, "GET pgn": getPGN,
}

func route(c *gameCache, w http.ResponseWriter, r *http.Request) error {
	if r.Method == http.MethodPost && r.URL.Path == "/games" {
		return postGame(c, w, r)
	}
	if !strings.HasPrefix(r.URL.Path, "/games/") {
		return getPage(w, r)
	}
	id, part, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/games/"), "/")
	handle := gameRoutes[r.Method+" "+part]
	if handle == nil {
		return errNotFound
	}
	if err := c.store.confirm(); err != nil {
		return err
	}
	g, err := c.acquire(id)
	if err != nil {
		return err
	}
	defer c.release(g)
	return handle(g, w, r)
}

func getPage(w http.ResponseWriter, r *http.Request) error {
	name := "page" + r.URL.Path
	if r.URL.Path == "/" {
		name += "index.html"
	}
	content, err := page.ReadFile(name)
	if err != nil || r.Method != http.MethodGet && r.Method != http.MethodHead {
		return errNotFound
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
	return nil
}

func postGame(c *gameCache, w http.ResponseWriter, r *http.Request) error {
	var request gameRequest
	if err := decode(w, r, &request); err != nil {
		return err
	}
	id, secrets, err := c.create(request)
	if err == nil {
		reply(w, http.StatusCreated, map[string]string{"id": id, "white": secrets[cr.White], "black": secrets[cr.Black]})
	}
	return err
}

func seatOf(g *liveGame, r *http.Request) cr.Color {
	return g.seat(strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer "))
}

func getState(g *liveGame, w http.ResponseWriter, r *http.Request) error {
	seat := seatOf(g, r)
	if seat == cr.NoColor && r.Header.Get("Authorization") != "" {
		return errWrongSecret
	}
	if seat != cr.NoColor {
		if err := g.reportPoll(seat); err != nil {
			return err
		}
	}
	return replyState(g, seat, w, r)
}

func replyState(g *liveGame, seat cr.Color, w http.ResponseWriter, r *http.Request) error {
	state, err := g.state(seat, languageOf(r))
	if err == nil {
		w.Header().Set("Content-Type", "application/json")
		w.Write(append(state, '\n'))
	}
	return err
}

func postAction(g *liveGame, w http.ResponseWriter, r *http.Request) error {
	seat := seatOf(g, r)
	if seat == cr.NoColor {
		return errWrongSecret
	}
	var request action
	if err := decode(w, r, &request); err != nil {
		return err
	}
	if err := g.act(seat, request); err != nil {
		return err
	}
	return replyState(g, seat, w, r)
}

func getPGN(g *liveGame, w http.ResponseWriter, _ *http.Request) error {
	pgn, err := g.pgn()
	if err == nil {
		w.Header().Set("Content-Type", "application/vnd.chess-pgn; charset=utf-8")
		w.Header().Set("Content-Disposition", `attachment; filename="`+g.id+`.pgn"`)
		io.WriteString(w, pgn)
	}
	return err
}

func languageOf(r *http.Request) cr.Language { return languageFor(r.Header.Get("Accept-Language")) }

func languageFor(preference string) cr.Language {
	if strings.HasPrefix(preference, "ru") {
		return cr.LanguageRussian
	}
	return cr.LanguageEnglish
}

func decode(w http.ResponseWriter, r *http.Request, request any) error {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBodySize))
	if tooLarge := new(http.MaxBytesError); errors.As(err, &tooLarge) {
		return errTooLarge
	}
	if err != nil || !utf8.Valid(body) || !json.Valid(body) {
		return errBadRequest.because("it is not one JSON value in UTF-8")
	}
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(request)
	if wrong := new(json.UnmarshalTypeError); errors.As(err, &wrong) {
		return errBadRequest.because(fmt.Sprintf("unexpected %s at %q", wrong.Value, wrong.Field))
	} else if err != nil {
		return errBadRequest.because(err.Error())
	}
	return nil
}

func reply(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	json.NewEncoder(w).Encode(body)
}
