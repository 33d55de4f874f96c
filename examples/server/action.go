package main

import (
	"time"

	cr "example.org/chessrules.git/bindings/go"
)

// maxSpareEvents is how far offers and claims may outrun the moves. It bounds the size of a save.
const maxSpareEvents = 200

type action struct {
	Action string `json:"action"`
	Move   string `json:"move"`
	Ply    *int   `json:"ply"` // How many moves its sender had seen, if he says.
}

// act carries out what the holder of a seat does.
func (g *liveGame) act(seat cr.Color, a action) error {
	return g.apply(func(game *cr.Game, now time.Duration) error {
		_, err := a.report(game, seat, g.lag(seat), now)
		if err == nil && a.excessive(game) {
			err = errTooManyOffers
		}
		return err
	})
}

func (a action) report(game *cr.Game, seat cr.Color, lag, now time.Duration) (cr.Ruling, error) {
	over := game.Outcome().Over()
	switch {
	case a.Move != "" && a.Action != "move" && a.Action != "claim":
		return cr.Ruling{}, errBadRequest.because(`only "move" and "claim" take a move`)
	case a.Ply != nil && *a.Ply != game.Plies() && !over:
		return cr.Ruling{}, errOutdated
	case (a.Action == "move" || a.Move != "") && seat != game.Turn() && !over:
		return cr.Ruling{}, errNotYourTurn
	}
	switch a.Action {
	case "move":
		return play(game, a.Move, lag, now)
	case "offer":
		return game.OfferDraw(seat, now)
	case "accept":
		return game.AcceptDraw(seat, now)
	case "decline":
		return game.DeclineDraw(seat, now)
	case "claim":
		return claim(game, seat, a.Move, now)
	case "resign":
		return game.Resign(seat, nil, now)
	case "abort":
		return game.Abort(seat, now)
	case "berserk":
		return game.Berserk(seat, now)
	}
	return cr.Ruling{}, errUnknownAction
}

// excessive says whether an action, once reported, is one too many. Whatever ends the game is not,
// so that no player can use up the other's right to claim.
func (a action) excessive(game *cr.Game) bool {
	spare := game.EventCount() - 3*game.Plies()
	if a.Action != "offer" && a.Action != "claim" || game.Outcome().Over() || spare <= maxSpareEvents {
		return false
	}
	for index := game.EventCount() - 1; index >= 0; index-- {
		if event, _ := game.Event(index); event.Kind == cr.EventLeave || event.Kind == cr.EventArrive {
			spare-- // A bad connection uses up nothing.
		}
	}
	return spare > maxSpareEvents
}

// play also starts a game that was waiting for its players.
func play(game *cr.Game, text string, lag, now time.Duration) (cr.Ruling, error) {
	if !started(game) {
		if ruling, err := game.Start(now); err != nil {
			return ruling, err
		}
	}
	return game.PlayTextLagged(text, lag, now)
}

func claim(game *cr.Game, seat cr.Color, text string, now time.Duration) (_ cr.Ruling, err error) {
	declared := cr.NoMove
	if text != "" && !game.Outcome().Over() {
		position := game.Position()
		defer position.Close()
		if declared, err = position.ParseMove(text); err != nil {
			return cr.Ruling{}, err
		}
	}
	return game.ClaimDraw(seat, cr.ClaimAny, declared, now)
}
