package chessrules

// #include "binding.h"
import "C"

import "time"

// A Ruling is the arbiter's answer to an event.
type Ruling struct {
	Ending   Ending
	Result   Result
	Decision Decision
	Player   Color // Whom the decision is about, or NoColor.
	Move     Move  // What the event put on the board, or NoMove.
	// Whether the player's opponent can still mate, where the Laws ask. A loss with VerdictUnknown
	// was not proven to be one.
	Verdict Verdict
	Proof   Proof         // With VerdictNo.
	Awarded time.Duration // Added to the clock of the player's opponent.
}

func newRuling(r *C.cr_ruling) Ruling {
	return Ruling{
		Ending:   Ending(r.ending),
		Result:   Result(r.result),
		Decision: Decision(r.decision),
		Player:   Color(r.player),
		Move:     Move(r.move),
		Verdict:  Verdict(r.verdict),
		Proof:    Proof(r.proof),
		Awarded:  duration(r.awarded_ms),
	}
}

// Over says whether the game has ended.
func (r Ruling) Over() bool { return r.Ending != EndingNone }

// Article returns the article of the Laws that a decision rests on, such as "9.5.3" or "A.5.2".
func (d Decision) Article() string { return C.GoString(C.cr_decision_article(C.cr_decision(d))) }

// Message says the ruling in words, with its article.
func (r Ruling) Message(language Language) string {
	ruling := C.cr_ruling{
		size:       C.sizeof_cr_ruling,
		ending:     C.cr_ending(r.Ending),
		result:     C.cr_result(r.Result),
		decision:   C.cr_decision(r.Decision),
		player:     C.cr_color(r.Player),
		move:       C.uint32_t(r.Move),
		verdict:    C.cr_verdict(r.Verdict),
		proof:      C.cr_proof(r.Proof),
		awarded_ms: millis(r.Awarded),
	}
	return orZero(text(func(o output) C.cr_status {
		return C.cr_ruling_message(&ruling, C.cr_language(language), o.text(), o.capacity, o.count, o.err)
	}))
}

func (r Ruling) String() string { return r.Message(LanguageEnglish) }
