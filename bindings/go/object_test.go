package chessrules_test

import (
	"errors"
	"io"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	cr "example.org/chessrules.git/bindings/go"
)

func objects() []io.Closer {
	return []io.Closer{
		cr.NewPosition(), timedGame("3+2", nil), must(cr.ParseTimeControl("3+2")), cr.FIDERules(),
		cr.NewSolver(), recordOf("1. e4 {a} *"), cr.NewTree(), cr.NewTournament(),
		must(cr.NewPGNReader(strings.NewReader("1. e4 *"), cr.PGNOptions{})),
		must(cr.NewRatingSheet(1600, 20, cr.CategoryStandard, time.Time{})),
		field(cr.SystemSwiss, 4), must(field(cr.SystemSwiss, 4).Standings(cr.StandingsOptions{})),
	}
}

// callAll calls an object's methods with zero arguments, and returns the errors by method.
func callAll(object io.Closer) map[string]error {
	failures := map[string]error{}
	value := reflect.ValueOf(object)
	for i := 0; i < value.NumMethod(); i++ {
		name, method := value.Type().Method(i).Name, value.Method(i)
		if name == "Close" || strings.HasPrefix(name, "Unmarshal") {
			continue
		}
		var arguments []reflect.Value
		for j := 0; j < method.Type().NumIn(); j++ {
			if kind := method.Type().In(j); kind == reflect.TypeOf((*io.Reader)(nil)).Elem() {
				arguments = append(arguments, reflect.ValueOf(strings.NewReader("")))
			} else if !method.Type().IsVariadic() || j < method.Type().NumIn()-1 {
				arguments = append(arguments, reflect.Zero(kind))
			}
		}
		for _, result := range method.Call(arguments) {
			if result.Type() == reflect.TypeOf((*error)(nil)).Elem() {
				failures[value.Type().String()+"."+name], _ = result.Interface().(error)
			}
		}
	}
	return failures
}

func TestClosedObjects(t *testing.T) {
	for _, object := range objects() {
		zero := reflect.New(reflect.TypeOf(object).Elem()).Interface().(io.Closer)
		for _, object := range []io.Closer{object, zero} {
			is(t, "Close", object.Close(), nil)
			is(t, "Close again", object.Close(), nil)
			callAll(object) // A reader has no error until Next has failed.
			for method, err := range callAll(object) {
				is(t, method, err, cr.ErrClosed)
			}
		}
	}
	position := cr.NewPosition()
	position.Close()
	equal(t, "getters", []any{position.Turn(), position.FEN(), position.Clone().LegalMoves()},
		[]any{cr.NoColor, "", []cr.Move(nil)})
	is(t, "not taken for nil", errorOf(cr.NewGame(cr.GameOptions{Start: position})), cr.ErrClosed)
	is(t, "nor is a zero", errorOf(cr.NewGame(cr.GameOptions{Rules: new(cr.Rules)})), cr.ErrClosed)
}

func together(tasks ...func()) {
	var all sync.WaitGroup
	for _, task := range tasks {
		all.Add(1)
		go func(task func()) {
			defer all.Done()
			task()
		}(task)
	}
	all.Wait()
}

func TestCloseDuringCalls(t *testing.T) {
	for round := 0; round < 20; round++ {
		for _, object := range objects() {
			use := func() { callAll(object) }
			together(use, func() { time.Sleep(time.Duration(round) * 20 * time.Microsecond); object.Close() }, use)
		}
	}
}

func TestTwoObjectsInEitherOrder(t *testing.T) {
	a, b := cr.NewPosition(), must(cr.NewChess960(0))
	copyOften := func(to, from *cr.Position) func() {
		return func() {
			for i := 0; i < 20000; i++ {
				is(t, "Set", to.Set(from), nil)
			}
		}
	}
	together(copyOften(a, b), copyOften(b, a), copyOften(a, a))
	equal(t, "equal", a.Equal(b), true)
}

func TestOnlyOneGoroutineGetsToMove(t *testing.T) {
	game := gameAfter(cr.GameOptions{}, "")
	move := func() {
		if _, err := game.PlayText("e2e4", cr.NoTime); err != nil && !errors.Is(err, cr.ErrNoPiece) {
			t.Error(err)
		}
	}
	together(move, move, move, move)
	equal(t, "plies", game.Plies(), 1)
}

func TestAMoveAllocatesNothing(t *testing.T) {
	const moves = "e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5a4 g8f6 e1g1 f8e7 f1e1 b7b5 a4b3 d7d6 c2c3 e8g8 h2h3"
	texts, room := strings.Fields(moves), make([]cr.Move, 0, cr.MaxMoves)
	games, positions := [2]*cr.Game{timedGame("3+2", nil), timedGame("3+2", nil)}, [2]*cr.Position{cr.NewPosition(), cr.NewPosition()}
	for name, play := range map[string]func(string){
		"Game.PlayText":     func(text string) { must(games[0].PlayText(text, 0)) },
		"Game.Play":         func(text string) { must(games[1].Play(uci(text), 0)) },
		"Position.PlayText": func(text string) { must(positions[0].PlayText(text)) },
		"Position.Play":     func(text string) { must(0, positions[1].Play(uci(text))) },
		"AppendLegalMoves":  func(string) { positions[0].AppendLegalMoves(room) },
	} {
		ply := 0
		equal(t, name, testing.AllocsPerRun(len(texts)-1, func() { play(texts[ply]); ply++ }), 0)
	}
}
