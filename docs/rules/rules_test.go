package rules_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/colorama/colorama/docs/rules"
)

func TestGuideIsOnePlainScreen(t *testing.T) {
	for _, game := range []string{"colorama", "fundex", "sorter", "runner", "pad"} {
		text, ok := rules.Guide(game)
		if !ok {
			t.Fatalf("%s has no guide", game)
		}
		if n := strings.Count(text, "\n"); n > 40 {
			t.Errorf("%s: %d lines, want at most 40", game, n)
		}
		for line := range strings.Lines(text) {
			if utf8.RuneCountInString(strings.TrimSuffix(line, "\n")) > 80 || strings.ContainsAny(line, "`*#$|") {
				t.Errorf("%s: not a plain line of 80 columns: %q", game, line)
			}
		}
		for _, part := range []string{"Set-up.", "A turn.", "Scoring.", "Our rulings", "House rules.", "What to type.", "  colorama new "} {
			if !strings.Contains(text, "\n"+part) {
				t.Errorf("%s: no line starts with %q", game, part)
			}
		}
	}
}

func TestNoGuide(t *testing.T) {
	for _, game := range []string{"", "chess", "../color", "sorter.md"} {
		if _, ok := rules.Guide(game); ok {
			t.Errorf("%q has a guide", game)
		}
	}
}

func ExampleGuide() {
	text, _ := rules.Guide("runner")
	title, _, _ := strings.Cut(text, "\n")
	fmt.Println(title)
	// Output: Color Memory Runner
}
