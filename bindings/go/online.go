package chessrules

// #include "binding.h"
import "C"

import "time"

// What a game server must decide and the Laws do not. Deadline and CheckFlag cover its limits too.

// PlayLagged is Play for a move that the network delayed. The move is credited the least of its
// lag, its player's allowance (RuleLagMaxMS, RuleLagGainMS) and its thinking time. If that leaves
// no time on the clock, the move is not played and the ruling is that on the flag.
func (g *Game) PlayLagged(move Move, lag, now time.Duration) (Ruling, error) {
	return rulingFrom(func(s *scratch) C.cr_status {
		return C.cr_game_play_lagged(g.c(), C.cr_move(move), millis(lag), millis(now), &s.ruling, &s.err)
	}, g.held())
}

// PlayTextLagged is PlayLagged for a move in any notation that Position.ParseMove reads.
func (g *Game) PlayTextLagged(text string, lag, now time.Duration) (Ruling, error) {
	return rulingFrom(func(s *scratch) C.cr_status {
		return C.cr_game_play_text_lagged(g.c(), chars(text), length(text), millis(lag),
			millis(now), &s.ruling, &s.err)
	}, g.held())
}

// Abort has a player call the game off, with no result. Under RuleFirstMoveMS either may, until
// both have moved.
func (g *Game) Abort(player Color, now time.Duration) (Ruling, error) {
	return rulingFrom(func(s *scratch) C.cr_status {
		return C.cr_game_abort(g.c(), C.cr_color(player), millis(now), &s.ruling, &s.err)
	}, g.held())
}

// Leave says that a player's connection is gone. Unless he moves or Arrive is called within
// RuleAbsenceMS, he loses, or draws if the opponent cannot mate.
func (g *Game) Leave(player Color, now time.Duration) (Ruling, error) {
	return rulingFrom(func(s *scratch) C.cr_status {
		return C.cr_game_leave(g.c(), C.cr_color(player), millis(now), &s.ruling, &s.err)
	}, g.held())
}

// Berserk has a player, before his first move, give up his increment, and half his base time unless
// that is less than 40 increments.
func (g *Game) Berserk(player Color, now time.Duration) (Ruling, error) {
	return rulingFrom(func(s *scratch) C.cr_status {
		return C.cr_game_berserk(g.c(), C.cr_color(player), millis(now), &s.ruling, &s.err)
	}, g.held())
}

// A PlayerState is how one player stands with the rules of online play.
type PlayerState struct {
	HasMoved          bool
	Away              bool
	Berserk           bool
	MayAbort          bool
	MayBerserk        bool
	LagAllowance      time.Duration
	FirstMoveDeadline time.Duration // NoTime unless that limit is running for him.
	AbsenceDeadline   time.Duration // The same.
}

// PlayerState returns a player's state as of the last event.
func (g *Game) PlayerState(player Color) PlayerState {
	state := C.cr_player_state{size: C.sizeof_cr_player_state}
	err := call(func(s *scratch) C.cr_status {
		return C.cr_game_player_state(g.c(), C.cr_color(player), &state, &s.err)
	}, g.held())
	return orZero(PlayerState{
		HasMoved:          state.has_moved != 0,
		Away:              state.away != 0,
		Berserk:           state.berserk != 0,
		MayAbort:          state.may_abort != 0,
		MayBerserk:        state.may_berserk != 0,
		LagAllowance:      duration(state.lag_allowance_ms),
		FirstMoveDeadline: duration(state.first_move_deadline_ms),
		AbsenceDeadline:   duration(state.absence_deadline_ms),
	}, err)
}

// WasPlayed says whether each side has a move on the board. If not, as when it was aborted, the
// game is PairingUnplayed and is not rated.
func (g *Game) WasPlayed() bool {
	defer g.lock().Unlock()
	return C.cr_game_was_played(g.c()) != 0
}

// Premoves lists the moves that the side not to move may queue: those that are legal after at least
// one move of the opponent.
func (p *Position) Premoves() []Move {
	return orZero(list[Move](func(o output) C.cr_status {
		return C.cr_position_premoves(p.c(), o.moves(), o.capacity, o.count, o.err)
	}, p.held()))
}
