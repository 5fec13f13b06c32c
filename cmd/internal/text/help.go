package text

import (
	"strings"

	"github.com/colorama/colorama/score"
)

// A Help explains one command.
type Help struct {
	About, Usage, Examples string
	Lists                  []Terms
	// More shows the help of a command that is under this one, if any is.
	More score.Action
}

// Terms are words to type, each with what it does.
type Terms struct {
	Title           string
	terms, meanings []string
}

// Add adds a term to the list.
func (t *Terms) Add(term, meaning string) {
	t.terms, t.meanings = append(t.terms, term), append(t.meanings, meaning)
}

// Help prints a command's help.
func (s *Screen) Help(h Help) {
	s.Page(h.About)
	s.Gap()
	s.hang("", bold, "Usage:")
	s.example(h.Usage)
	if h.Examples != "" {
		s.Gap()
		s.hang("", bold, "Examples:")
		s.Page(h.Examples)
	}
	for _, list := range h.Lists {
		if len(list.terms) > 0 {
			s.Gap()
			s.hang("", bold, list.Title)
			s.terms(list)
		}
	}
	if h.More.Verb != "" {
		s.Gap()
		s.Offer("Each has its own help, as in", h.More)
	}
}

// terms prints a list with its meanings lined up, but for those of the longest terms.
func (s *Screen) terms(list Terms) {
	indent, most := 0, max(s.Width/2, s.Width-widest(list.meanings))
	for _, term := range list.terms {
		if w := len(margin) + width(term) + gutter; w <= most {
			indent = max(indent, w)
		}
	}
	for i, term := range list.terms {
		label := pad(margin+s.paint(cyan, term)+spaces(gutter), indent)
		for meaning := range strings.SplitSeq(list.meanings[i], "\n") {
			if width(label) > indent && width(label+meaning) > s.Width {
				s.example(term)
				label = spaces(max(indent, 3*len(margin)))
			}
			s.hang(label, plain, meaning)
			label = spaces(indent)
		}
	}
}
