package chessrules_test

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"testing"

	cr "example.org/chessrules.git/bindings/go"
)

func roundTrip[T any](t *testing.T, value T) (read T) {
	t.Helper()
	is(t, "unmarshal", json.Unmarshal(must(json.Marshal(value)), &read), nil)
	return read
}

func TestObjectsMakeTheRoundTripByPointerAndByValue(t *testing.T) {
	type kept struct {
		Game       *cr.Game
		GameValue  cr.Game
		Rules      *cr.Rules
		RulesValue cr.Rules
		Position   cr.Position
		Control    cr.TimeControl
		ByName     map[string]cr.Position
		NoGame     *cr.Game
	}
	game := gameAfter(cr.GameOptions{}, "e4 e5 Nf3")
	rules := cr.OnlineRules()
	is(t, "set", rules.Set(cr.RuleWinPoints, 300), nil)
	control := must(cr.ParseTimeControl("90+30"))

	read := roundTrip(t, kept{
		Game: game, GameValue: *game, Rules: rules, RulesValue: *rules, Control: *control,
		Position: *game.Position(), ByName: map[string]cr.Position{"now": *game.Position()},
	})
	for _, twin := range []*cr.Game{read.Game, &read.GameValue} {
		equal(t, "game", must(twin.MarshalBinary()), must(game.MarshalBinary()))
	}
	for _, twin := range []*cr.Rules{read.Rules, &read.RulesValue} {
		equal(t, "a changed rule", twin.Get(cr.RuleWinPoints), 300)
		equal(t, "an online rule", twin.Get(cr.RuleAutomaticThreefold), 1)
		equal(t, "an automatic rule", twin.Get(cr.RuleCategory), cr.Auto)
	}
	for _, twin := range []cr.Position{read.Position, read.ByName["now"]} {
		equal(t, "position", twin.FEN(), "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2")
	}
	equal(t, "control", read.Control.PGN(), "5400+30")
	equal(t, "no game", read.NoGame, nil)
}

func TestWhatCannotBeMarshalledIsAnError(t *testing.T) {
	closedGame, closedRules := gameAfter(cr.GameOptions{}, ""), cr.FIDERules()
	closedGame.Close()
	closedRules.Close()
	for _, value := range []any{closedGame, closedRules, cr.Position{}, cr.TimeControl{}} {
		is(t, "closed", errorOf(json.Marshal(value)), cr.ErrClosed)
	}
	for _, value := range []any{cr.NewSolver(), *cr.NewSolver(), cr.NewTournament(), recordOf("1. e4 *")} {
		is(t, "JSON", errorOf(json.Marshal(value)), cr.ErrArgument)
		is(t, "XML", errorOf(xml.Marshal(value)), cr.ErrArgument)
	}
	is(t, "a solver", json.Unmarshal([]byte(`""`), new(cr.Solver)), cr.ErrArgument)
	is(t, "not base 64", json.Unmarshal([]byte(`"e4!"`), new(cr.Game)), cr.ErrNotASave)
	is(t, "no such rule", json.Unmarshal([]byte(`{"castling":0}`), new(cr.Rules)), cr.ErrArgument)
	is(t, "out of range", json.Unmarshal([]byte(`{"touch_move":7}`), new(cr.Rules)), cr.ErrArgument)
	equal(t, "an empty object is no game", json.Unmarshal([]byte(`{}`), new(cr.Game)) != nil, true)
}

func TestAnErrorKeepsItsMessages(t *testing.T) {
	var failure *cr.Error
	equal(t, "an *Error", errors.As(errorOf(cr.ParseFEN("8/8/x")), &failure), true)
	byValue := roundTrip(t, *failure)
	for _, read := range []*cr.Error{roundTrip(t, failure), &byValue} {
		is(t, "code", read, cr.ErrBadBoard)
		equal(t, "place", read.Offset, failure.Offset)
		equal(t, "English", read.Error(), failure.Error())
		equal(t, "Russian", read.Message(cr.LanguageRussian), failure.Message(cr.LanguageRussian))
		inRussian(t, read.Message(cr.LanguageRussian))
	}
}

// A type with a hidden field loses it, unless it embeds object or marshals itself.
func TestNoTypeHidesItsStateFromAnEncoder(t *testing.T) {
	hiding, marshals := map[string]bool{}, map[string]bool{}
	for _, source := range code("*.go") {
		ast.Inspect(must(parser.ParseFile(token.NewFileSet(), "", source, 0)), func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.TypeSpec:
				if fields, ok := node.Type.(*ast.StructType); ok && node.Name.IsExported() {
					hiding[node.Name.Name] = hidesState(fields)
				}
			case *ast.FuncDecl:
				if name := node.Name.Name; node.Recv != nil && (name == "MarshalText" || name == "MarshalJSON") {
					receiver, isValue := node.Recv.List[0].Type.(*ast.Ident)
					if !isValue {
						t.Errorf("a %s has a pointer receiver", name)
						return false
					}
					marshals[receiver.Name] = true
				}
			}
			return true
		})
	}
	equal(t, "Error has hidden fields", hiding["Error"], true)
	for name, hides := range hiding {
		if hides && !marshals[name] {
			t.Errorf("%s would be marshalled without its unexported fields", name)
		}
	}
}

func hidesState(fields *ast.StructType) (hides bool) {
	for _, field := range fields.Fields.List {
		if embedded, ok := field.Type.(*ast.Ident); ok && field.Names == nil && embedded.Name == "object" {
			return false
		}
		for _, name := range field.Names {
			hides = hides || !name.IsExported()
		}
	}
	return hides
}
