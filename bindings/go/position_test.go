package chessrules_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	cr "example.org/chessrules.git/bindings/go"
)

func TestSquaresAndMoves(t *testing.T) {
	equal(t, "constants", fmt.Sprint(cr.A1, cr.H1, cr.E4, cr.C7, cr.H8), "a1 h1 e4 c7 h8")
	equal(t, "parts", []int{cr.C7.File(), cr.C7.Rank(), cr.NoSquare.File(), cr.NoSquare.Rank()}, []int{2, 6, -1, -1})
	equal(t, "on the board", cr.SquareAt(2, 6), cr.C7)
	equal(t, "off it", cr.SquareAt(8, 0), cr.NoSquare)
	equal(t, "colour", cr.H1.Color(), cr.White)
	equal(t, "regions", cr.E4.Regions(), cr.RegionCenter|cr.RegionExtendedCenter|cr.RegionKingside)
	set := cr.Squares(1<<cr.B1 | 1<<cr.H8)
	equal(t, "list", set.List(), []cr.Square{cr.B1, cr.H8})
	equal(t, "has", []bool{set.Has(cr.H8), set.Has(cr.A1), set.Has(cr.NoSquare)}, []bool{true, false, false})
	equal(t, "opponents", fmt.Sprint(cr.White.Opponent(), cr.Black.Opponent(), cr.NoColor.Opponent()), "black white none")

	move := cr.NewMove(cr.E7, cr.D8, cr.Knight)
	equal(t, "move", fmt.Sprint(move, move.From(), move.To(), move.Promotion()), "e7d8n e7 d8 knight")
	equal(t, "odd moves", fmt.Sprint(cr.NoMove, cr.Move(65535)), "0000 65535")
}

func TestPositionQueries(t *testing.T) {
	p := must(cr.ParseFEN("4k3/8/8/8/1b6/8/4P3/4K2R w K - 3 20"))
	equal(t, "at", fmt.Sprint(p.At(cr.B4)), "bishop black")
	equal(t, "attackers", p.Attackers(cr.F1, cr.White).List(), []cr.Square{cr.E1, cr.H1})
	equal(t, "attacks", p.Attacks(cr.E2).List(), []cr.Square{cr.D3, cr.F3})
	equal(t, "checkers", p.Checkers().List(), []cr.Square{cr.B4})
	equal(t, "status", []bool{p.IsCheck(), p.IsCheckmate(), p.IsStalemate()}, []bool{true, false, false})
	equal(t, "stalemate", must(cr.ParseFEN("7k/5Q2/8/8/8/8/8/K7 b")).IsStalemate(), true)
	equal(t, "moves", []int{len(p.LegalMoves()), len(p.LegalMovesFrom(cr.E1)), len(p.LegalMovesFrom(cr.H1))}, []int{3, 3, 0})
	equal(t, "appended", p.AppendLegalMoves([]cr.Move{7})[0], 7)
	equal(t, "legal", []bool{p.IsLegal(uci("e1f2")), p.IsLegal(uci("e1d2"))}, []bool{true, false})
	is(t, "castling", p.Validate(uci("e1g1")), cr.ErrCastlingOutOfCheck)
	equal(t, "effects", must(cr.ParseFEN("k7/8/1K6/8/8/8/8/7R w")).Effects(uci("h1h8")), cr.MoveCheck|cr.MoveCheckmate)
	equal(t, "quick proof", p.QuickProof(cr.White), cr.NoProof)
}

func TestSetup(t *testing.T) {
	const fen = "r2qk3/8/2n5/8/1pP5/8/8/2B1K3 b q c3 0 12"
	want := cr.Setup{
		Turn: cr.Black, White: 1<<cr.C4 | 1<<cr.C1 | 1<<cr.E1,
		Pawns: 1<<cr.B4 | 1<<cr.C4, Knights: 1 << cr.C6, Bishops: 1 << cr.C1, Rooks: 1 << cr.A8,
		Queens: 1 << cr.D8, Kings: 1<<cr.E1 | 1<<cr.E8, Castling: 1 << cr.A8, EnPassant: cr.C3, MoveNumber: 12,
	}
	equal(t, "out", must(cr.ParseFEN(fen)).Setup(), want)
	equal(t, "in", must(want.Position()).FEN(), fen)
	want.EnPassant, want.HalfmoveClock, want.Flags = cr.NoSquare, 7, cr.PositionChess960
	equal(t, "clock and flags", must(want.Position()).Setup(), want)
	want.Kings = 1 << cr.E1
	is(t, "no black king", errorOf(want.Position()), cr.ErrKingCount)
}

