package chessrules

// #include "binding.h"
import "C"

import "unsafe"

// A Position is the pieces, the turn, castling and en passant rights, and the counters. It has no
// history: a Game has. It prints and marshals as FEN.
type Position struct{ object }

func (p *Position) c() *C.cr_position { return (*C.cr_position)(raw(argument(p))) }

func ownPosition(position *C.cr_position) *Position {
	return &Position{own(unsafe.Pointer(position), func(p unsafe.Pointer) {
		C.cr_position_free((*C.cr_position)(p))
	})}
}

// positionFrom makes a position and has f fill it. If that fails, the position is closed.
func positionFrom(f func(*C.cr_position, *scratch) C.cr_status, handles ...*handle) (*Position, error) {
	var made *C.cr_position
	err := call(func(s *scratch) C.cr_status {
		status := C.cr_position_new(&made, &s.err)
		if status == C.CR_OK {
			status = f(made, s)
		}
		return status
	}, handles...)
	position := ownPosition(made)
	if err != nil {
		position.Close()
	}
	return position, err
}

// NewPosition returns the initial position (Art. 2.3).
func NewPosition() *Position {
	return orZero(positionFrom(func(*C.cr_position, *scratch) C.cr_status { return C.CR_OK }))
}

// NewChess960 returns a Chess960 start, 0 to 959 in the usual order; 518 is the ordinary array.
func NewChess960(number int) (*Position, error) {
	return opened(positionFrom(func(made *C.cr_position, s *scratch) C.cr_status {
		return C.cr_position_set_chess960(made, narrow(number), &s.err)
	}))
}

// A Setup is a position spelled out.
type Setup struct {
	Turn                                          Color
	White                                         Squares // All other men are Black's.
	Pawns, Knights, Bishops, Rooks, Queens, Kings Squares
	Castling                                      Squares // The rooks that may still castle.
	EnPassant                                     Square  // The one just skipped; NoSquare or 0 for none.
	HalfmoveClock                                 int
	MoveNumber                                    int // From 1; 0 is taken as 1.
	Flags                                         PositionFlags
}

// Position sets the pieces up. Each side needs one king, and has at most 16 men and 8 pawns.
func (s Setup) Position() (*Position, error) {
	if s.EnPassant == A1 {
		s.EnPassant = NoSquare
	}
	if s.MoveNumber == 0 {
		s.MoveNumber = 1
	}
	setup := C.cr_setup{
		size:           C.sizeof_cr_setup,
		turn:           C.cr_color(s.Turn),
		white:          C.cr_squares(s.White),
		pawns:          C.cr_squares(s.Pawns),
		knights:        C.cr_squares(s.Knights),
		bishops:        C.cr_squares(s.Bishops),
		rooks:          C.cr_squares(s.Rooks),
		queens:         C.cr_squares(s.Queens),
		kings:          C.cr_squares(s.Kings),
		castling:       C.cr_squares(s.Castling),
		en_passant:     C.cr_square(s.EnPassant),
		halfmove_clock: narrow(s.HalfmoveClock),
		move_number:    narrow(s.MoveNumber),
		flags:          C.uint32_t(s.Flags),
	}
	return opened(positionFrom(func(made *C.cr_position, s *scratch) C.cr_status {
		return C.cr_position_set_setup(made, &setup, &s.err)
	}))
}

// Setup spells the position out. Its flags say whether it is Chess960 and whether it is irregular.
func (p *Position) Setup() Setup {
	defer p.lock().Unlock()
	s := C.cr_setup{size: C.sizeof_cr_setup}
	C.cr_position_setup(p.c(), &s, nil)
	return Setup{
		Turn:          Color(s.turn),
		White:         Squares(s.white),
		Pawns:         Squares(s.pawns),
		Knights:       Squares(s.knights),
		Bishops:       Squares(s.bishops),
		Rooks:         Squares(s.rooks),
		Queens:        Squares(s.queens),
		Kings:         Squares(s.kings),
		Castling:      Squares(s.castling),
		EnPassant:     Square(s.en_passant),
		HalfmoveClock: int(s.halfmove_clock),
		MoveNumber:    int(s.move_number),
		Flags:         PositionFlags(s.flags),
	}
}

// Clone returns an independent copy.
func (p *Position) Clone() *Position {
	var made *C.cr_position
	err := call(func(s *scratch) C.cr_status {
		return C.cr_position_clone(p.c(), &made, &s.err)
	}, p.held())
	return orZero(ownPosition(made), err)
}

// Set overwrites the position with another, without allocating.
func (p *Position) Set(source *Position) error {
	return call(func(s *scratch) C.cr_status {
		return C.cr_position_set(p.c(), source.c(), &s.err)
	}, p.held(), argument(source))
}

// Turn returns the side to move.
func (p *Position) Turn() Color {
	defer p.lock().Unlock()
	return Color(C.cr_position_turn(p.c()))
}

// At returns what stands on a square, or NoPiece and NoColor.
func (p *Position) At(square Square) (Piece, Color) {
	defer p.lock().Unlock()
	at := C.cr_square(square)
	return Piece(C.cr_position_piece_at(p.c(), at)), Color(C.cr_position_color_at(p.c(), at))
}

// A Man is what stands on a square: NoPiece and NoColor if that is empty.
type Man struct {
	Piece Piece
	Color Color
}

// Pieces returns what stands on each square, in one call. Its index is a Square.
func (p *Position) Pieces() (men [64]Man) {
	var codes [64]byte
	orZero(appendList(codes[:0], func(o output) C.cr_status {
		return C.cr_position_pieces(p.c(), o.bytes(), o.capacity, o.count, o.err)
	}, p.held()))
	for square, code := range codes {
		men[square] = Man{Piece(code % 8), Color(code / 8)}
		if code == 0 {
			men[square].Color = NoColor
		}
	}
	return men
}

