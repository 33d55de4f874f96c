package chessrules

// #include "binding.h"
import "C"

import "strconv"

// A Move says what UCI text does: castling is the king's move of two squares, and in Chess960 the
// king's move onto its own rook. Its value is safe to store. It prints and marshals as UCI.
type Move uint16

// NoMove prints as "0000".
const NoMove Move = C.CR_NO_MOVE

// NewMove returns the move with these parts, legal or not; NoMove if a part is out of range.
func NewMove(from, to Square, promotion Piece) Move {
	return Move(C.cr_move_make(C.cr_square(from), C.cr_square(to), C.cr_piece(promotion)))
}

// ParseUCI reads exact UCI text with no position, so the move may be illegal.
func ParseUCI(text string) (Move, error) {
	return moveFrom(func(s *scratch) C.cr_status {
		return C.cr_move_parse_uci(chars(text), length(text), &s.move, &s.err)
	})
}

// moveFrom returns the move that f leaves in the scratch.
func moveFrom(f func(*scratch) C.cr_status, handles ...*handle) (move Move, err error) {
	err = call(func(s *scratch) C.cr_status {
		status := f(s)
		if status == C.CR_OK {
			move = Move(s.move)
		}
		return status
	}, handles...)
	return move, err
}

// From returns the square that the move leaves.
func (m Move) From() Square { return Square(C.cr_move_from(C.cr_move(m))) }

// To returns the square that the move goes to.
func (m Move) To() Square { return Square(C.cr_move_to(C.cr_move(m))) }

// Promotion returns the piece that a pawn becomes, or NoPiece.
func (m Move) Promotion() Piece { return Piece(C.cr_move_promotion(C.cr_move(m))) }

func (m Move) String() string {
	uci, err := m.MarshalText()
	if err != nil {
		return strconv.Itoa(int(m))
	}
	return string(uci)
}

func (m Move) MarshalText() ([]byte, error) {
	return list[byte](func(o output) C.cr_status {
		return C.cr_move_uci(C.cr_move(m), o.text(), o.capacity, o.count, o.err)
	})
}

func (m *Move) UnmarshalText(text []byte) error {
	move, err := ParseUCI(string(text))
	if err == nil {
		*m = move
	}
	return err
}
