package text

import (
	"fmt"
	"strconv"

	"github.com/colorama/colorama/score"
)

// known writes a value that may be absent.
func known[T any](m score.Maybe[T], write func(T) string, otherwise string) string {
	if !m.Known {
		return otherwise
	}
	return write(m.Value)
}

func number[N ~int | ~int64](n N) string { return strconv.FormatInt(int64(n), 10) }

// some lists the first of many items, and counts the rest.
func some[S ~string](items []S, most int) string {
	if len(items) > most {
		items = append(items[:most-1:most-1], S(fmt.Sprintf("%d more", len(items)-most+1)))
	}
	return score.List(items, "and")
}

// mark is a word for the rows that it is true of.
func (s *Screen) mark(on bool, st style, word string) string {
	if !on {
		return ""
	}
	return s.paint(st, word)
}

// commas puts a comma after each word of a list but the last.
func commas[S ~string](list []S) []string {
	words := score.Spelt(list)
	for i := range len(words) - 1 {
		words[i] += ","
	}
	return words
}

// each is what a function makes of every item, or nil if there are none.
func each[T, U any](items []T, of func(T) U) (all []U) {
	for _, item := range items {
		all = append(all, of(item))
	}
	return all
}
