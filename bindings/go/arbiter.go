package chessrules

// #include "binding.h"
import "C"

import "time"

// The events that happen only over the board.

// MakeMove is Play without the press: the opponent has the move, but the mover's clock runs on.
func (g *Game) MakeMove(move Move, now time.Duration) (Ruling, error) {
	return rulingFrom(func(s *scratch) C.cr_status {
		return C.cr_game_make_move(g.c(), C.cr_move(move), millis(now), &s.ruling, &s.err)
	}, g.held())
}

// Press presses a player's clock and completes his move (Art. 6.2.1).
func (g *Game) Press(player Color, now time.Duration) (Ruling, error) {
	return rulingFrom(func(s *scratch) C.cr_status {
		return C.cr_game_press(g.c(), C.cr_color(player), millis(now), &s.ruling, &s.err)
	}, g.held())
}

// Touch reports that the player on move touches a piece, meaning to move or take it (Art. 4.3).
// AllowedMoves then lists what he may play.
func (g *Game) Touch(square Square, now time.Duration) (Ruling, error) {
	return rulingFrom(func(s *scratch) C.cr_status {
		return C.cr_game_touch(g.c(), C.cr_square(square), millis(now), &s.ruling, &s.err)
	}, g.held())
}

// Adjust reports that he says "j'adoube" and adjusts a piece (Art. 4.2.1).
func (g *Game) Adjust(square Square, now time.Duration) (Ruling, error) {
	return rulingFrom(func(s *scratch) C.cr_status {
		return C.cr_game_adjust(g.c(), C.cr_square(square), millis(now), &s.ruling, &s.err)
	}, g.held())
}

// Release reports that he lets a piece go as the move says (Art. 4.7). The move is still to be
// played.
func (g *Game) Release(move Move, now time.Duration) (Ruling, error) {
	return rulingFrom(func(s *scratch) C.cr_status {
		return C.cr_game_release(g.c(), C.cr_move(move), millis(now), &s.ruling, &s.err)
	}, g.held())
}

// TouchPromotion reports that he touches a promotion square with a new piece (Art. 4.4.4).
func (g *Game) TouchPromotion(square Square, piece Piece, now time.Duration) (Ruling, error) {
	return rulingFrom(func(s *scratch) C.cr_status {
		return C.cr_game_touch_promotion(g.c(), C.cr_square(square), C.cr_piece(piece),
			millis(now), &s.ruling, &s.err)
	}, g.held())
}

// Penalize reports an offence by the player on move that is seen at once. His first illegal move
// gives the opponent time and his second loses (Art. 7.5.5). The solver may be nil.
func (g *Game) Penalize(offence Offence, move Move, solver *Solver, now time.Duration) (Ruling, error) {
	return rulingFrom(func(s *scratch) C.cr_status {
		return C.cr_game_penalize(g.c(), C.cr_offence(offence), C.cr_move(move), solver.c(),
			millis(now), &s.ruling, &s.err)
	}, g.held(), argument(solver))
}

// PlayUnnoticed reports an offence that nobody objects to: the move goes on the board as it was
// played, and the position may be irregular from then on.
func (g *Game) PlayUnnoticed(offence Offence, move Move, now time.Duration) (Ruling, error) {
	return rulingFrom(func(s *scratch) C.cr_status {
		return C.cr_game_play_unnoticed(g.c(), C.cr_offence(offence), C.cr_move(move),
			millis(now), &s.ruling, &s.err)
	}, g.held())
}

// Correct points out an unnoticed offence. The game goes back to it and goes on as Penalize says,
// unless it is too late (A.5.2, Art. 4.8). The solver may be nil.
func (g *Game) Correct(solver *Solver, now time.Duration) (Ruling, error) {
	return rulingFrom(func(s *scratch) C.cr_status {
		return C.cr_game_correct(g.c(), solver.c(), millis(now), &s.ruling, &s.err)
	}, g.held(), argument(solver))
}

// MarkAbsent says, before the start, that a player is not at the board (Art. 6.7).
func (g *Game) MarkAbsent(player Color, now time.Duration) (Ruling, error) {
	return rulingFrom(func(s *scratch) C.cr_status {
		return C.cr_game_mark_absent(g.c(), C.cr_color(player), millis(now), &s.ruling, &s.err)
	}, g.held())
}

// Arrive says that a player is at the board, or is excused.
func (g *Game) Arrive(player Color, now time.Duration) (Ruling, error) {
	return rulingFrom(func(s *scratch) C.cr_status {
		return C.cr_game_arrive(g.c(), C.cr_color(player), millis(now), &s.ruling, &s.err)
	}, g.held())
}

// ReportWrongStart makes the game void, unless it is too late for that (Art. 7.2.1, 7.3).
func (g *Game) ReportWrongStart(fault WrongStart, now time.Duration) (Ruling, error) {
	return rulingFrom(func(s *scratch) C.cr_status {
		return C.cr_game_report_wrong_start(g.c(), C.int32_t(fault), millis(now), &s.ruling, &s.err)
	}, g.held())
}

// RequestQuickplay asks for what RuleQuickplay gives a player with under two minutes: an increment
// (III.4) or a draw (III.5).
func (g *Game) RequestQuickplay(player Color, now time.Duration) (Ruling, error) {
	return rulingFrom(func(s *scratch) C.cr_status {
		return C.cr_game_request_quickplay(g.c(), C.cr_color(player), millis(now), &s.ruling, &s.err)
	}, g.held())
}

// AnswerQuickplay records the arbiter's answer to such a request.
func (g *Game) AnswerQuickplay(answer QuickplayAnswer, now time.Duration) (Ruling, error) {
	return rulingFrom(func(s *scratch) C.cr_status {
		return C.cr_game_answer_quickplay(g.c(), C.int32_t(answer), millis(now), &s.ruling, &s.err)
	}, g.held())
}

// ReportBothFlags says that both flags are down and nobody knows which fell first (III.3).
func (g *Game) ReportBothFlags(now time.Duration) (Ruling, error) {
	return rulingFrom(func(s *scratch) C.cr_status {
		return C.cr_game_report_both_flags(g.c(), millis(now), &s.ruling, &s.err)
	}, g.held())
}

// IllegalMoves returns how many illegal moves have been counted against a player.
func (g *Game) IllegalMoves(player Color) int {
	defer g.lock().Unlock()
	return int(C.cr_game_illegal_moves(g.c(), C.cr_color(player)))
}
