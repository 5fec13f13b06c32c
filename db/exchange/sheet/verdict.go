package sheet

import (
	"slices"
	"strconv"
	"strings"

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

// verdicts reads a row's verdicts. A yes or a no is about the row's first player,
// unless there is a column for each.
func (s *reader) verdicts(r row, marks []mark) (said []verdict) {
	for _, role := range [...]Role{Winner, Loser, Draw} {
		for i, u := range s.in[role] {
			for _, c := range u.columns {
				v := verdict{row: r.number, column: c, text: s.text(r, c)}
				if s.in[Players] == nil && i < len(marks) {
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

func isDraw(text string) bool { return oneOf(text, "tie", "tied", "draw", "drawn", "1/2-1/2", "½-½") }

func isWinOrLoss(text string) bool { return oneOf(text, "w", "win", "won", "l", "loss", "lost") }

// judge marks those whom a verdict names, or its own player if it says yes.
func (s *reader) judge(marks []mark, v verdict) error {
	seats := []int{s.seatNamed(marks, v.text)}
	own, winners := find(marks, v.player, ""), s.roles[v.column.index] == Winner
	duel := own == 0 && !s.long && len(marks) == 2 && len(s.in[Winner]) == 1
	switch yes, isFlag := cell.Flag(v.text); {
	case s.roles[v.column.index] == Draw:
		for seat := range marks {
			marks[seat].Won = marks[seat].Won || yes
		}
		return nil
	case seats[0] >= 0:
	case duel && v.text == "1-0":
		seats[0] = 0
	case duel && v.text == "0-1":
		seats[0] = 1
	case yes && own >= 0:
		seats[0] = own
	case isFlag && duel && (v.text != "0" || !oneOf(v.column.heading, "winner")): // where 0 could be the first
		seats[0] = 1
	case isFlag && !yes && !duel:
		if own >= 0 {
			marks[own].denied = winners
		}
		return nil
	case cell.Blank(v.text):
		return nil
	case isDraw(v.text) || oneOf(v.text, "d"):
		for seat := range marks {
			marks[seat].Won = marks[seat].Won || len(marks) == 2 && !marks[seat].scored() && !marks[seat].placed()
		}
		return nil
	default:
		seats = nil
		for _, name := range listed(v.text) {
			seats = append(seats, s.seatNamed(marks, name))
		}
	}
	if len(seats) == 0 || slices.Contains(seats, -1) {
		return s.offerIgnore(s.stranger(marks, v), v.column)
	}
	for _, seat := range seats {
		marks[seat].Won, marks[seat].lost = winners, !winners
	}
	return nil
}

// seatNamed finds a player by name. Where a row has several columns of names,
// the heading of one, such as White, or its number will do.
func (s *reader) seatNamed(marks []mark, text string) int {
	seat := find(marks, s.players.Find(exchange.Unescape(text)), text)
	if seat >= 0 || s.long || s.in[Player] == nil || len(marks) != len(s.seats) {
		return seat
	}
	for i, at := range s.seats {
		if _, tag := seatHint(at.names[0].heading); oneOf(text, at.names[0].heading, tag, strconv.Itoa(i+1)) {
			return i
		}
	}
	return -1
}

func (s *reader) stranger(marks []mark, v verdict) *score.Refusal {
	var players []string
	for _, m := range marks {
		if oneOf(v.text, listed(string(m.player))...) {
			return score.Unclear("Row %d: several players share a cell: %.40q.", v.row, m.player).Try("Give each name a cell of its own, or join partners with +.")
		}
		players = append(players, spelt(m.player))
	}
	return score.Unclear("Row %d: the %s %.40q is not a player in that game.", v.row, s.roles[v.column.index], v.text).
		Try("%s", score.DidYouMean(v.text, players, "Write the name as the sheet spells it."))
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
