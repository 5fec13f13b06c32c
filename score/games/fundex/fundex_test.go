package fundex

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	rules "github.com/colorama/colorama/rules/fundex"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/gametest"
)

const (
	wholeDeal = "Bob buys 2y Cy pass 2 Bob QH KH Cy 7S-8S-9S Ann pass Bob out Ann left 4 Cy left 2"
	counted   = "Ann has 5y3r2b Bob=31 Cy has 9y"
)

func start(t *testing.T, house score.HouseRules, entries ...string) gametest.Game {
	t.Helper()
	return gametest.Start(t, Kind(), house, "Ann Bob Cy", entries...)
}

func board(g gametest.Game) Board { return g.Sheet.Board.(Board) }

// wantChips checks the stacks and the spaces that have chips, with ? for unknown.
func wantChips(t *testing.T, g gametest.Game, want string) {
	t.Helper()
	got := texts(board(g).Stacks, func(stack score.Maybe[rules.Pile]) string {
		if !stack.Known {
			return "?"
		}
		return stack.Value.String()
	})
	got = append(got, "|")
	if !board(g).Spaces.Known {
		got = append(got, "?")
	}
	for space, pile := range board(g).Spaces.Value {
		if !pile.IsZero() {
			got = append(got, fmt.Sprintf("%s:%s", rules.Space(space), pile))
		}
	}
	if got := strings.Join(got, " "); got != want {
		t.Errorf("the chips are %q, want %q", got, want)
	}
	g.WantReplay()
}

func wantSaid(t *testing.T, said []string, want string) {
	t.Helper()
	if all := strings.Join(said, "\n"); !strings.Contains(all, want) {
		t.Errorf("%q is missing from:\n%s", want, all)
	}
}

func lines(entry score.Entry) []string {
	return texts(entry.Lines, func(line score.Line) string { return line.Text })
}

func TestWholeDeal(t *testing.T) {
	g := start(t, nil, wholeDeal)
	g.WantTotals(43, 68, 45)
	wantChips(t, g, "8y10r5b 33y10r5b 10y10r5b | 10H:3y JH:3y AH:3y")
	if entry := g.Entries[0]; entry.N != "1" || entry.Text != wholeDeal || len(entry.Notes) > 0 || g.Sheet.Next != 1 {
		t.Errorf("the entry is %+v, and seat %d deals", entry, g.Sheet.Next)
	}
	if won := texts(g.Sheet.Rows, func(row score.Row) string { return fmt.Sprint(row.Tallies[0].Count) }); !slices.Equal(won, []string{"0", "5", "1"}) {
		t.Errorf("spaces won: %v", won)
	}
}

