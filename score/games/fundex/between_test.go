package fundex

import (
	"slices"
	"strings"
	"testing"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/gametest"
)

const trackedDeal = "Bob pass Ann out Bob left 2 Cy left 3" // leaves 58, 43 and 43

func wantValues(t *testing.T, g gametest.Game, want ...score.Points) {
	t.Helper()
	if board := g.Sheet.Board.(Board); !slices.Equal(board.Values, want) || !board.Unaccounted.IsZero() {
		t.Errorf("the stacks are worth %v, want %v; %v is unaccounted for", board.Values, want, board.Unaccounted)
	}
}

func TestALoanLeavesTheLastDealAlone(t *testing.T) {
	g := gametest.Start(t, Kind(), nil, "Ann Bob Cy", trackedDeal, "Ann lends Cy 10y")
	g.WantTotals(58, 43, 43)
	wantValues(t, g, 48, 43, 53)
	g.Play("Cy gives Bob 1r") // a correction, which must not take the loan in
	g.WantTotals(58, 45, 41)
	g.Illegal("Bob lends Cy 6b", "cannot hand over 6 blue")
	g.Illegal("Bob lends kitty 1y", "only to another player")
	g.Unclear("Bob lends Cy 1y Bob pass", "an entry of its own")
	g.Play("Bob pass")
	g.Illegal("Bob lends Cy 1y", "between deals")
	g.Illegal("Dee joins", "between deals")
	g.WantReplay()
}

func TestALoanBetweenCountedDeals(t *testing.T) {
	g := gametest.Start(t, Kind(), nil, "Ann Bob Cy", "90 8y10r5b 5", "Ann lends Cy 5r", "Bob lends Cy 1b")
	g.WantTotals(90, 43, 5)
	wantValues(t, g, 80, 40, 18)
	g.Illegal("Cy lends Ann 19y", "having chips worth 18")
}

func TestJoiningAndLeaving(t *testing.T) {
	g := gametest.Start(t, Kind(), nil, "Ann Bob Cy", trackedDeal, "Dee joins Bob leaves")
	wantValues(t, g, 58, 43, 43, 55)
	if g.Sheet.Next != 2 {
		t.Errorf("seat %d deals, though Bob has left", g.Sheet.Next)
	}
	g.Illegal("Bob pass", "Bob has left")
	g.Illegal("Ann gives Bob 1y", "Bob has left")
	g.Unclear("Eve joins at 40", "at a total")
	g.Play("all pass Dee out others left 1")
	g.WantTotals(58+47, 43, 43+29, 59)
	g.Play("Bob joins")
	wantValues(t, g, 47, 43, 29, 59)
	g.Illegal("Eve joins", "4 players at most")
	g.WantReplay()
}

func TestComingBackWithUncountedChipsEndsTracking(t *testing.T) {
	g := gametest.Start(t, Kind(), nil, "Ann Bob Cy", "50 50 50", "Cy leaves", "recount Ann 15y10r5b Bob 15y10r5b", "Cy joins")
	g.Illegal("Ann pass", "do not know where every chip is")
}

func TestDoubts(t *testing.T) {
	for lines, want := range map[string]string{
		trackedDeal:                                     "",
		"Ann out others left 2":                         "Nobody passed",
		"all pass; Ann out others left 2":               "",
		trackedDeal + "; Ann out others left 2":         "Nobody passed",
		"46 46 46":                                      "",
		"46 46 45":                                      "worth 28 on the sheet, but the antes so far are only 27",
		"46 46 46; 37 37 37":                            "",
		"Ann pass; 46 46 45":                            "only 27",
		"recount Ann 30y Bob 30y Cy 30y; 21 21 21":      "",
		"50 50 50; Cy leaves; Dee joins; 46 46 46":      "",
		"50 50 50; Cy leaves; Dee joins; 38 38 39":      "worth 55 on the sheet",
		"50 50 50; Ann lends Bob 20y; Cy leaves; 25 65": "",
	} {
		g := gametest.Start(t, Kind(), nil, "Ann Bob Cy", strings.Split(lines, "; ")...)
		if got := strings.Join(g.Entries[len(g.Entries)-1].Doubts, " "); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s: the doubts are %q, want %q", lines, got, want)
		}
	}
}
