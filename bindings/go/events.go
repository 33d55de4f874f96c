package chessrules

// #include "binding.h"
import "C"

import "time"

// rulingFrom returns the ruling that f leaves in the scratch.
func rulingFrom(f func(*scratch) C.cr_status, handles ...*handle) (Ruling, error) {
	ruling := Ruling{Player: NoColor}
	err := call(func(s *scratch) C.cr_status {
		status := f(s)
		if status == C.CR_OK {
			ruling = newRuling(&s.ruling)
		}
		return status
	}, handles...)
	return ruling, err
}

// Play makes a legal move for the side to move and presses the clock. A standing offer to that
// side lapses.
func (g *Game) Play(move Move, now time.Duration) (Ruling, error) {
	return rulingFrom(func(s *scratch) C.cr_status {
		return C.cr_game_play(g.c(), C.cr_move(move), millis(now), &s.ruling, &s.err)
	}, g.held())
}

// PlayText is Play for a move in any notation that Position.ParseMove reads. It is the whole ply
// of a server: one call into C, and no allocation.
func (g *Game) PlayText(text string, now time.Duration) (Ruling, error) {
	return rulingFrom(func(s *scratch) C.cr_status {
		return C.cr_game_play_text(g.c(), chars(text), length(text), millis(now), &s.ruling, &s.err)
	}, g.held())
}

// TakeBack undoes one ply or more, with the clocks, offers and repetition counts that went with
// them.
func (g *Game) TakeBack(plies int, now time.Duration) (Ruling, error) {
	return rulingFrom(func(s *scratch) C.cr_status {
		return C.cr_game_take_back(g.c(), narrow(plies), millis(now), &s.ruling, &s.err)
	}, g.held())
}

// Start starts the clock of the side to move (Art. 6.6). A timed game takes no move before it.
func (g *Game) Start(now time.Duration) (Ruling, error) {
	return rulingFrom(func(s *scratch) C.cr_status {
		return C.cr_game_start(g.c(), millis(now), &s.ruling, &s.err)
	}, g.held())
}

// Pause stops the clock. No piece may be touched or moved until it is resumed.
func (g *Game) Pause(now time.Duration) (Ruling, error) {
	return rulingFrom(func(s *scratch) C.cr_status {
		return C.cr_game_pause(g.c(), millis(now), &s.ruling, &s.err)
	}, g.held())
}

// Resume restarts a paused clock.
func (g *Game) Resume(now time.Duration) (Ruling, error) {
	return rulingFrom(func(s *scratch) C.cr_status {
		return C.cr_game_resume(g.c(), millis(now), &s.ruling, &s.err)
	}, g.held())
}

// AddTime gives a player time, or takes it away if the amount is negative.
func (g *Game) AddTime(player Color, amount, now time.Duration) (Ruling, error) {
	return rulingFrom(func(s *scratch) C.cr_status {
		return C.cr_game_add_time(g.c(), C.cr_color(player), millis(amount),
			millis(now), &s.ruling, &s.err)
	}, g.held())
}

// SetTime sets what a player's clock shows.
func (g *Game) SetTime(player Color, amount, now time.Duration) (Ruling, error) {
	return rulingFrom(func(s *scratch) C.cr_status {
		return C.cr_game_set_time(g.c(), C.cr_color(player), millis(amount),
			millis(now), &s.ruling, &s.err)
	}, g.held())
}

// CheckFlag ends the game if a flag has fallen (Art. 6.9) or the default time has passed. If not,
// the decision is DecisionNoFlag and nothing changes. The solver may be nil.
func (g *Game) CheckFlag(solver *Solver, now time.Duration) (Ruling, error) {
	return rulingFrom(func(s *scratch) C.cr_status {
		return C.cr_game_check_flag(g.c(), solver.c(), millis(now), &s.ruling, &s.err)
	}, g.held(), argument(solver))
}

// OfferDraw offers a draw, which stands until the opponent accepts, declines, touches a piece or
// moves (Art. 9.1.2.1). Offering while the opponent's offer stands accepts that one.
func (g *Game) OfferDraw(player Color, now time.Duration) (Ruling, error) {
	return rulingFrom(func(s *scratch) C.cr_status {
		return C.cr_game_offer_draw(g.c(), C.cr_color(player), millis(now), &s.ruling, &s.err)
	}, g.held())
}

// AcceptDraw accepts the offer made to a player.
func (g *Game) AcceptDraw(player Color, now time.Duration) (Ruling, error) {
	return rulingFrom(func(s *scratch) C.cr_status {
		return C.cr_game_accept_draw(g.c(), C.cr_color(player), millis(now), &s.ruling, &s.err)
	}, g.held())
}

// DeclineDraw declines the offer made to a player.
func (g *Game) DeclineDraw(player Color, now time.Duration) (Ruling, error) {
	return rulingFrom(func(s *scratch) C.cr_status {
		return C.cr_game_decline_draw(g.c(), C.cr_color(player), millis(now), &s.ruling, &s.err)
	}, g.held())
}

// ClaimDraw claims a draw on any of the grounds, with a declared move or NoMove. A wrong claim is
// not an error: it gives the opponent time, and binds the player to the move (Art. 9.5.3).
func (g *Game) ClaimDraw(player Color, grounds Claims, declared Move, now time.Duration) (Ruling, error) {
	return rulingFrom(func(s *scratch) C.cr_status {
		return C.cr_game_claim_draw(g.c(), C.cr_color(player), C.uint32_t(grounds), C.cr_move(declared),
			millis(now), &s.ruling, &s.err)
	}, g.held())
}

// Resign gives up a player's game (Art. 5.1.2). The solver may be nil.
func (g *Game) Resign(player Color, solver *Solver, now time.Duration) (Ruling, error) {
	return rulingFrom(func(s *scratch) C.cr_status {
		return C.cr_game_resign(g.c(), C.cr_color(player), solver.c(), millis(now), &s.ruling, &s.err)
	}, g.held(), argument(solver))
}

// Forfeit has a player lose by default, or both for NoColor (Art. 6.7.1).
func (g *Game) Forfeit(player Color, now time.Duration) (Ruling, error) {
	return rulingFrom(func(s *scratch) C.cr_status {
		return C.cr_game_forfeit(g.c(), C.cr_color(player), millis(now), &s.ruling, &s.err)
	}, g.held())
}

// Adjudicate sets the result by the arbiter's decision (Art. 12.9); ResultNone makes the game
// void.
func (g *Game) Adjudicate(result Result, now time.Duration) (Ruling, error) {
	return rulingFrom(func(s *scratch) C.cr_status {
		return C.cr_game_adjudicate(g.c(), C.cr_result(result), millis(now), &s.ruling, &s.err)
	}, g.held())
}