func TestChipsMove(t *testing.T) {
	const hearts = "10H:3y JH:3y QH:3y KH:3y AH:3y KQ:3y"
	for _, c := range []struct{ chips, entries, want, line, note string }{
		{"20y", "ante", "11y 11y 11y | " + hearts + " 789:3y kitty:3y pot:3y", "Everyone antes 9 yellow", ""},
		{"20y", "ante all pass 2 Ann swaps", "9y 9y 9y | " + hearts + " 789:3y kitty:9y pot:3y", "Everyone pays the kitty 2 yellow", ""},
		{"20y", "Bob pass 789", "11y 13y 11y | " + hearts + " kitty:4y pot:3y", "Bob takes 3 yellow from 7-8-9.", ""},
		{"20y", "Ann 9c/Bob pass/Ann 7♣ 8c", "14y 10y 11y | " + hearts + " kitty:4y pot:3y", "Ann takes 3 yellow from 7-8-9.", ""},
		{"20y", "Ann 7C 8C Bob 9C", "11y 11y 11y | " + hearts + " 789:3y kitty:3y pot:3y", "Bob plays 9C; no chips move.", ""},
		{"20y", "Ann 789/Bob 7D+8D+9D", "14y 11y 11y | " + hearts + " kitty:3y pot:3y", "no chips move", "7-8-9 is already empty"},
		{"20y", "Ann KH/Ann KQ/Ann QH", "20y 11y 11y | 10H:3y JH:3y AH:3y 789:3y kitty:3y pot:3y", "Ann has played QH already", ""},
		{"20y", "Ann QH Bob KH", "14y 14y 11y | 10H:3y JH:3y AH:3y KQ:3y 789:3y kitty:3y pot:3y", "Bob takes 3 yellow from K♥.", ""},
		{"20y", "Ann left 1 Bob left 3 Cy left 5", "10y 8y 6y | " + hearts + " 789:3y kitty:12y pot:3y", "The deal is blocked", ""},
		{"9y", "Ann out Bob left 3 Cy left 1 Bob 789", "9y 0y 0y | " + hearts, "Bob pays Ann 3 yellow", "Cy is 1 chip short"},
		{"20y", "Ann out Bob left 13 789 10H Cy left 1", "31y 4y 10y | JH:3y QH:3y KH:3y AH:3y KQ:3y", "13 cards left", "13 cards left and 1 played"},
		{"9y1r", "Bob pass 3", "1r 0y 1r | " + hearts + " 789:3y kitty:3y1r pot:3y", "(1 red in place of yellow, with no change)", "Bob is 2 chips short"},
		{"1y2r1b", "ante", "0y 0y 0y | 10H:3y JH:3r QH:3r KH:3b", "Cy antes a yellow on 10♥, then a red on J♥ and Q♥, then a blue on K♥", "Cy is 5 chips short"},
		{"9y1r", "Ann gives kitty 1r kitty gives Ann 2y", "2y 1r 1r | " + hearts + " 789:3y kitty:1y1r pot:3y", "The kitty gives Ann 2 yellow.", ""},
		{"9y", "ante/789 gives pot 2 yellow", "0y 0y 0y | " + hearts + " 789:1y kitty:3y pot:5y", "7-8-9 gives the pot 2 yellow.", ""},
		{"9y", "Ann 789 gives Bob 1y", "2y 1y 0y | " + hearts + " kitty:3y pot:3y", "Ann gives Bob 1 yellow.", "only at the start"},
		{"20y", "ante/recount Ann 5y 3r 789 0", "5y3r 11y 11y | " + hearts + " kitty:3y pot:3y", "3 red more and 6 yellow fewer than we had", "9 yellow short and 3 red over"},
		{"20y", "recount Ann 19y Bob 21y", "19y 21y 20y |", "Ann has 19 yellow", ""},
		{"20y", "Bob QH/Ann has 5y Bob = 31 Cy has 0", "5y ? 0y | ?", "chips worth 31", ""},
		{"20y", "Ann has 1b Bob=0 Cy=0", "1b ? ? | ?", "1 blue = 3", "more than the 60 yellow handed out"},
		{"20y", "Ann=61 Bob=0 Cy=0", "? ? ? | ?", "chips worth 61", "more than the 60 yellow handed out"},
	} {
		t.Run(c.entries, func(t *testing.T) {
			g := start(t, score.HouseRules{"chips": c.chips}, strings.Split(c.entries, "/")...)
			entry := g.Entries[len(g.Entries)-1]
			wantChips(t, g, c.want)
			wantSaid(t, lines(entry), c.line)
			wantSaid(t, entry.Notes, c.note)
			if c.note == "" && len(entry.Notes) > 0 {
				t.Errorf("noted: %q", entry.Notes)
			}
		})
	}
}

func TestUnclaimedChipsCarryOver(t *testing.T) {
	g := start(t, nil, "Ann out Bob left 1 Cy left 1")
	wantSaid(t, lines(g.Play("Cy 789")), "Cy takes 6 yellow from 7-8-9.")
}

func TestEndingMidDealLeavesTheChipsInView(t *testing.T) {
	g := start(t, score.HouseRules{"chips": "20y", "kitty-ante": "false"}, "Ann left 1 Bob left 1 Cy left 1", "Bob AH")
	if err := g.End(); err != nil {
		t.Fatal(err)
	}
	g.WantTotals(11, 11, 11)
	wantChips(t, g, "3y 9y 3y | 10H:6y JH:6y QH:6y KH:6y KQ:6y 789:6y kitty:3y pot:6y")
	wantSaid(t, g.Sheet.Closing, "Deal 2 was not finished")
	if b := board(g); !b.InDeal || b.Deal != 2 || b.Values[1] != 9 || g.Sheet.Rows[1].Tallies[0].Count != 0 {
		t.Errorf("the sheet is %+v", g.Sheet)
	}
}

func TestCorrectionsAfterTheLastDeal(t *testing.T) {
	g := start(t, score.HouseRules{"deals": "1"}, wholeDeal)
	wantSaid(t, lines(g.Play("Bob gives Ann 1b")), "deal 1: Ann from 43 to 46 and Bob from 68 to 65.")
	wantSaid(t, lines(g.Play("recount Cy 9y10r5b")), "Cy from 45 to 44")
	g.WantTotals(46, 65, 44)
	if got := board(g).Unaccounted; got != (rules.Pile{Yellow: 1}) || g.Status() != score.Finished {
		t.Errorf("%v is unaccounted for, and the game is %s", got, g.Status())
	}
	_ = g.Illegal("Ann gives Bob 99y", "cannot hand over")
	_ = g.Unclear("recount Ann 5", "which colour")
	_ = g.Illegal("Ann gives Bob 1y Bob pass", "is over")
	_ = g.Illegal("ante", "is over")
}

func TestGiftsThatLeadIntoADealCorrectTheLast(t *testing.T) {
	g := start(t, nil, wholeDeal, "Bob gives Ann 1y Cy pass Bob gives Ann 1b")
	g.WantTotals(44, 67, 45)
	if entry := g.Entries[1]; entry.Corrects || entry.N != "2.1" || !board(g).InDeal {
		t.Errorf("the entry is %+v", entry)
	}
}

