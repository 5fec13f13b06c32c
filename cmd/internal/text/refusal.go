package text

import (
	"slices"
	"strings"

	"github.com/colorama/colorama/score"
)

// Refusal prints what is wrong, the words at fault, and what to do instead,
// followed by an afterword if there is one.
func (s *Screen) Refusal(r *score.Refusal, afterword string) {
	s.hang("", red, r.What)
	for _, detail := range r.Details {
		s.hang(margin, plain, detail)
	}
	s.echo(r.Words, r.At)
	if len(r.Offers) == 0 && (strings.HasSuffix(r.Fix, ".") || strings.HasSuffix(r.Fix, "?")) {
		s.Say("%s %s", r.Fix, afterword)
		return
	}
	// This fix ends in something to type, which nothing may run on from.
	for _, advice := range slices.Concat([]score.Advice{{Text: r.Fix}}, r.Offers, []score.Advice{{Text: afterword}}) {
		if advice.Text != "" {
			s.advise("", plain, advice)
		}
	}
}

// echo prints the line of words that has the start of the fault, and marks it.
func (s *Screen) echo(words []string, fault score.Span) {
	const more = "… "
	if fault.From >= fault.To {
		return
	}
	room := s.Width - len(margin) - 2*width(more)
	shown := make([]string, len(words))
	for i, word := range words {
		shown[i] = clip(clean(word), room)
	}
	first := 0
	for _, line := range wrap(shown, room) {
		if end := first + len(line); fault.From < end {
			before, after := margin, ""
			if first > 0 {
				before += more
			}
			if end < len(shown) {
				after = " " + more
			}
			for _, word := range shown[first:fault.From] {
				before += word + " "
			}
			s.line(before + strings.Join(shown[fault.From:end], " ") + after)
			marked := strings.Join(shown[fault.From:min(fault.To, end)], " ")
			s.line(spaces(width(before)) + s.paint(red, strings.Repeat("^", max(width(marked), 1))))
			return
		}
		first += len(line)
	}
}
