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

// settings are the rules of online play. Each is off at 0, as for a client that does not know of it.
type settings struct {
	LagGainMS   int64 `json:"lag_gain_ms"`
	LagMaxMS    int64 `json:"lag_max_ms"`
	FirstMoveMS int64 `json:"first_move_ms"`
	AbsenceMS   int64 `json:"absence_ms"`
}

func settingsOf(game *cr.Game) settings {
	return settings{
		LagGainMS:   game.Rule(cr.RuleLagGainMS),
		LagMaxMS:    game.Rule(cr.RuleLagMaxMS),
		FirstMoveMS: game.Rule(cr.RuleFirstMoveMS),
		AbsenceMS:   game.Rule(cr.RuleAbsenceMS),
	}
}

type gameRequest struct {
	settings
	TimeControl    string `json:"time_control"`
	White          player `json:"white"`
	Black          player `json:"black"`
	WaitForPlayers bool   `json:"wait_for_players"`
}

// newGame follows the Laws, so that draws are claimed, less what needs a real board. No clock runs
// for a side's first move.
func (r gameRequest) newGame(now time.Duration) (*cr.Game, error) {
	control, err := cr.ParseTimeControl(r.TimeControl)
	if err != nil {
		return nil, err
	}
	defer control.Close()
	rules := cr.FIDERules()
	defer rules.Close()
	for rule, value := range map[cr.Rule]int64{
		cr.RuleTouchMove:       0,
		cr.RuleIllegalMoves:    0,
		cr.RuleFirstMovesTimed: 0,
		cr.RuleLagGainMS:       r.LagGainMS,
		cr.RuleLagMaxMS:        r.LagMaxMS,
		cr.RuleFirstMoveMS:     r.FirstMoveMS,
		cr.RuleAbsenceMS:       r.AbsenceMS,
	} {
		if err := rules.Set(rule, value); err != nil {
			return nil, err
		}
	}
	game, err := cr.NewGame(cr.GameOptions{Rules: rules, TimeControl: control})
	if err == nil && !r.WaitForPlayers {
		_, err = game.Start(now)
	}
	return game, err
}

// create stores a new game, and returns its id and the secret of each seat.
func (c *gameCache) create(request gameRequest) (id string, secrets [2]string, err error) {
	id = randomText(8)
	values := []any{id, time.Now().Unix()}
	for seat, player := range [2]player{request.White, request.Black} {
		if utf8.RuneCountInString(player.Name) > maxNameLength {
			return "", secrets, errLongName
		}
		if _, err := (cr.PlayerFacts{Rating: player.Rating}).K(time.Time{}); err != nil {
			return "", secrets, err
		}
		secrets[seat] = randomText(16)
		values = append(values, player.Name, int64(player.Rating), digest(secrets[seat]))
	}
	game, err := request.newGame(c.store.uptime.now())
	if err != nil {
		return "", secrets, err
	}
	defer game.Close()
	saved, err := game.MarshalBinary()
	if err == nil {
		err = c.store.write("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", append(values, running(game), saved)...)
	}
	if _, hasDeadline := game.Deadline(); err == nil && hasDeadline {
		c.insist(id, (*liveGame).checkDeadline) // This loads it, and so sets its timer.
	}
	return id, secrets, err
}
