package text

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"github.com/clipperhouse/displaywidth"

	"github.com/colorama/colorama/score"
)

// margin indents what belongs to the line above.
const margin = "  "

// hang prints a paragraph beside a label, with its lines indented to match.
func (s *Screen) hang(label string, st style, text string) {
	s.fill(label, st, units(clean(text), s.beside(label)))
}

// flow is hang for items that are painted already, and must each stay whole.
func (s *Screen) flow(label string, items []string) { s.fill(label, plain, items) }

// beside is the room for the text of a label. A label that would leave less than
// half the screen takes a line of its own.
func (s *Screen) beside(label string) int {
	if 2*width(label) > s.Width {
		return s.Width - len(margin)
	}
	return s.Width - width(label)
}

func (s *Screen) fill(label string, st style, words []string) {
	room := s.beside(label)
	indent := spaces(s.Width - room)
	lines := wrap(words, room)
	if whole := strings.Join(words, " "); width(label)+width(whole) <= s.Width {
		lines = [][]string{words}
	} else if width(label) > len(indent) {
		s.line(label)
		label = indent
	}
	for _, line := range lines {
		text := strings.Join(line, " ")
		if strings.TrimSpace(label) == "" { // a long command may fit with less of an indent
			label = spaces(min(len(label), s.Width-width(text)))
		}
		s.line(label + s.paint(st, text))
		label = indent
	}
}

// units cuts text where a line may break. What follows a last colon is there to
// be typed, so it stays whole if it can. A word too long for any line is cut,
// unless it is a path or an address, which is there to be copied.
func units(text string, room int) (words []string) {
	var tail []string
	if i := strings.LastIndex(text, ": "); i >= 0 && !strings.HasSuffix(text, ".") && width(text[i+2:]) <= room {
		text, tail = text[:i+1], []string{text[i+2:]}
	}
	for word := range strings.FieldsSeq(text) {
		for width(word) > room && !strings.ContainsAny(word, `/\`) {
			start := cmp.Or(displaywidth.TruncateString(word, room, ""), word)
			words, word = append(words, start), word[len(start):]
		}
		words = append(words, word)
	}
	return append(words, tail...)
}

// wrap fills lines with words. There is always one line.
func wrap(words []string, room int) (lines [][]string) {
	start, used := 0, -1
	for i, word := range words {
		w := width(word)
		if used+1+w > room && i > start {
			lines, start, used = append(lines, words[start:i]), i, -1
		}
		used += 1 + w
	}
	return append(lines, words[start:])
}

// Page prints text that was laid out for a wider screen. A line starts a new
// paragraph if it follows a blank one, starts with "- ", or is indented and not
// part of such a point.
func (s *Screen) Page(text string) {
	var paragraph []string
	flush := func() {
		joined := strings.Join(paragraph, "\n")
		switch point, isPoint := strings.CutPrefix(joined, "- "); {
		case len(paragraph) == 0:
		case widest(paragraph) <= s.Width:
			s.line(joined)
		case isPoint:
			s.hang("- ", plain, point)
		case strings.HasPrefix(joined, margin):
			s.example(joined)
		default:
			s.hang("", plain, joined)
		}
		paragraph = nil
	}
	for line := range strings.SplitSeq(strings.TrimRight(text, "\n"), "\n") {
		inPoint := len(paragraph) > 0 && strings.HasPrefix(paragraph[0], "- ")
		if line == "" || strings.HasPrefix(line, "- ") || strings.HasPrefix(line, margin) && !inPoint {
			flush()
		}
		if paragraph = append(paragraph, line); line == "" || strings.HasPrefix(line, margin) && !inPoint {
			flush()
		}
	}
	flush()
}

// example prints something to type, with any further lines of it indented more.
func (s *Screen) example(text string) {
	indent := margin
	for _, line := range wrap(units(clean(text), s.Width-2*len(margin)), s.Width-2*len(margin)) {
		s.line(indent + s.paint(cyan, strings.Join(line, " ")))
		indent = margin + margin
	}
}

// clean keeps text from steering the terminal.
func clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\t':
			return ' '
		case r < ' ' || r > '~' && score.IsControl(r):
			return utf8.RuneError
		}
		return r
	}, text)
}

// width counts the columns that a line takes, painted or not, whatever the locale.
func width(text string) int { return displaywidth.Options{ControlSequences: true}.String(text) }

// widest is the width of the longest line in some texts.
func widest(texts []string) (most int) {
	for _, text := range texts {
		for line := range strings.SplitSeq(text, "\n") {
			most = max(most, width(line))
		}
	}
	return most
}

func spaces(n int) string { return strings.Repeat(" ", max(n, 0)) }

func pad(text string, room int) string { return text + spaces(room-width(text)) }

// clip shortens text that has not been painted. People's names have [view.ShortNames].
func clip[S ~string](text S, room int) string {
	return displaywidth.TruncateString(string(text), room, "…")
}
