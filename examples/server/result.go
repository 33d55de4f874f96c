package main

import (
	"strconv"
	"time"

	cr "example.org/chessrules.git/bindings/go"
)

// eligibility says whether FIDE would rate the finished game. The caller holds the lock.
func (g *liveGame) eligibility() (cr.Eligibility, error) {
	white, black := g.game.TimeControl(cr.White), g.game.TimeControl(cr.Black) // Berserk sets them apart.
	defer white.Close()
	defer black.Close()
	pairing := cr.Pairing{
		WhiteRating:      g.players[cr.White].Rating,
		BlackRating:      g.players[cr.Black].Rating,
		TimeControl:      white,
		BlackTimeControl: black,
	}
	if !g.game.WasPlayed() {
		pairing.Flags = cr.PairingUnplayed
	}
	return pairing.Eligibility()
}

// rate says what the finished game would do to one player's FIDE rating, or why nothing.
func (g *liveGame) rate(side *side, color cr.Color, language cr.Language) error {
	var day time.Time // The library's default rules never change, so neither does an old game's figure.
	eligibility, err := g.eligibility()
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
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.game.PGN(tags...)
}
