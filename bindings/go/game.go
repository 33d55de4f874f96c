package chessrules

// #include "binding.h"
import "C"

import (
	"time"
	"unsafe"
)

// A Game is a position with its history, rules, clock, offers and log. It marshals as its save.
//
// The caller reports events, each with its instant, and the game answers with rulings. An instant
// is never less than the one before; an untimed game also takes NoTime. An event that comes at or
// after the Deadline is not an error: it is not carried out, and its ruling is that of CheckFlag.
type Game struct{ object }

func (g *Game) c() *C.cr_game { return (*C.cr_game)(raw(argument(g))) }

// gameFrom has f make a game. If that fails, the game is closed.
func gameFrom(f func(**C.cr_game, *scratch) C.cr_status, handles ...*handle) (*Game, error) {
	var made *C.cr_game
	err := call(func(s *scratch) C.cr_status { return f(&made, s) }, handles...)
	return &Game{own(unsafe.Pointer(made), func(p unsafe.Pointer) {
		C.cr_game_free((*C.cr_game)(p))
	})}, err
}

// GameOptions describe a new game, which copies them. Any may be nil.
type GameOptions struct {
	Start            *Position    // The initial position by default.
	Rules            *Rules       // FIDERules by default.
	TimeControl      *TimeControl // No clock by default.
	BlackTimeControl *TimeControl // If it differs from White's.
}

// NewGame makes a game. If its start is mate or drawn, it is over at once.
func NewGame(o GameOptions) (*Game, error) {
	return opened(gameFrom(func(made **C.cr_game, s *scratch) C.cr_status {
		return C.cr_game_new(o.Start.c(), o.Rules.c(), o.TimeControl.c(), o.BlackTimeControl.c(), made, &s.err)
	}, argument(o.Start), argument(o.Rules), argument(o.TimeControl), argument(o.BlackTimeControl)))
}

// Clone returns an independent copy.
func (g *Game) Clone() *Game {
	return orZero(gameFrom(func(made **C.cr_game, s *scratch) C.cr_status {
		return C.cr_game_clone(g.c(), made, &s.err)
	}, g.held()))
}

// Turn returns the side to move.
func (g *Game) Turn() Color {
	defer g.lock().Unlock()
	return Color(C.cr_game_turn(g.c()))
}

// Position returns a copy of the present position.
func (g *Game) Position() *Position {
	return orZero(positionFrom(func(made *C.cr_position, s *scratch) C.cr_status {
		return C.cr_game_position(g.c(), made, &s.err)
	}, g.held()))
}

// FEN writes the present position.
func (g *Game) FEN() string {
	position := g.Position()
	defer position.Close()
	return position.FEN()
}

// AllowedMoves lists the legal moves, less those that a touch or a declared move rules out. There
// are none once the game is over.
func (g *Game) AllowedMoves() []Move {
	return orZero(list[Move](func(o output) C.cr_status {
		return C.cr_game_allowed_moves(g.c(), o.moves(), o.capacity, o.count, o.err)
	}, g.held()))
}

// Outcome returns the ruling that ended the game, or one that is not Over.
func (g *Game) Outcome() Ruling {
	return orZero(rulingFrom(func(s *scratch) C.cr_status {
		return C.cr_game_outcome(g.c(), &s.ruling, &s.err)
	}, g.held()))
}

// MatingLine lists moves that lead from the final position to mate, if the outcome has VerdictYes.
func (g *Game) MatingLine() []Move {
	return orZero(list[Move](func(o output) C.cr_status {
		return C.cr_game_mating_line(g.c(), o.moves(), o.capacity, o.count, o.err)
	}, g.held()))
}

// Points returns a player's score; 0 while there is no result.
func (g *Game) Points(player Color) Hundredths {
	defer g.lock().Unlock()
	return Hundredths(C.cr_game_points(g.c(), C.cr_color(player)))
}

// HasOffered says whether a player's offer of a draw stands.
func (g *Game) HasOffered(player Color) bool {
	defer g.lock().Unlock()
	return C.cr_game_has_offered(g.c(), C.cr_color(player)) != 0
}

// Claims returns the grounds on which the side to move has a correct claim: on the present position
// for NoMove, else on the one after the declared move.
func (g *Game) Claims(declared Move) Claims {
	defer g.lock().Unlock()
	return Claims(C.cr_game_claims(g.c(), C.cr_move(declared)))
}

// Repetitions lists the plies after which the present position has stood, 0 being the start; or,
// unless the declared move is NoMove, the position that it would bring about.
func (g *Game) Repetitions(declared Move) (plies []int, err error) {
	found, err := list[int32](func(o output) C.cr_status {
		return C.cr_game_repetitions(g.c(), C.cr_move(declared), (*C.int32_t)(o.items), o.capacity, o.count, o.err)
	}, g.held())
	for _, ply := range found {
		plies = append(plies, int(ply))
	}
	return plies, err
}

// Rule returns the value that a rule has in this game, which is never Auto.
func (g *Game) Rule(rule Rule) int64 {
	defer g.lock().Unlock()
	return int64(C.cr_game_rule(g.c(), C.cr_rule(rule)))
}

// TimeControl returns a copy of a player's time control, which is TimeUnknown if none was given.
func (g *Game) TimeControl(player Color) *TimeControl {
	return orZero(controlFrom(func(made **C.cr_time_control, s *scratch) C.cr_status {
		return C.cr_game_time_control(g.c(), C.cr_color(player), made, &s.err)
	}, g.held()))
}

// Deadline returns the instant from which CheckFlag has something to rule, if there is one.
func (g *Game) Deadline() (deadline time.Duration, ok bool) {
	defer g.lock().Unlock()
	deadline = duration(C.cr_game_deadline(g.c()))
	return deadline, deadline != NoTime
}

// LastTime returns the instant of the last event; NoTime before the first.
func (g *Game) LastTime() time.Duration {
	defer g.lock().Unlock()
	return duration(C.cr_game_last_time(g.c()))
}

// A Clock is what a game's clock shows. Its arrays are indexed by Color.
type Clock struct {
	Running   Color            // Whose time is running, or NoColor.
	Remaining [2]time.Duration // NoTime for a side with no limit.
	Delay     time.Duration    // What is left of this turn's simple delay.
	Period    [2]int           // From 0.
	MovesToGo [2]int           // In the period; 0 if it is for all the remaining moves.
	Started   bool
	Paused    bool
}

// Clock reads the clock at an instant, or for NoTime at that of the last event. It rules nothing: a
// fallen flag shows as zero.
func (g *Game) Clock(now time.Duration) (Clock, error) {
	c := C.cr_clock{size: C.sizeof_cr_clock}
	err := call(func(s *scratch) C.cr_status {
		return C.cr_game_clock(g.c(), millis(now), &c, &s.err)
	}, g.held())
	return Clock{
		Running:   Color(c.running),
		Remaining: [2]time.Duration{duration(c.remaining_ms[White]), duration(c.remaining_ms[Black])},
		Delay:     duration(c.delay_ms),
		Period:    [2]int{int(c.period[White]), int(c.period[Black])},
		MovesToGo: [2]int{int(c.moves_to_go[White]), int(c.moves_to_go[Black])},
		Started:   c.started != 0,
		Paused:    c.paused != 0,
	}, err
}
