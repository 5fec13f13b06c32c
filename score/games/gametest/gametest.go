// Package gametest plays games in the players' own notation, for tests.
package gametest

import (
	"reflect"
	"strings"
	"testing"

	"github.com/colorama/colorama/score"
)

// A Game is a game under test.
type Game struct {
	*score.Game
	t       testing.TB
	catalog score.Catalog
}

// Start seats players, given as one line, and plays entries.
func Start(t testing.TB, kind *score.Kind, rules score.HouseRules, players string, entries ...string) Game {
	t.Helper()
	var roster score.Roster
	for _, name := range Args(t, players) {
		side, _ := score.Nobody(score.Name(name)) // it never fails
		roster = append(roster, side)
	}
	catalog := score.Catalog{kind}
	game, err := score.Start(catalog, score.Setup{Game: kind.Name, Rules: rules, Date: 20270102}, roster)
	if err != nil {
		t.Fatalf("new %s: %v", players, err)
	}
	g := Game{game, t, catalog}
	for _, entry := range entries {
		g.Play(entry)
	}
	return g
}

// Args splits a line as the prompt does.
func Args(t testing.TB, line string) []string {
	t.Helper()
	args, err := score.Split(line)
	if err != nil {
		t.Fatal(err)
	}
	return args
}

// Play records an entry that must be legal.
func (g Game) Play(line string) score.Entry {
	g.t.Helper()
	if err := g.Add(Args(g.t, line), score.Nobody); err != nil {
		g.t.Fatalf("%s: %v", line, err)
	}
	return g.Entries[len(g.Entries)-1]
}

// Illegal checks that the rules forbid an entry, with a message that has want in it.
func (g Game) Illegal(line, want string) *score.Refusal {
	g.t.Helper()
	return g.refused(line, true, want)
}

// Unclear checks that an entry is not understood, with a message that has want in it.
func (g Game) Unclear(line, want string) *score.Refusal {
	g.t.Helper()
	return g.refused(line, false, want)
}

// Refuses checks a whole refusal: its class, its message, the words that it
// marks, and that it offers a fix.
func (g Game) Refuses(illegal bool, line, want, mark string) {
	g.t.Helper()
	if refusal := g.refused(line, illegal, want); Marked(refusal) != mark || refusal.Fix == "" && refusal.Offers == nil {
		g.t.Errorf("%s: marks %q, want %q; the fix is %q", line, Marked(refusal), mark, refusal.Fix)
	}
}

func (g Game) refused(line string, illegal bool, want string) *score.Refusal {
	g.t.Helper()
	before := len(g.Log)
	err := g.Add(Args(g.t, line), score.Nobody)
	if err == nil {
		g.t.Fatalf("%s: accepted, want a refusal with %q", line, want)
	}
	refusal := score.AsRefusal(err)
	if refusal.Illegal != illegal || !strings.Contains(refusal.Error(), want) || len(g.Log) != before {
		g.t.Errorf("%s: got %q (illegal: %t), want %q (illegal: %t)", line, refusal, refusal.Illegal, want, illegal)
	}
	return refusal
}

// Marked is the words that a refusal points at.
func Marked(refusal *score.Refusal) string {
	return strings.Join(refusal.Words[refusal.At.From:refusal.At.To], " ")
}

// WantTotals checks the totals, in the order that the players sit.
func (g Game) WantTotals(want ...score.Points) {
	g.t.Helper()
	var got []score.Points
	for _, row := range g.Sheet.Rows {
		got = append(got, row.Total)
	}
	if !reflect.DeepEqual(got, want) {
		g.t.Errorf("totals are %v, want %v", got, want)
	}
}

// WantExpect checks the names and words that are offered after some are typed.
func (g Game) WantExpect(typed, want string) {
	g.t.Helper()
	if got := strings.Join(g.Next(Args(g.t, typed)).Choices(), " "); got != want {
		g.t.Errorf("after %q come %q, want %q", typed, got, want)
	}
}

// WantDamaged checks that a stored move, if it came next, would not replay.
func (g Game) WantDamaged(move string) {
	g.t.Helper()
	record := g.Record
	record.Append(score.Change{Op: score.OpAdd, Move: score.Move(move)})
	if _, err := score.Replay(g.catalog, record); err == nil {
		g.t.Errorf("%s replays", move)
	}
}

// WantReplay checks that the stored moves, and the entries' texts typed into a
// new game, both lead to the game as it stands.
func (g Game) WantReplay() {
	g.t.Helper()
	stored, err := score.Replay(g.catalog, g.Record)
	if err != nil {
		g.t.Fatalf("replay: %v", err)
	}
	typed, err := score.Start(g.catalog, g.Setup, g.Log[0].Players)
	if err != nil {
		g.t.Fatalf("start: %v", err)
	}
	for _, entry := range g.Entries {
		if err := typed.Add([]string{entry.Text}, score.Nobody); err != nil {
			g.t.Fatalf("retyping %s: %v", entry.Text, err)
		}
	}
	for _, other := range []*score.Game{stored, typed} {
		if !reflect.DeepEqual(other.Sheet, g.Sheet) {
			g.t.Errorf("replayed sheet is\n%+v\nwant\n%+v", other.Sheet, g.Sheet)
		}
	}
}

// Fuzz tries lines at a game for three.
func Fuzz(f *testing.F, kind *score.Kind, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, lines string) { Start(t, kind, nil, "Ann Bob Cy").Try(lines) })
}

// Try types lines as answers, as entries and as amendments. No line may panic,
// and what is accepted must replay.
func (g Game) Try(lines string) {
	for line := range strings.SplitSeq(lines, "\n") {
		g.Next([]string{line})
		g.Help()
		_, err := g.Ask([]string{line}, 0, []string{line}, []string{"3"})
		WantReason(g.t, err)
		WantReason(g.t, g.Add([]string{line}, score.Nobody))
		if args, err := score.Split(line); err == nil && len(g.Entries) > 0 {
			amended := *g.Game
			WantReason(g.t, amended.Amend(len(line)%len(g.Entries), args, score.Nobody))
		}
	}
	g.WantReplay()
}

// WantReason checks that a refusal, if there is one, can be shown.
func WantReason(t testing.TB, err error) {
	t.Helper()
	if err == nil {
		return
	}
	if r := score.AsRefusal(err); r.What == "" || r.At.From > r.At.To || r.At.To > len(r.Words) {
		t.Errorf("the refusal %#v has no reason, or marks no word", *r)
	}
}