func TestCopiesAreIndependent(t *testing.T) {
	start := cr.NewPosition()
	clone, after := start.Clone(), must(start.After(uci("e2e4")))
	equal(t, "played", must(clone.PlayText("e4")), uci("e2e4"))
	equal(t, "start", start.FEN(), startFEN)
	equal(t, "equal", []bool{clone.Equal(after), clone.Equal(clone), clone.Equal(start), clone.Equal(nil)},
		[]bool{true, true, false, false})
	equal(t, "keys", []bool{clone.Key() == after.Key(), clone.Key() == start.Key()}, []bool{true, false})
	is(t, "set", clone.Set(start), nil)
	equal(t, "after Set", clone.FEN(), startFEN)
	is(t, "set from nil", clone.Set(nil), cr.ErrArgument)
	is(t, "illegal", errorOf(start.After(uci("e2e5"))), cr.ErrIllegalMove)
}

func TestNotation(t *testing.T) {
	p, repairs, err := cr.ParseFENWith(" 4k3/8/8/8/8/5N2/8/1N2K2R w K -", 0)
	equal(t, "repairs", fmt.Sprint(repairs, err), "spacing|missing_counters <nil>")
	equal(t, "their lines", strings.Count(repairs.Message(cr.LanguageEnglish), "\n"), 1)
	inRussian(t, repairs.Message(cr.LanguageRussian))
	equal(t, "flags", must(p.FENWith(cr.FENShredder|cr.FENEPD)), "4k3/8/8/8/8/5N2/8/1N2K2R w H -")
	equal(t, "candidates", len(must(p.Candidates("Sd2", cr.LettersGerman))), 2)
	is(t, "strict", errorOf(p.ParseMoveWith("0-0", cr.LettersEnglish, cr.ParseStrict)), cr.ErrNotCanonical)
	equal(t, "move", must(p.FormatMove(uci("b1d2"), cr.NotationLong, cr.LettersRussian)), "Кb1-d2")
	line := []cr.Move{uci("e1g1"), uci("e8d8")}
	equal(t, "line", must(p.FormatLine(line, cr.NotationSAN, cr.LettersFrench, cr.LineNumbered)), "1. O-O Rd8")
	equal(t, "no line", must(p.FormatLine(nil, cr.NotationSAN, cr.LettersEnglish, 0)), "")
	contains(t, must(p.Diagram(cr.DiagramFigurines)), "♘")
	svg := must(cr.NewPosition().SVG(cr.NoMove, 0))
	equal(t, "a long text is whole", len(svg) > 4096 && strings.HasSuffix(strings.TrimSpace(svg), "</svg>"), true)
}

func TestErrors(t *testing.T) {
	err := fmt.Errorf("wrapped: %w", must(cr.ParseFEN("4r1k1/8/8/8/8/8/4N3/4K3 w")).Play(uci("e2c3")))
	is(t, "cause", err, cr.ErrPinned)
	is(t, "kind", err, cr.ErrIllegalMove)
	equal(t, "another cause", errors.Is(err, cr.ErrNoPiece), false)

	var failure *cr.Error
	err = errorOf(cr.ParseFEN("8/8/8/8/8/8/8/K1k5 x"))
	equal(t, "as", errors.As(err, &failure), true)
	equal(t, "not about a move", errors.Is(err, cr.ErrIllegalMove), false)
	equal(t, "place", fmt.Sprint(failure.Code, failure.Offset, failure.Ply), "bad turn 19 0")
	equal(t, "English", failure.Message(cr.LanguageEnglish), err.Error())
	inRussian(t, failure.Message(cr.LanguageRussian))
	equal(t, "made by hand", (&cr.Error{Code: cr.ErrPinned}).Message(cr.LanguageRussian), "pinned")

	_, err = cr.NewPosition().FormatLine([]cr.Move{uci("e2e4"), uci("e2e4")}, cr.NotationSAN, cr.LettersEnglish, 0)
	equal(t, "ply", errors.As(err, &failure) && failure.Ply == 2, true)
}

func TestOddArgumentsAreRefused(t *testing.T) {
	const wraps = math.MaxInt&^math.MaxUint32 + 3 // Its low 32 bits are 3.
	p := cr.NewPosition()
	if wraps > 3 {
		is(t, "depth", errorOf(p.Perft(wraps)), cr.ErrArgument)
		is(t, "start", errorOf(cr.NewChess960(wraps)), cr.ErrArgument)
		equal(t, "square", cr.SquareAt(-wraps+6, 0), cr.NoSquare)
	}
	is(t, "NUL", errorOf(p.PlayText("e4\x00junk")), cr.ErrUnreadableMove)
	is(t, "not UTF-8", errorOf(p.PlayText("\xff")), cr.ErrUnreadableMove)
	is(t, "empty", errorOf(p.PlayText("")), cr.ErrUnreadableMove)
	is(t, "notation", errorOf(p.FormatMove(uci("e2e4"), 99, cr.LettersEnglish)), cr.ErrArgument)
	equal(t, "unchanged", p.FEN(), startFEN)
}