func TestTrackingResumesAfterACount(t *testing.T) {
	g := start(t, score.HouseRules{"chips": "20y3r2b"}, "ante", counted)
	g.WantTotals(17, 31, 9)
	for _, entry := range []string{"ante", "Bob pass", "Ann gives Bob 1y", "Ann gives kitty 1y"} {
		_ = g.Illegal(entry, "Deal 1 was counted")
	}
	_ = g.Illegal("recount Ann 5y", "leaves out Bob and Cy")
	g.Play("Ann gives Cy 1b")
	g.WantTotals(14, 31, 12)
	g.Play("recount Ann 10y Bob 30y Cy 9y pot 11y")
	g.WantTotals(10, 30, 9)
	g.Play("Cy out Ann left 1 Bob left 1")
	g.WantTotals(10, 50, 28)
	wantChips(t, g, "0y 20y 19y | 10H:3y JH:3y QH:3y KH:3y AH:3y KQ:3y 789:3y")
}

func TestTheOtherTotalIsMentioned(t *testing.T) {
	deals := []string{"Ann=90 Bob=10 Cy=10", "Ann=30 Bob=40 Cy=10"}
	g := start(t, nil, deals...)
	g.WantTotals(120, 50, 20)
	wantSaid(t, g.Sheet.Closing, "(--total last) would crown Bob, with 40.")
	g = start(t, score.HouseRules{"total": "last"}, deals...)
	g.WantTotals(30, 40, 10)
	wantSaid(t, g.Sheet.Closing, "(--total sum) would crown Ann, with 120.")
	if g = start(t, nil, deals[0]); len(g.Sheet.Closing) > 0 {
		t.Errorf("both totals agree, yet: %q", g.Sheet.Closing)
	}
}

func TestAmendReplacesTheWholeEntry(t *testing.T) {
	g := start(t, nil, "Ann QH pass", "Bob KH")
	if err := g.Amend(0, []string{"Ann KH"}, score.Nobody); err == nil || !strings.Contains(err.Error(), "Entry 1.2") {
		t.Errorf("giving Bob's card to Ann: %v", err)
	}
	if err := g.Amend(0, []string{"Bob QH"}, score.Nobody); err != nil {
		t.Fatal(err)
	}
	wantChips(t, g, "11y10r5b 20y10r5b 11y10r5b | 10H:3y JH:3y AH:3y 789:3y kitty:3y pot:3y")
}

func TestNames(t *testing.T) {
	g := gametest.Start(t, Kind(), nil, `Red "Mary Ann" Joanne`, "Mary Ann buys 2 red Jo pass 2 Red pass", "Jo has 0 Red has 5 yellow 3 red Mary Ann=7")
	wantChips(t, g, "5y3r ? 0y | ?")
	for name, seatable := range map[score.Name]bool{
		"Blue": true, "1H": true, "5g": true, "Al": true, "Player 2": true,
		"KC": false, "kq": false, "789": false, "Kitty": false, "out": false, "All": false, "5y": false, "7": false,
	} {
		if err := Kind().CanSeat(name); (err == nil) != seatable {
			t.Errorf("seating %s: %v", name, err)
		}
	}
}

func TestOpening(t *testing.T) {
	for _, players := range []string{"Ann Bob", `"Mary Ann" Bob Cy Dee`} {
		g := gametest.Start(t, Kind(), nil, players)
		steps, example := g.Opening()
		wantSaid(t, steps[:1], "count the stacks")
		wantSaid(t, steps[1:2], "all the chips in the box")
		if first := g.Play(example); !first.EndsHand || first.Doubts != nil || first.Notes != nil {
			t.Errorf("%q should be a whole deal, with nothing odd in it: %+v", example, first)
		}
	}
}

func TestExpect(t *testing.T) {
	g := start(t, nil)
	for line, c := range map[string]struct{ offered, withheld string }{
		"": {"ante", "out"}, "Ann": {"KQ", "Bob"}, "all": {"pass", "Ann"}, "Ann QH": {"Bob", "recount"},
		"Ann gives": {"kitty", "pass"}, "kitty": {"gives", "Ann"}, "Ann has 5": {"yellow", "Bob"},
		"Ann has 5y": {"Bob", "out"}, "Ann left 3": {"Bob", "red"}, "recount Ann 5y": {"pot", "gives"},
	} {
		if got := g.Next([]string{line}).Choices(); !slices.Contains(got, c.offered) || slices.Contains(got, c.withheld) {
			t.Errorf("after %q come %v", line, got)
		}
	}
}

func FuzzEntries(f *testing.F) {
	gametest.Fuzz(f, Kind(), wholeDeal, counted+"\nrecount Ann 5 yellow Bob 0 Cy 1b 789 2y\nall pass 3",
		"ante\nQH gives Ann 1y kitty gives pot 1y\nAnn swaps KQ gives Bob 1r\nAnn left 1 Bob left 2 Cy left 3\nAnn gives Cy 1b")
}
