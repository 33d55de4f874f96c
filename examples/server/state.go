package main

import (
	"encoding/json"
	"strings"
	"time"

	cr "example.org/chessrules.git/bindings/go"
)

// The state is all that a client is told about a game: one JSON object, with the fields of a moment
// and then those of a board. docs/server.md describes them.

// A moment is the part of the state that depends on when it is sent, or to whom.
type moment struct {
	Version int      `json:"version"`
	Seat    cr.Color `json:"seat"`
	White   side     `json:"white"`
	Black   side     `json:"black"`
	Running cr.Color `json:"running"`
	DelayMS int64    `json:"delay_ms"`
	Waiting bool     `json:"waiting"`
	Stalled bool     `json:"stalled"`
}

type side struct {
	player
	RemainingMS     int64    `json:"remaining_ms"`
	FirstMoveLeftMS int64    `json:"first_move_left_ms"`
	AbsenceLeftMS   int64    `json:"absence_left_ms"`
	LagMS           int64    `json:"lag_ms"`
	Offered         bool     `json:"offered"`
	Berserk         bool     `json:"berserk"`
	MayAbort        bool     `json:"may_abort"`
	MayBerserk      bool     `json:"may_berserk"`
	RatingChange    *float64 `json:"rating_change"`
	NotRated        string   `json:"not_rated"`
}

// A board is the part of the state that only an event changes.
type board struct {
	settings
	TimeControl string      `json:"time_control"`
	Category    cr.Category `json:"category"`
	FEN         string      `json:"fen"`
	Turn        cr.Color    `json:"turn"`
	Check       bool        `json:"check"`
	SAN         []string    `json:"san"`
	Notation    []string    `json:"notation"`
	Moves       []cr.Move   `json:"moves"`
	Allowed     []cr.Move   `json:"allowed"`
	Premoves    []cr.Move   `json:"premoves"`
	CanClaim    bool        `json:"can_claim"`
	ClaimMoves  []string    `json:"claim_moves"`
	Result      cr.Result   `json:"result"`
	Ending      cr.Ending   `json:"ending"`
	Decision    cr.Decision `json:"decision"`
	Message     string      `json:"message"`
}

// A view is what is worked out once for each event and language, however many clients there are.
type view struct {
	board   []byte // As JSON.
	sides   [2]side
	players [2]cr.PlayerState
	over    bool
}

// A stateKey changes whenever a client could not tell the state from the last one and its own clock.
type stateKey struct {
	version, starts int
	stalled         bool
}

func (g *liveGame) stateKey() (key stateKey) {
	key.stalled, key.starts = g.cache.store.uptime.status()
	g.mu.Lock()
	defer g.mu.Unlock()
	key.version = g.game.EventCount()
	return key
}

// state returns the state as JSON.
func (g *liveGame) state(seat cr.Color, language cr.Language) ([]byte, error) {
	moment, board, err := g.snapshot(language)
	if err != nil {
		return nil, err
	}
	moment.Seat = seat
	state, err := json.Marshal(moment)
	if err != nil {
		return nil, err
	}
	state[len(state)-1] = ',' // In place of the braces between the two objects.
	return append(state, board[1:]...), nil
}

func (g *liveGame) snapshot(language cr.Language) (_ moment, board []byte, err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	view, err := g.view(language)
	if err != nil {
		return moment{}, nil, err
	}
	now := g.now()
	clock, err := g.game.Clock(now)
	sides := view.sides
	for _, color := range colors {
		sides[color].RemainingMS = clock.Remaining[color].Milliseconds()
		sides[color].FirstMoveLeftMS = millisecondsUntil(view.players[color].FirstMoveDeadline, now)
		sides[color].AbsenceLeftMS = millisecondsUntil(view.players[color].AbsenceDeadline, now)
		sides[color].LagMS = g.connections[color].lag().Milliseconds()
	}
	stalled, _ := g.cache.store.uptime.status()
	return moment{
		Version: g.game.EventCount(),
		White:   sides[cr.White],
		Black:   sides[cr.Black],
		Running: clock.Running,
		DelayMS: clock.Delay.Milliseconds(),
		Waiting: !clock.Started && !view.over,
		Stalled: stalled && !view.over,
	}, view.board, err
}

