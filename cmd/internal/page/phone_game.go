package page

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/rules/fundex"
	"github.com/colorama/colorama/score"
)

// A PhoneGame is a game as the phone's script draws it. phone/types.js describes
// the same fields for the script, and changes with it.
type PhoneGame struct {
	ID      score.GameID  `json:"id"`
	Kind    score.Name    `json:"kind"`
	Title   string        `json:"title"`
	About   string        `json:"about"`
	Hand    string        `json:"hand"`
	Hands   int           `json:"hands"`
	Lead    string        `json:"lead"`
	Open    bool          `json:"open"`
	Joins   bool          `json:"joins"`
	Verdict string        `json:"verdict"`
	Players []phonePlayer `json:"players"`
	Entries []phoneEntry  `json:"entries"`
	view.Wait
	phoneBoard
}

type phonePlayer struct {
	view.Placed
	Short    string                      `json:"short"`
	Brief    string                      `json:"brief"`
	Initial  string                      `json:"initial"`
	Typed    string                      `json:"typed"`
	Ordinal  string                      `json:"ordinal"`
	Scores   []score.Maybe[score.Points] `json:"scores"`
	Progress float64                     `json:"progress"`
	Leads    bool                        `json:"leads"`
	Next     bool                        `json:"next"`
	Gone     bool                        `json:"gone"`
	Holding  string                      `json:"holding,omitempty"`
	Chips    score.Maybe[fundex.Pile]    `json:"chips,omitzero"`
	Stacks   []phoneStack                `json:"stacks,omitempty"`
}

type phoneEntry struct {
	view.Entry
	Lines []score.Line `json:"lines,omitempty"`
}

// The columns that a name has across a phone, and across half of one.
const (
	wideRoom   = 21
	narrowRoom = 11
)

// ForPhones presents the games on the scoreboard, but for bare results, which have nothing to score.
func ForPhones(games []view.Live) []PhoneGame {
	shown := []PhoneGame{}
	for _, g := range games {
		if g.Kind != nil {
			shown = append(shown, newPhoneGame(g))
		}
	}
	return shown
}

func newPhoneGame(g view.Live) PhoneGame {
	p := PhoneGame{
		ID: g.ID, Kind: g.Kind.Name, Title: g.Title, About: phoneAbout(g.Game), Hand: g.Hand, Hands: g.Hands(), Lead: g.Lead,
		Open: g.Status == score.Open, Joins: g.Kind.Joins, Verdict: g.Verdict(),
		Entries: make([]phoneEntry, len(g.Entries)), Wait: g.Wait,
	}
	for i, entry := range g.Entries {
		p.Entries[i] = phoneEntry{entry, entry.Lines}
	}
	names := make([]score.Name, len(g.Players))
	for i, player := range g.Players {
		names[i] = player.Name
	}
	short, brief, initials := view.ShortNames(names, wideRoom), view.ShortNames(names, narrowRoom), view.Initials(names)
	for _, player := range g.Players {
		name, ordinal := player.Name, "no place"
		if player.Place.Known {
			ordinal = view.Ordinal(player.Place.Value)
		}
		p.Players = append(p.Players, phonePlayer{
			Placed: player.Placed, Short: short[name], Brief: brief[name], Initial: initials[name], Typed: name.Typed(), Ordinal: ordinal, Scores: player.Scores,
			Progress: g.Progress(player), Leads: g.Leads(player), Next: g.Next == score.Some(name), Gone: player.Gone,
		})
	}
	p.drawBoard(g)
	return p
}

// phoneAbout says where a game is played, and what wins it.
func phoneAbout(g view.Game) string {
	var facts []string
	if g.Table > 0 {
		facts = append(facts, fmt.Sprintf("table %d", g.Table))
	}
	if g.Goal > 0 {
		facts = append(facts, fmt.Sprintf("to %d", g.Goal))
	}
	if g.LowWins {
		facts = append(facts, "lowest wins")
	}
	return cmp.Or(strings.Join(facts, " · "), "highest wins")
}
