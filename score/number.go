package score

import (
	"encoding/json"
	"errors"
	"math"
	"strconv"
)

// Billion is the first number too large to be a score, a count or a house rule.
const Billion = 1_000_000_000

// Points are what a hand is worth, or a sum of hands.
type Points int

// A Total is a player's score for a whole game. It has decimals only when the
// game was played without us.
type Total float64

// Rounded takes off the error that sums of decimals gather.
func (t Total) Rounded() Total {
	if t == Total(math.Trunc(float64(t))) {
		return t + 0 // never -0
	}
	return Total(math.Round(float64(t)*1e6)/1e6) + 0
}

// String prints the total with only the decimals that it has.
func (t Total) String() string {
	if whole := int(t); Total(whole) == t { // as nearly all are, and this is far quicker
		return strconv.Itoa(whole)
	}
	return strconv.FormatFloat(float64(t.Rounded()), 'f', -1, 64)
}

// IsNumber reports whether text is a whole number of any size, signed or not.
func IsNumber(text string) bool {
	_, err := strconv.Atoi(text)
	return err == nil || errors.Is(err, strconv.ErrRange)
}

// ParseNumber reads a whole number below a billion, signed or not.
func ParseNumber(text string) (int, error) {
	if !IsNumber(text) {
		return 0, Unclear("%.40q is not a whole number.", text).Try("Type digits, such as 15.")
	}
	n, err := strconv.Atoi(text)
	if err != nil || n >= Billion || n <= -Billion {
		return 0, Unclear("%.40s is too large.", text).Try("Numbers must stay below a billion.")
	}
	return n, nil
}

// A Maybe is a value that can be absent. In JSON an absent value is null.
type Maybe[T any] struct {
	Value T
	Known bool
}

// Some is a value that is present.
func Some[T any](value T) Maybe[T] { return Maybe[T]{value, true} }

// MarshalJSON implements json.Marshaler.
func (m Maybe[T]) MarshalJSON() ([]byte, error) {
	if !m.Known {
		return []byte("null"), nil
	}
	return json.Marshal(m.Value)
}

// UnmarshalJSON implements json.Unmarshaler.
func (m *Maybe[T]) UnmarshalJSON(data []byte) error {
	*m = Maybe[T]{Known: string(data) != "null"}
	return json.Unmarshal(data, &m.Value)
}
