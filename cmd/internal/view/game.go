// Package view is the one model behind the terminal, JSON and the web page, so
// that all three show the same figures. Its JSON fields are a contract: add freely,
// and never rename.
package view

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/colorama/colorama/score"
)

// A Game is a game as it stands.
type Game struct {
	ID      score.GameID            `json:"id"`
	Game    score.Name              `json:"game"`
	League  score.Name              `json:"league"`
	Date    score.Date              `json:"date"`
	Status  score.Status            `json:"status"`
	Next    score.Maybe[score.Name] `json:"next"`
	Winners []score.Name            `json:"winners"`
	Players []Player                `json:"players"`
	Entries []Entry                 `json:"entries"`
	Rules   score.HouseRules        `json:"rules,omitempty"`
	LowWins bool                    `json:"lowWins"`
	Note    string                  `json:"note,omitempty"`
	// Round and Table are set on a club night.
	Round int `json:"round,omitempty"`
	Table int `json:"table,omitempty"`
	// Version is for a front end that keeps a game on its screen, to send back with a change.
	Version score.Version `json:"-"`
	// Address is the id that advice must give to reach the game, or 0 if it needs none.
	Address score.GameID `json:"-"`
	// Kind is nil for a result. Board is what lies on the table, if anything does.
	Kind  *score.Kind `json:"-"`
	Board score.Board `json:"-"`
	// Bank is set in Fundex, and Ring in the runner.
	*Bank
	Ring int `json:"ring,omitempty"`

	// Title is the game's name in a heading.
	Title string `json:"-"`
	// Hand is what the game calls a column of its sheet, and Lead what Next does.
	Hand, Lead string       `json:"-"`
	Goal       score.Points `json:"-"`
}

// A Player is one player's part of a game.
type Player struct {
	Placed
	// Members are set for partners, whose Name joins theirs.
	Members []score.Name `json:"members,omitempty"`
	Seat    score.Seat   `json:"-"`
	// Gone marks one who has left the game.
	Gone   bool                        `json:"gone,omitempty"`
	Scores []score.Maybe[score.Points] `json:"scores"`
	// Each game that has something on the table sets one of these.
	*Stack
	*Colors
	*Runner
}

// A Placed is a player's total and place. One who has not earned a place has none.
type Placed struct {
	Name  score.Name               `json:"name"`
	Total score.Maybe[score.Total] `json:"total"`
	Place score.Maybe[score.Place] `json:"place"`
}

func placed(name score.Name, p score.Placing) Placed {
	return Placed{name, p.Total, score.Maybe[score.Place]{Value: p.Place, Known: p.Place != 0}}
}

// An Entry is a numbered entry, and what it did.
type Entry struct {
	N     string       `json:"n"`
	Text  string       `json:"text"`
	Lines []score.Line `json:"-"`
}

// NewGame presents a game that is not hidden.
func NewGame(g *score.Game) Game {
	v := Game{
		ID: g.ID, Game: g.Title, League: g.Setup.League.Name, Date: g.Setup.Date, Status: g.Status(),
		Winners: []score.Name{}, Entries: make([]Entry, len(g.Entries)), Rules: g.Setup.Rules,
		Title: g.FullTitle(), Goal: g.Sheet.Goal, LowWins: g.Sheet.LowWins,
		Note: g.Setup.Note, Round: g.Setup.Round, Table: g.Setup.Table, Version: g.Version, Kind: g.Kind, Board: g.Sheet.Board,
	}
	if g.Kind != nil {
		v.Hand, v.Lead = g.Kind.Hand, g.Kind.Lead
	}
	if v.Status == score.Open {
		v.Next = score.Some(g.Players.Name(g.Sheet.Next))
	}
	for i, finish := range g.Finishes {
		player := Player{Placed: placed(finish.Side.Name(), finish.Placing), Scores: finish.Scores}
		if len(finish.Side) > 1 {
			player.Members = finish.Side.Names()
		}
		if g.Kind != nil {
			player.Gone = g.Sheet.Rows[i].Gone
		}
		player.Seat = finish.Seat
		if player.Scores == nil {
			player.Scores = []score.Maybe[score.Points]{}
		}
		if v.Status == score.Finished && finish.Place == 1 {
			v.Winners = append(v.Winners, player.Name)
		}
		v.Players = append(v.Players, player)
	}
	for i, entry := range g.Entries {
		v.Entries[i] = Entry{entry.N, entry.Text, entry.Lines}
	}
	v.setBoardFields(g)
	return v
}

// Hands is the number of hands completed.
func (g Game) Hands() int { return len(g.Players[0].Scores) }

// Seated lists those who are still in a game, in the order that they sit.
func (g Game) Seated() (names []score.Name) {
	for _, p := range g.Players {
		if !p.Gone {
			names = append(names, p.Name)
		}
	}
	return names
}

// Progress is how far a player has come towards the goal or, in a game without
// one, towards the highest total: from 0 to 1.
func (g Game) Progress(p Player) float64 {
	goal := score.Total(g.Goal)
	if goal == 0 {
		for _, other := range g.Players {
			goal = max(goal, other.Total.Value, 1)
		}
	}
	return min(max(float64(p.Total.Value/goal), 0), 1)
}

// Leads reports whether a player is in first place, with somebody behind.
func (g Game) Leads(p Player) bool {
	return p.Place.Value == 1 && (g.Status == score.Finished ||
		slices.ContainsFunc(g.Players, func(other Player) bool { return other.Place.Value > 1 }))
}

// Verdict says in a sentence who is next, or who has won.
func (g Game) Verdict() string {
	switch {
	case g.Status == score.Void:
		return "This game is void, and does not count."
	case g.Next.Known:
		return fmt.Sprintf("%s %s next.", g.Next.Value, g.Lead)
	case len(g.Winners) == 1 && slices.ContainsFunc(g.Players, func(p Player) bool { return p.Name == g.Winners[0] && p.Members != nil }):
		return fmt.Sprintf("%s win!", g.Winners[0])
	case len(g.Winners) == 1:
		return fmt.Sprintf("%s wins!", g.Winners[0])
	}
	return score.List(g.Winners, "and") + " share the win!"
}

// Ordinal writes a place as 1st, 2nd, 3rd.
func Ordinal[N ~int](n N) string {
	suffix := ""
	if n%100/10 != 1 && n%10 < 4 {
		suffix = [...]string{"", "st", "nd", "rd"}[n%10]
	}
	return fmt.Sprintf("%d%s", n, cmp.Or(suffix, "th"))
}
