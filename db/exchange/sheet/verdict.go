package sheet

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/db/exchange/internal/cell"
	"github.com/colorama/colorama/score"
)

// A verdict is a cell that says who won or who lost, beside the columns of the players.
type verdict struct {
	row    int32
	column *column
	text   string
	// player is who a yes or a no is about.
	player score.Name
}

// verdicts reads a row's verdicts. One for each player pairs up with them.
func (s *reader) verdicts(r row, marks []mark) (said []verdict) {
	for _, role := range [...]Role{Winner, Loser} {
		for i, u := range s.in[role] {
			for _, c := range u.columns {
				v := verdict{row: r.number, column: c, text: s.text(r, c)}
				if len(s.in[role]) == len(s.seats) && i < len(marks) {
					v.player = marks[i].player
				}
				if v.text != "" && s.roles[c.index] == role {
					said = append(said, v)
				}
			}
		}
	}
	return said
}

var betweenNames = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)[,;&/+]| and `) })

// judge marks those whom a verdict names, or its own player if it says yes.
func (s *reader) judge(marks []mark, v verdict) error {
	seatOf := func(text string) int { return find(marks, s.players.Find(exchange.Unescape(text)), text) }
	seats := []int{seatOf(v.text)}
	own, winners := find(marks, v.player, ""), s.roles[v.column.index] == Winner
	switch yes, isFlag := cell.Flag(v.text); {
	case seats[0] >= 0:
	case yes && own >= 0:
		seats[0] = own
	case isFlag && !yes && own >= 0:
		marks[own].denied = winners
		return nil
	case isFlag && !yes || cell.Blank(v.text) || oneOf(v.text, "tie", "tied", "draw"):
		return nil
	default:
		seats = nil
		for _, name := range betweenNames().Split(v.text, -1) {
			if name = strings.TrimSpace(name); name != "" {
				seats = append(seats, seatOf(name))
			}
		}
	}
	if len(seats) == 0 || slices.Contains(seats, -1) {
		var players []string
		for _, m := range marks {
			players = append(players, spelt(m.player))
		}
		return s.offerIgnore(score.Unclear("Row %d: the %s %.40q is not a player in that game.", v.row, s.roles[v.column.index], v.text).
			Try("%s", score.DidYouMean(v.text, players, "Write the name as the sheet spells it.")), v.column)
	}
	for _, seat := range seats {
		marks[seat].Won, marks[seat].lost = winners, !winners
	}
	return nil
}

// find is the seat of a player, or else of the side that has someone spelt so, or else -1.
func find(marks []mark, player score.Name, spelling string) int {
	if seat := slices.IndexFunc(marks, func(m mark) bool { return m.player == player }); seat >= 0 || player == "" && spelling == "" {
		return seat
	}
	return slices.IndexFunc(marks, func(m mark) bool {
		return slices.Contains(strings.Split(string(m.player), and), string(player)) ||
			slices.ContainsFunc(partners(m.player), func(n score.Name) bool { return oneOf(spelling, string(n)) })
	})
}