func millisecondsUntil(deadline, now time.Duration) int64 {
	switch {
	case deadline == cr.NoTime:
		return -1
	case deadline < now:
		return 0
	}
	return (deadline - now).Milliseconds()
}

// view returns the view of the game in a language. The caller holds the lock.
func (g *liveGame) view(language cr.Language) (*view, error) {
	if known := g.views[language]; known != nil {
		return known, nil
	}
	board, err := describeBoard(g.game, language)
	if err != nil {
		return nil, err
	}
	board.settings = g.settings
	v := &view{over: board.Ending != cr.EndingNone}
	if v.board, err = json.Marshal(board); err != nil {
		return nil, err
	}
	for _, color := range colors {
		standing := g.game.PlayerState(color)
		v.players[color] = standing
		v.sides[color] = side{
			player:     g.players[color],
			Offered:    g.game.HasOffered(color),
			Berserk:    standing.Berserk,
			MayAbort:   standing.MayAbort,
			MayBerserk: standing.MayBerserk,
		}
		if v.over {
			if err := g.rate(&v.sides[color], color, language); err != nil {
				return nil, err
			}
		}
	}
	if g.views == nil {
		g.views = map[cr.Language]*view{}
	}
	g.views[language] = v
	return v, nil
}

func describeBoard(game *cr.Game, language cr.Language) (_ board, err error) {
	owner := cr.White // Of the control as it was agreed, unless both have gone berserk.
	if game.PlayerState(cr.White).Berserk {
		owner = cr.Black
	}
	position, control := game.Position(), game.TimeControl(owner)
	defer position.Close()
	defer control.Close()
	b := board{
		TimeControl: control.Describe(language),
		Category:    control.Category(cr.SchemeFIDE),
		FEN:         position.FEN(),
		Turn:        game.Turn(),
		Check:       position.IsCheck(),
		Moves:       append([]cr.Move{}, game.Moves()...), // JSON gets [] rather than null.
		Allowed:     append([]cr.Move{}, game.AllowedMoves()...),
		Premoves:    []cr.Move{},
		CanClaim:    game.Claims(cr.NoMove) != 0,
		ClaimMoves:  []string{},
	}
	if count := game.EventCount(); count > 0 {
		last, err := game.Event(count - 1)
		if err != nil {
			return board{}, err
		}
		ruling := last.Ruling
		b.Result, b.Ending, b.Decision, b.Message = ruling.Result, ruling.Ending, ruling.Decision, ruling.Message(language)
	}
	if b.Ending == cr.EndingNone {
		b.Premoves = append(b.Premoves, position.Premoves()...)
	}
	if b.SAN, err = writeMoves(b.Moves, cr.LettersEnglish); err != nil {
		return board{}, err
	}
	b.Notation = b.SAN
	letters := cr.LettersEnglish
	if language == cr.LanguageRussian {
		letters = cr.LettersRussian
		if b.Notation, err = writeMoves(b.Moves, letters); err != nil {
			return board{}, err
		}
	}
	for _, move := range b.Allowed {
		if game.Claims(move) == 0 {
			continue
		}
		text, err := position.FormatMove(move, cr.NotationSAN, letters)
		if err != nil {
			return board{}, err
		}
		b.ClaimMoves = append(b.ClaimMoves, text)
	}
	return b, nil
}

func writeMoves(moves []cr.Move, letters cr.Letters) ([]string, error) {
	start := cr.NewPosition()
	defer start.Close()
	line, err := start.FormatLine(moves, cr.NotationSAN, letters, 0)
	return strings.Fields(line), err
}