func TestFieldsThatAreLeftOut(t *testing.T) {
	kings := cr.Setup{White: 1 << cr.E1, Kings: 1<<cr.E1 | 1<<cr.E8}
	equal(t, "setup", must(kings.Position()).FEN(), "4k3/8/8/8/8/8/8/4K3 w - - 0 1")
	period := cr.Period{Time: 3 * minute, BonusTime: 2 * second}
	equal(t, "period", must(cr.NewTimeControl(cr.TimePeriods, period)).PGN(), "180+2")
}

func TestJSON(t *testing.T) {
	type saved struct {
		Position cr.Position
		Moves    []cr.Move
		Square   cr.Square
		Ruling   cr.Ruling
		Future   cr.Ending
	}
	const text = `{"Position":"bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w HFhf - 0 1","Moves":["e7e8q"],` +
		`"Square":"e4","Ruling":{"Ending":"timeout","Result":"1/2-1/2","Decision":"timeout","Player":"black",` +
		`"Move":"0000","Verdict":"no","Proof":"material","Awarded":0},"Future":"99"}`
	var read saved
	is(t, "read", json.Unmarshal([]byte(text), &read), nil)
	equal(t, "Chess960", read.Position.Setup(), must(cr.NewChess960(0)).Setup())
	equal(t, "ending", read.Ruling.Ending, cr.EndingTimeout)
	equal(t, "written", string(must(json.Marshal(&read))), text)

	is(t, "bad name", json.Unmarshal([]byte(`{"Square":"e9"}`), &read), cr.ErrArgument)
	is(t, "bad move", json.Unmarshal([]byte(`{"Moves":["e4"]}`), &read), cr.ErrUnreadableMove)
	is(t, "bad FEN", json.Unmarshal([]byte(`{"Position":"8/8"}`), &read), cr.ErrBadBoard)
	equal(t, "unchanged", string(must(json.Marshal(&read))), text)
}

func named[T interface{ MarshalText() ([]byte, error) }, P interface {
	*T
	UnmarshalText([]byte) error
}](t *testing.T, value T, name string) {
	t.Helper()
	var read T
	equal(t, "name", string(must(value.MarshalText())), name)
	is(t, name, P(&read).UnmarshalText([]byte(name)), nil)
	equal(t, name, read, value)
}

func TestNames(t *testing.T) {
	named(t, cr.NoColor, "none")
	named(t, cr.King, "king")
	named(t, cr.Piece(7), "7")
	named(t, cr.LanguageRussian, "ru")
	named(t, cr.ErrMovesAfterEnd, "moves_after_end")
	named(t, cr.LettersGerman, "de")
	named(t, cr.NotationFIDE, "fide")
	named(t, cr.TimeHourglass, "hourglass")
	named(t, cr.BonusBronstein, "bronstein")
	named(t, cr.SchemeUSChess, "us_chess")
	named(t, cr.CategoryRapid, "rapid")
	named(t, cr.RulePenaltyMS, "penalty_ms")
	named(t, cr.OffenceTwoHands, "two_hands")
	named(t, cr.EventOfferDraw, "offer_draw")
	named(t, cr.EncodingWindows1251, "windows-1251")
	named(t, cr.ExcludedUnplayed, "unplayed")
	named(t, cr.ListingFirstRating, "first_rating")
	named(t, cr.NoSquare, "none")
	named(t, cr.NoProof, "none")
	named(t, cr.WrongColors, "colors")
	named(t, cr.QuickplayPostponeWithTime, "postpone_with_time")
	named(t, cr.PGNVariationEnd, "variation_end")
	named(t, cr.PGNGame, "game")
	named(t, cr.PGNOverflow, "overflow")
	equal(t, "flags", fmt.Sprint(cr.MoveCapture|cr.MoveCheckmate|64, cr.RegionFlank, cr.DoubtSeconds, cr.ClaimAny),
		"capture|checkmate|64 flank seconds threefold_repetition|fifty_moves")
	equal(t, "squares", fmt.Sprint(cr.Squares(1<<cr.E1|1<<cr.H8)), "[e1 h8]")
	number, name := cr.LibraryVersion()
	equal(t, "version", name, fmt.Sprintf("%d.%d.%d", number/10000, number/100%100, number%100))
	equal(t, "headers", number, cr.Version)
}

func TestSolver(t *testing.T) {
	solver := cr.NewSolver().Clone()
	answer := must(solver.CanMate(must(cr.ParseFEN("4k3/8/8/8/8/8/8/3NK3 w")), cr.White, cr.Budget{}))
	equal(t, "a knight", fmt.Sprint(answer.Verdict, answer.Proof, answer.Line), "no material []")
	inRussian(t, answer.Proof.Message(cr.White, cr.LanguageRussian))
	answer = must(solver.CanMate(must(cr.ParseFEN("4k3/8/8/8/8/8/4P3/4K3 w")), cr.White, cr.Budget{Nodes: 1}))
	equal(t, "spent budget", answer.Verdict, cr.VerdictUnknown)
	is(t, "no side", errorOf(cr.NewPosition().CanMate(cr.NoColor)), cr.ErrArgument)
}
