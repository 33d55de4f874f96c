package chessrules

// #include "binding.h"
import "C"

import (
	"fmt"
	"math/bits"
)

// A Square is 8*rank + file, both from 0.
type Square int32

// NoSquare is off the board.
const NoSquare Square = C.CR_NO_SQUARE

// The squares, rank by rank.
const (
	A1, B1, C1, D1, E1, F1, G1, H1 Square = 8 * iota, 8*iota + 1, 8*iota + 2, 8*iota + 3,
		8*iota + 4, 8*iota + 5, 8*iota + 6, 8*iota + 7
	A2, B2, C2, D2, E2, F2, G2, H2
	A3, B3, C3, D3, E3, F3, G3, H3
	A4, B4, C4, D4, E4, F4, G4, H4
	A5, B5, C5, D5, E5, F5, G5, H5
	A6, B6, C6, D6, E6, F6, G6, H6
	A7, B7, C7, D7, E7, F7, G7, H7
	A8, B8, C8, D8, E8, F8, G8, H8
)

// SquareAt returns the square on a file and a rank, both 0 to 7; NoSquare off the board.
func SquareAt(file, rank int) Square { return Square(C.cr_square_make(narrow(file), narrow(rank))) }

// File is 0 for the a-file to 7 for the h-file.
func (s Square) File() int { return int(s % 8) }

// Rank is 0 for the first rank to 7 for the eighth.
func (s Square) Rank() int { return int(s >> 3) }

// Color is White for a light square and Black for a dark one (Art. 2.1).
func (s Square) Color() Color { return Color(C.cr_square_color(C.cr_square(s))) }

// Regions returns the parts of the board that the square belongs to.
func (s Square) Regions() Regions { return Regions(C.cr_square_regions(C.cr_square(s))) }

// Squares is a set of squares: bit n stands for square n.
type Squares uint64

// Has says whether a square is in the set.
func (s Squares) Has(square Square) bool { return s>>uint32(square)&1 != 0 }

// List returns the squares from a1 to h8.
func (s Squares) List() (squares []Square) {
	for ; s != 0; s &= s - 1 {
		squares = append(squares, Square(bits.TrailingZeros64(uint64(s))))
	}
	return squares
}

// String lists the squares, as in "[e1 h1]".
func (s Squares) String() string { return fmt.Sprint(s.List()) }

// Opponent returns the other side; for NoColor, NoColor.
func (c Color) Opponent() Color {
	if c != White && c != Black {
		return NoColor
	}
	return White + Black - c
}
