package main

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"time"
	"unicode/utf8"

	cr "example.org/chessrules.git/bindings/go"
)

const maxNameLength = 80

func randomText(bytes int) string {
	random := make([]byte, bytes)
	if _, err := rand.Read(random); err != nil {
		panic(err)
	}
	return hex.EncodeToString(random)
}

func digest(secret string) []byte {
	sum := sha256.Sum256([]byte(secret))
	return sum[:]
}

// newGame follows the Laws, so that draws are claimed, less what needs a real board. No clock runs
// for a side's first move, which gives both players time to open their links.
func newGame(timeControl string, now time.Duration) (*cr.Game, error) {
	control, err := cr.ParseTimeControl(timeControl)
	if err != nil {
		return nil, err
	}
	defer control.Close()
	rules := cr.FIDERules()
	defer rules.Close()
	for _, off := range []cr.Rule{cr.RuleTouchMove, cr.RuleIllegalMoves, cr.RuleFirstMovesTimed} {
		if err := rules.Set(off, 0); err != nil {
			return nil, err
		}
	}
	game, err := cr.NewGame(cr.GameOptions{Rules: rules, TimeControl: control})
	if err == nil {
		_, err = game.Start(now)
	}
	return game, err
}

// create stores a new game, and returns its id and the secret of each seat.
func create(store *store, timeControl string, players [2]player) (id string, secrets [2]string, err error) {
	id = randomText(8)
	values := []any{id, time.Now().Unix()}
	for seat, player := range players {
		if utf8.RuneCountInString(player.Name) > maxNameLength {
			return "", secrets, errLongName
		}
		if _, err := (cr.PlayerFacts{Rating: player.Rating}).K(time.Time{}); err != nil {
			return "", secrets, err
		}
		secrets[seat] = randomText(16)
		values = append(values, player.Name, int64(player.Rating), digest(secrets[seat]))
	}
	game, err := newGame(timeControl, store.now())
	if err != nil {
		return "", secrets, err
	}
	defer game.Close()
	saved, err := game.MarshalBinary()
	if err == nil {
		err = store.write("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0, ?)", append(values, saved)...)
	}
	return id, secrets, err
}
