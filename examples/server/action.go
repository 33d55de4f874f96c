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
}

// report tells the game what the holder of a seat does.
func (a action) report(game *cr.Game, seat cr.Color, now time.Duration) (cr.Ruling, error) {
	switch {
	case a.Move != "" && a.Action != "move" && a.Action != "claim":
		return cr.Ruling{}, errBadRequest.because(`only "move" and "claim" take a move`)
	case (a.Action == "move" || a.Move != "") && seat != game.Turn() && !game.Outcome().Over():
		return cr.Ruling{}, errNotYourTurn
	case a.Action == "move":
		return game.PlayText(a.Move, now)
	case a.Action == "offer":
		return game.OfferDraw(seat, now)
	case a.Action == "accept":
		return game.AcceptDraw(seat, now)
	case a.Action == "decline":
		return game.DeclineDraw(seat, now)
	case a.Action == "claim":
		return claim(game, seat, a.Move, now)
	case a.Action == "resign":
		return game.Resign(seat, nil, now)
	}
	return cr.Ruling{}, errUnknownAction
}

// excessive says whether an action, once reported, is one too many. Whatever ends the game is not,
// so that no player can use up the other's right to claim.
func (a action) excessive(game *cr.Game) bool {
	return (a.Action == "offer" || a.Action == "claim") && !game.Outcome().Over() &&
		game.EventCount() > 3*game.Plies()+maxSpareEvents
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
