package main

import (
	"strconv"
	"strings"
	"time"

	cr "example.org/chessrules.git/bindings/go"
)

// A state is all that a client is told about a game. docs/server.md describes the fields.
type state struct {
	Version     int         `json:"version"`
	Seat        cr.Color    `json:"seat"`
	White       side        `json:"white"`
	Black       side        `json:"black"`
	TimeControl string      `json:"time_control"`
	Category    cr.Category `json:"category"`
	FEN         string      `json:"fen"`
	Turn        cr.Color    `json:"turn"`
	Check       bool        `json:"check"`
	Running     cr.Color    `json:"running"`
	DelayMS     int64       `json:"delay_ms"`
	SAN         []string    `json:"san"`
	Moves       []cr.Move   `json:"moves"`
	Allowed     []cr.Move   `json:"allowed"`
	CanClaim    bool        `json:"can_claim"`
	Result      cr.Result   `json:"result"`
	Ending      cr.Ending   `json:"ending"`
	Decision    cr.Decision `json:"decision"`
	Message     string      `json:"message"`
}

type side struct {
	player
	RemainingMS  int64    `json:"remaining_ms"`
	Offered      bool     `json:"offered"`
	RatingChange *float64 `json:"rating_change"`
	NotRated     string   `json:"not_rated"`
}

func (g *liveGame) state(seat cr.Color, language cr.Language) (state, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	game, moves := &g.game, g.game.Moves()
	start, position, control := cr.NewPosition(), game.Position(), game.TimeControl(cr.White)
	defer start.Close()
	defer position.Close()
	defer control.Close()

	clock, err := game.Clock(g.cache.store.now())
	if err != nil {
		return state{}, err
	}
	last, err := game.Event(game.EventCount() - 1)
	if err != nil {
		return state{}, err
	}
	san, err := start.FormatLine(moves, cr.NotationSAN, cr.LettersEnglish, 0)
	if err != nil {
		return state{}, err
	}
	var sides [2]side
	for _, color := range []cr.Color{cr.White, cr.Black} {
		sides[color] = side{
			player:      g.players[color],
			RemainingMS: clock.Remaining[color].Milliseconds(),
			Offered:     game.HasOffered(color),
		}
		if last.Ruling.Over() {
			if err := g.rate(&sides[color], color, control, language); err != nil {
				return state{}, err
			}
		}
	}
	return state{
		Version:     game.EventCount(),
		Seat:        seat,
		White:       sides[cr.White],
		Black:       sides[cr.Black],
		TimeControl: control.Describe(language),
		Category:    control.Category(cr.SchemeFIDE),
		FEN:         position.FEN(),
		Turn:        game.Turn(),
		Check:       position.IsCheck(),
		Running:     clock.Running,
		DelayMS:     clock.Delay.Milliseconds(),
		SAN:         strings.Fields(san),
		Moves:       append([]cr.Move{}, moves...), // JSON gets [] rather than null.
		Allowed:     append([]cr.Move{}, game.AllowedMoves()...),
		CanClaim:    game.Claims(cr.NoMove) != 0,
		Result:      last.Ruling.Result,
		Ending:      last.Ruling.Ending,
		Decision:    last.Ruling.Decision,
		Message:     last.Ruling.Message(language),
	}, nil
}

// rate says what the finished game would do to one player's FIDE rating, or why nothing.
func (g *liveGame) rate(side *side, color cr.Color, control *cr.TimeControl, language cr.Language) error {
	var day time.Time // The library's default rules never change, so neither does an old game's figure.
	pairing := cr.Pairing{
		WhiteRating: g.players[cr.White].Rating,
		BlackRating: g.players[cr.Black].Rating,
		TimeControl: control,
	}
	if g.game.Plies() < 2 { // One of the players never moved.
		pairing.Flags = cr.PairingUnplayed
	}
	eligibility, err := pairing.Eligibility()
	if excluded := eligibility.Exclusions[color]; excluded != cr.NoExclusion {
		side.NotRated = excluded.Message(language)
	}
	if err != nil || side.NotRated != "" || side.Rating == cr.Unrated {
		return err
	}
	k, err := cr.PlayerFacts{Rating: side.Rating}.K(day)
	if err != nil {
		return err
	}
	sheet, err := cr.NewRatingSheet(side.Rating, k, eligibility.List, day)
	if err != nil {
		return err
	}
	defer sheet.Close()
	err = sheet.AddGame(cr.RatedGame{Opponent: g.players[color.Opponent()].Rating, Score: g.game.Points(color)})
	change := sheet.Summary().Change.Float64()
	side.RatingChange = &change
	return err
}

func (g *liveGame) pgn() (string, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	tags := []cr.Tag{{Name: "Date", Value: g.created.Format("2006.01.02")}}
	for seat, name := range []string{"White", "Black"} {
		player := g.players[seat]
		if player.Name != "" {
			tags = append(tags, cr.Tag{Name: name, Value: player.Name})
		}
		if player.Rating != cr.Unrated {
			tags = append(tags, cr.Tag{Name: name + "Elo", Value: strconv.Itoa(player.Rating)})
		}
	}
	return g.game.PGN(tags...)
}
