package chessrules

// #include "binding.h"
import "C"

// ParseFEN reads FEN, X-FEN, Shredder-FEN or EPD, as people paste them.
func ParseFEN(fen string) (*Position, error) {
	position, _, err := ParseFENWith(fen, 0)
	return position, err
}

// ParseFENWith is ParseFEN with flags, and also says what it had to repair. "KQkq" means Chess960
// rights only with PositionChess960.
func ParseFENWith(fen string, flags PositionFlags) (*Position, Repairs, error) {
	var repairs C.uint32_t
	position, err := opened(positionFrom(func(made *C.cr_position, s *scratch) C.cr_status {
		return C.cr_position_set_fen(made, chars(fen), length(fen), C.uint32_t(flags), &repairs, &s.err)
	}))
	return position, Repairs(repairs), err
}

// Message says what was wrong and what was done about it, a line for each repair.
func (r Repairs) Message(language Language) string {
	return join(r, "\n", func(repair Repairs) string {
		return orZero(text(func(o output) C.cr_status {
			return C.cr_repair_message(C.uint32_t(repair), C.cr_language(language),
				o.text(), o.capacity, o.count, o.err)
		}))
	})
}

// FEN writes the position, naming an en passant square only if the capture is legal. For Chess960
// it is X-FEN.
func (p *Position) FEN() string { return orZero(p.FENWith(0)) }

// FENWith is FEN with flags.
func (p *Position) FENWith(flags FENFlags) (string, error) {
	return text(func(o output) C.cr_status {
		return C.cr_position_fen(p.c(), C.uint32_t(flags), o.text(), o.capacity, o.count, o.err)
	}, p.held())
}

func (p *Position) String() string { return p.FEN() }

// MarshalText writes FEN; for Chess960, Shredder-FEN, which needs no flag to be read back. Where
// the kings and rooks that may castle stand as in ordinary chess, it comes back as ordinary chess.
func (p Position) MarshalText() ([]byte, error) {
	var flags FENFlags
	if p.Setup().Flags&PositionChess960 != 0 {
		flags = FENShredder
	}
	fen, err := p.FENWith(flags)
	return []byte(fen), err
}

// UnmarshalText reads as ParseFEN does.
func (p *Position) UnmarshalText(fen []byte) error {
	read, err := ParseFEN(string(fen))
	if err == nil {
		*p = *read
	}
	return err
}

// ParseMove reads one legal move in any notation, however loosely it is typed. Latin piece letters
// are English; figurines and Cyrillic letters are always understood.
func (p *Position) ParseMove(text string) (Move, error) {
	return p.ParseMoveWith(text, LettersEnglish, 0)
}

// ParseMoveWith is ParseMove with other letters, or flags.
func (p *Position) ParseMoveWith(text string, letters Letters, flags ParseFlags) (Move, error) {
	return moveFrom(func(s *scratch) C.cr_status {
		return C.cr_position_parse_move(p.c(), chars(text), length(text), C.cr_letters(letters),
			C.uint32_t(flags), &s.move, &s.err)
	}, p.held())
}

// PlayText reads a move as ParseMove does, and plays it.
func (p *Position) PlayText(text string) (Move, error) {
	return moveFrom(func(s *scratch) C.cr_status {
		status := C.cr_position_parse_move(p.c(), chars(text), length(text), C.CR_LETTERS_ENGLISH,
			0, &s.move, &s.err)
		if status != C.CR_OK {
			return status
		}
		return C.cr_position_play(p.c(), s.move, &s.err)
	}, p.held())
}

// Candidates lists the legal moves that a text can mean: none if it is illegal, several if it is
// ambiguous.
func (p *Position) Candidates(text string, letters Letters) ([]Move, error) {
	return list[Move](func(o output) C.cr_status {
		return C.cr_position_move_candidates(p.c(), chars(text), length(text), C.cr_letters(letters),
			o.moves(), o.capacity, o.count, o.err)
	}, p.held())
}

// SAN writes a legal move as PGN does.
func (p *Position) SAN(move Move) (string, error) {
	return p.FormatMove(move, NotationSAN, LettersEnglish)
}

// FormatMove writes a legal move, or returns the reason why it is illegal.
func (p *Position) FormatMove(move Move, notation Notation, letters Letters) (string, error) {
	return text(func(o output) C.cr_status {
		return C.cr_position_format_move(p.c(), C.cr_move(move), C.cr_notation(notation),
			C.cr_letters(letters), o.text(), o.capacity, o.count, o.err)
	}, p.held())
}

// FormatLine writes moves that are played one after another from here, separated by spaces.
func (p *Position) FormatLine(moves []Move, notation Notation, letters Letters, flags LineFlags) (string, error) {
	return text(func(o output) C.cr_status {
		return C.cr_position_format_line(p.c(), (*C.cr_move)(first(moves)), C.size_t(len(moves)),
			C.cr_notation(notation), C.cr_letters(letters), C.uint32_t(flags),
			o.text(), o.capacity, o.count, o.err)
	}, p.held())
}

// Diagram draws the position as lines of text.
func (p *Position) Diagram(flags DiagramFlags) (string, error) {
	return text(func(o output) C.cr_status {
		return C.cr_position_diagram(p.c(), C.uint32_t(flags), o.text(), o.capacity, o.count, o.err)
	}, p.held())
}

// SVG draws the position as an image that needs no font, highlighting lastMove unless it is NoMove.
func (p *Position) SVG(lastMove Move, flags DiagramFlags) (string, error) {
	return text(func(o output) C.cr_status {
		return C.cr_position_svg(p.c(), C.cr_move(lastMove), C.uint32_t(flags),
			o.text(), o.capacity, o.count, o.err)
	}, p.held())
}