// Bitboards returns White's pawns, knights, bishops, rooks, queens and king, then Black's.
func (p *Position) Bitboards() (boards [12]Squares) {
	orZero(appendList(boards[:0], func(o output) C.cr_status {
		return C.cr_position_bitboards(p.c(), (*C.cr_squares)(o.items), o.capacity, o.count, o.err)
	}, p.held()))
	return boards
}

// HalfmoveClock returns the plies since the last capture or pawn move.
func (p *Position) HalfmoveClock() int { return p.Setup().HalfmoveClock }

// MoveNumber starts at 1 and rises after each move of Black.
func (p *Position) MoveNumber() int { return p.Setup().MoveNumber }

// Attackers returns the men of one side that attack a square, pinned or not (Art. 3.1.3).
func (p *Position) Attackers(square Square, side Color) Squares {
	defer p.lock().Unlock()
	return Squares(C.cr_position_attackers(p.c(), C.cr_square(square), C.cr_color(side)))
}

// Attacks returns the squares that the piece on a square attacks or defends.
func (p *Position) Attacks(square Square) Squares {
	defer p.lock().Unlock()
	return Squares(C.cr_position_attacks(p.c(), C.cr_square(square)))
}

// Checkers returns the men that give check to the side to move.
func (p *Position) Checkers() Squares {
	defer p.lock().Unlock()
	return Squares(C.cr_position_checkers(p.c()))
}

// IsCheck says whether the side to move is in check (Art. 3.9.1).
func (p *Position) IsCheck() bool {
	defer p.lock().Unlock()
	return C.cr_position_is_check(p.c()) != 0
}

// IsCheckmate says whether the side to move is in check and has no legal move (Art. 5.1.1).
func (p *Position) IsCheckmate() bool {
	defer p.lock().Unlock()
	return C.cr_position_is_checkmate(p.c()) != 0
}

// IsStalemate says whether the side to move is not in check and has no legal move (Art. 5.2.1).
func (p *Position) IsStalemate() bool {
	defer p.lock().Unlock()
	return C.cr_position_is_stalemate(p.c()) != 0
}

// Equal says whether two positions are the same for a repetition (Art. 9.2.3). The counters do not
// matter.
func (p *Position) Equal(other *Position) bool {
	both := []*handle{p.held(), argument(other)}
	lockAll(both)
	defer unlockAll(both)
	return C.cr_position_equal(p.c(), other.c()) != 0
}

// Key returns a hash of what Equal compares. It is safe to store.
func (p *Position) Key() uint64 {
	defer p.lock().Unlock()
	return uint64(C.cr_position_key(p.c()))
}

// LegalMoves lists the legal moves, in an order that may change between releases.
func (p *Position) LegalMoves() []Move { return p.AppendLegalMoves(nil) }

// AppendLegalMoves appends the legal moves to a slice. With room for MaxMoves it never allocates.
func (p *Position) AppendLegalMoves(moves []Move) []Move {
	return orZero(appendList(moves, func(o output) C.cr_status {
		return C.cr_position_legal_moves(p.c(), o.moves(), o.capacity, o.count, o.err)
	}, p.held()))
}

// LegalMovesFrom lists the legal moves of the piece on one square.
func (p *Position) LegalMovesFrom(from Square) []Move {
	return orZero(list[Move](func(o output) C.cr_status {
		return C.cr_position_legal_moves_from(p.c(), C.cr_square(from), o.moves(), o.capacity, o.count, o.err)
	}, p.held()))
}

// Dests maps the square of each piece that can move to the squares that it can go to, and marshals
// as board widgets take it: {"b1":["a3","c3"]}. Castling is as a Move has it.
func (p *Position) Dests() map[Square][]Square {
	var room [MaxMoves]Move
	dests := map[Square][]Square{}
	for _, move := range p.AppendLegalMoves(room[:0]) {
		if promotion := move.Promotion(); promotion == NoPiece || promotion == Queen {
			dests[move.From()] = append(dests[move.From()], move.To())
		}
	}
	return dests
}

// Validate returns nil if a move is legal, else the reason why it is not.
func (p *Position) Validate(move Move) error {
	return call(func(s *scratch) C.cr_status {
		return C.cr_position_validate_move(p.c(), C.cr_move(move), &s.err)
	}, p.held())
}

// IsLegal says whether a move is legal.
func (p *Position) IsLegal(move Move) bool {
	defer p.lock().Unlock()
	return C.cr_position_is_legal(p.c(), C.cr_move(move)) != 0
}

// Effects returns what a legal move does; nothing for an illegal one.
func (p *Position) Effects(move Move) MoveEffects {
	defer p.lock().Unlock()
	return MoveEffects(C.cr_position_move_effects(p.c(), C.cr_move(move)))
}

// Play plays a legal move, or returns the reason why it is illegal.
func (p *Position) Play(move Move) error {
	return call(func(s *scratch) C.cr_status {
		return C.cr_position_play(p.c(), C.cr_move(move), &s.err)
	}, p.held())
}

// After returns the position that a legal move brings about, and leaves this one as it is.
func (p *Position) After(move Move) (*Position, error) {
	after := p.Clone()
	if err := after.Play(move); err != nil {
		after.Close()
		return nil, err
	}
	return after, nil
}

// Perft counts the sequences of exactly so many legal moves, the usual test of a move generator.
func (p *Position) Perft(depth int) (uint64, error) {
	var nodes C.uint64_t
	err := call(func(s *scratch) C.cr_status {
		return C.cr_position_perft(p.c(), narrow(depth), &nodes, &s.err)
	}, p.held())
	return uint64(nodes), err
}
