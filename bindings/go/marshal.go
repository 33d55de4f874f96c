//go:build cgo

package chessrules

// An encoder sees no field of a type that owns C memory, and would write "{}". So each such type
// either says how it is written or refuses. The receivers that write are values, since an encoder
// cannot always take the address of a field.

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
)

var errNoText = fmt.Errorf("%w: this chessrules object cannot be marshalled or unmarshalled", ErrArgument)

// MarshalText is an error for an object that has no form as text.
func (o object) MarshalText() ([]byte, error) {
	defer o.lock().Unlock()
	if o.held().pointer == nil {
		return nil, ErrClosed
	}
	return nil, errNoText
}

// UnmarshalText is an error for an object that has no form as text.
func (*object) UnmarshalText([]byte) error { return errNoText }

// MarshalText writes the bytes of MarshalBinary in base 64.
func (g Game) MarshalText() ([]byte, error) {
	saved, err := g.MarshalBinary()
	return []byte(base64.StdEncoding.EncodeToString(saved)), err
}

// UnmarshalText reads what MarshalText wrote.
func (g *Game) UnmarshalText(text []byte) error {
	saved, err := base64.StdEncoding.DecodeString(string(text))
	if err != nil {
		return fmt.Errorf("%w: %v", ErrNotASave, err)
	}
	return g.UnmarshalBinary(saved)
}

// MarshalJSON writes an object with the value of each Rule under its name.
func (r Rules) MarshalJSON() ([]byte, error) {
	rules := r.Clone() // Another goroutine may change or close them meanwhile.
	defer rules.Close()
	if rules.h == nil {
		return nil, ErrClosed
	}
	values := map[Rule]int64{}
	for rule := Rule(0); rule.String() != name(rule, nil); rule++ {
		values[rule] = rules.Get(rule)
	}
	return json.Marshal(values)
}

// UnmarshalJSON reads such an object. A rule that it leaves out has its value in FIDERules.
func (r *Rules) UnmarshalJSON(data []byte) error {
	var values map[Rule]int64
	if err := json.Unmarshal(data, &values); err != nil || values == nil {
		return err
	}
	rules := FIDERules()
	for rule, value := range values {
		if err := rules.Set(rule, value); err != nil {
			rules.Close()
			return err
		}
	}
	*r = *rules
	return nil
}

type errorFields struct {
	Code                    Status
	Offset, Line, Column    int64
	Ply                     int
	Message, RussianMessage string
}

// MarshalJSON writes the fields, and the cause as Message and RussianMessage.
func (e Error) MarshalJSON() ([]byte, error) {
	return json.Marshal(errorFields{e.Code, e.Offset, e.Line, e.Column, e.Ply, e.Error(), e.Message(LanguageRussian)})
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (e *Error) UnmarshalJSON(data []byte) error {
	f := errorFields{e.Code, e.Offset, e.Line, e.Column, e.Ply, e.english, e.russian}
	if err := json.Unmarshal(data, &f); err != nil || string(data) == "null" {
		return err
	}
	*e = Error{
		Code: f.Code, Offset: f.Offset, Line: f.Line, Column: f.Column, Ply: f.Ply,
		english: f.Message, russian: f.RussianMessage,
	}
	return nil
}
