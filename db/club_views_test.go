package db

import (
	"fmt"
	"slices"
	"strings"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// table is the standings, a line each: name, played, won, points and rating.
func (c *club) table(f Filter) string {
	c.t.Helper()
	return read(c, func(tx *Tx) (string, error) {
		names, err := tx.Names()
		if err != nil {
			return "", err
		}
		table, err := tx.Standings(f)
		if err != nil {
			return "", err
		}
		var lines []string
		for _, s := range table.Rank(league.Ranking{}, nil, func(id score.PlayerID) bool { return !names.Retired(id) }) {
			lines = append(lines, fmt.Sprint(names.Player(s.Player), " ", s.Played, s.Won, s.Points, s.Rating.Rounded()))
		}
		return strings.Join(lines, "; "), nil
	})
}

// standings are those of the league in use.
func (c *club) standings() string {
	c.t.Helper()
	return c.table(Filter{League: c.league("").ID})
}

// history is a line for each game, oldest first, without the numbers that differ between stores.
func (c *club) history(f Filter) string {
	c.t.Helper()
	return read(c, func(tx *Tx) (string, error) {
		names, err := tx.Names()
		if err != nil {
			return "", err
		}
		var lines []string
		err = tx.Scan(f, func(g *league.Game) error {
			line := fmt.Sprintf("%s %s %s %s", names.League(g.League), g.Date, names.Title(g.Title), g.Status)
			for _, seat := range g.Seats {
				line += " " + string(names.Player(seat.Player))
				if seat.Total.Known {
					line += "=" + seat.Total.Value.String()
				}
			}
			lines = append(lines, line)
			return nil
		})
		return strings.Join(lines, "\n"), err
	})
}

// sheet is a game's entries and totals on one line.
func (c *club) sheet(id score.GameID) string {
	c.t.Helper()
	g := read(c, func(tx *Tx) (*score.Game, error) { return tx.Game(id) })
	parts := []string{fmt.Sprintf("%s %s", g.Title, g.Status())}
	for _, entry := range g.Entries {
		parts = append(parts, entry.Text)
	}
	var totals []string
	for _, finish := range g.Finishes {
		total := string(finish.Side.Name())
		if finish.Total.Known {
			total += " " + finish.Total.Value.String()
		}
		totals = append(totals, total)
	}
	return strings.Join(append(parts, strings.Join(totals, ", ")), " | ")
}

// roll lists the players, with former names in brackets and the retired starred.
func (c *club) roll() string {
	c.t.Helper()
	var roll []string
	for _, m := range read(c, (*Tx).Players) {
		entry := string(m.Name)
		if m.Former != nil {
			entry += fmt.Sprint(slices.Sorted(slices.Values(m.Former)))
		}
		if m.Retired {
			entry += "*"
		}
		roll = append(roll, entry)
	}
	return strings.Join(roll, " ")
}

func (c *club) leagues() string {
	c.t.Helper()
	var names []score.Name
	for _, l := range read(c, (*Tx).Leagues) {
		names = append(names, l.Name)
	}
	return score.Typed(names)
}

func (c *club) verify() Audit {
	c.t.Helper()
	return read(c, func(tx *Tx) (Audit, error) { return tx.Verify(false) })
}

func (c *club) wantSound() {
	c.t.Helper()
	if audit := c.verify(); audit.Stale != nil || audit.Broken != nil {
		c.t.Fatalf("verify: %+v", audit)
	}
}
