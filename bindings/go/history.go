package chessrules

// #include "binding.h"
import "C"

import "time"

// Plies returns how many plies have been played since the start.
func (g *Game) Plies() int {
	defer g.lock().Unlock()
	return int(C.cr_game_plies(g.c()))
}

// LegalPlies returns how many plies come before the first illegal move on the board, if any.
func (g *Game) LegalPlies() int {
	defer g.lock().Unlock()
	return int(C.cr_game_legal_plies(g.c()))
}

// Moves lists the moves on the board. Those that were taken back are only in the log.
func (g *Game) Moves() []Move {
	return orZero(list[Move](func(o output) C.cr_status {
		return C.cr_game_moves(g.c(), o.moves(), o.capacity, o.count, o.err)
	}, g.held()))
}

// SAN lists those moves as PGN writes them. An illegal one that stands is in UCI.
func (g *Game) SAN() (texts []string) {
	game := g.Clone() // Another goroutine may move meanwhile.
	defer game.Close()
	position := orZero(game.PositionAt(0))
	if position == nil {
		return nil
	}
	for ply, move := range game.Moves() {
		text, err := position.SAN(move)
		if err != nil {
			text = move.String()
		}
		texts = append(texts, text)
		if ply >= game.LegalPlies() || position.Play(move) != nil {
			position.Close()
			position = orZero(game.PositionAt(ply + 1))
		}
	}
	position.Close()
	return texts
}

// MoveClocks lists what each move left on its player's clock; NoTime for a side with no limit.
func (g *Game) MoveClocks() []time.Duration {
	return orZero(durations(func(o output) C.cr_status {
		return C.cr_game_move_clocks(g.c(), (*C.int64_t)(o.items), o.capacity, o.count, o.err)
	}, g.held()))
}

// PositionAt returns the position after so many plies; 0 gives the start.
func (g *Game) PositionAt(plies int) (*Position, error) {
	return opened(positionFrom(func(made *C.cr_position, s *scratch) C.cr_status {
		return C.cr_game_position_at(g.c(), narrow(plies), made, &s.err)
	}, g.held()))
}

// An Event is an entry of a game's log: what was reported, and the ruling that it got.
type Event struct {
	Kind   EventKind
	Player Color // The one named, or the one who moved or touched; else NoColor.
	Move   Move  // The one named, or NoMove.
	Time   time.Duration
	Value  int64 // See EventKind. An amount of time is in milliseconds.
	Ply    int   // How many plies had been played before it.
	Ruling Ruling
}

// EventCount returns the length of the log, which only ever grows.
func (g *Game) EventCount() int {
	defer g.lock().Unlock()
	return int(C.cr_game_event_count(g.c()))
}

// Event returns an entry of the log, counted from 0.
func (g *Game) Event(index int) (Event, error) {
	e := C.cr_event{size: C.sizeof_cr_event}
	ruling, err := rulingFrom(func(s *scratch) C.cr_status {
		return C.cr_game_event(g.c(), C.size_t(index), &e, &s.ruling, &s.err)
	}, g.held())
	return Event{
		Kind:   EventKind(e.kind),
		Player: Color(e.player),
		Move:   Move(e.move),
		Time:   duration(e.now_ms),
		Value:  int64(e.value),
		Ply:    int(e.ply),
		Ruling: ruling,
	}, err
}

// MarshalBinary saves the whole game as bytes that are the same on every machine and in every
// binding, and that every later release can load.
func (g Game) MarshalBinary() ([]byte, error) {
	return list[byte](func(o output) C.cr_status {
		return C.cr_game_save(g.c(), o.bytes(), o.capacity, o.count, o.err)
	}, g.held())
}

// LoadGame makes the game that was saved. A clock that was running still is, so Pause it at LastTime
// if the players could not move meanwhile.
func LoadGame(saved []byte) (*Game, error) {
	return opened(gameFrom(func(made **C.cr_game, s *scratch) C.cr_status {
		return C.cr_game_load((*C.uint8_t)(first(saved)), C.size_t(len(saved)), made, &s.err)
	}))
}

// UnmarshalBinary loads as LoadGame does.
func (g *Game) UnmarshalBinary(saved []byte) error {
	loaded, err := LoadGame(saved)
	if err == nil {
		*g = *loaded
	}
	return err
}

// PGN exports the game with its clock times and any tags given.
func (g *Game) PGN(tags ...Tag) (string, error) {
	record := NewRecord()
	defer record.Close()
	if err := record.SetGame(g); err != nil {
		return "", err
	}
	for _, tag := range tags {
		if err := record.SetTag(tag.Name, tag.Value); err != nil {
			return "", err
		}
	}
	return record.PGN(0)
}
