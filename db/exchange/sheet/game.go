package sheet

import (
	"cmp"
	"slices"
	"strings"

	"github.com/colorama/colorama/score"
)

// A game is the rows gathered for one game.
type game struct {
	setting
	label   string
	lowWins score.Maybe[bool]
	// hands are in order of number. A sheet of whole games gives each game one.
	hands  []hand
	totals []total
	// earlier is the first hand of the game before this in its sitting, if neither has a label.
	earlier *hand
	// byPlayer is set if the rows give all of one player's hands, then the next's.
	byPlayer bool
	// counted holds how many rows each player has had, where no column numbers the hands.
	counted map[score.Name]int32
}

type hand struct {
	row, number int32
	marks       []mark
	verdicts    []verdict
}

// A total is a Total row. It is grand if it is the sum of the whole sheet so far.
type total struct {
	hand
	grand bool
}

type gameKey struct {
	setting
	period, label string
}

// handFor finds the hand that a row belongs to, which may begin a new game.
func (g *gatherer) handFor(r row, key gameKey, player score.Name) (*hand, error) {
	latest, labelled := g.current, key.label != ""
	if key != g.key || latest == nil {
		latest, g.key = g.latest[key], key
	}
	// A date that is written once for each game starts one, and a Total ends one.
	ended := g.hand == nil && latest != nil && (!labelled && g.at.redated || latest.totals != nil)
	if latest == nil || ended || !g.long && !g.adds() || !labelled && latest != g.current {
		return g.open(r, key, latest, player), nil
	}
	if g.current = latest; latest.counted != nil {
		g.at.hand = latest.counted[player]
		latest.counted[player]++
	}
	number := g.at.hand
	i, found := slices.BinarySearchFunc(latest.hands, number, func(h hand, n int32) int { return cmp.Compare(h.number, n) })
	switch played, first := len(latest.hands), latest.hands[0]; {
	case i == played:
		latest.byPlayer = latest.byPlayer || g.long && played == 1 && len(first.marks) == 1
		latest.hands = append(latest.hands, g.newHand(r))
		return &latest.hands[i], nil
	case found && g.long && (i == played-1 || latest.byPlayer) && !g.seated(latest.hands[i].marks, player):
		return &latest.hands[i], nil
	case labelled && !g.adds() || latest.counted != nil:
		return nil, misshapen("%s: %s is in the game that starts at row %d twice, or out of turn.", r, spelt(player), first.row).
			Try("Give each game a match of its own, or number the rows to add up in a column headed hand.")
	case played > 1 && i == 0 && (found || number == 1):
		return g.open(r, key, nil, player), nil // the restart leaves no doubt, whoever plays
	case number == first.number:
		return g.open(r, key, latest, player), nil
	}
	return nil, g.fault(r, g.hand, misshapen("%d neither follows the number before it nor starts a game again.", number).
		Try("Put each game's rows in order, numbered from 1."))
}

// seated reports whether a player, or any of some partners, has one of the marks.
func (l *layout) seated(marks []mark, player score.Name) bool {
	several := func(n score.Name) bool { return !l.ours && strings.ContainsAny(string(n), and+score.Plus) }
	return slices.ContainsFunc(marks, func(m mark) bool {
		return m.player == player || (several(player) || several(m.player)) &&
			slices.ContainsFunc(partners(player), func(n score.Name) bool { return oneOf(string(n), score.Spelt(partners(m.player))...) })
	})
}

func (g *gatherer) open(r row, key gameKey, earlier *game, player score.Name) *hand {
	next := &game{setting: g.at.stated, label: key.label}
	g.noteBlank(r, Date, next.date == 0 && !g.opts.DateGiven)
	g.noteBlank(r, Game, next.title == "")
	g.noteBlank(r, League, next.league == "")
	if g.adds() && g.hand == nil {
		g.at.hand, next.counted = 0, map[score.Name]int32{player: 1}
	}
	if g.long && next.label == "" && earlier != nil {
		next.earlier = &earlier.hands[0]
	}
	// Only a game with several rows is come back to.
	if g.long || g.adds() {
		g.latest[key] = next
	}
	next.hands = []hand{g.newHand(r)}
	g.games, g.current = append(g.games, next), next
	return &next.hands[0]
}

func (g *gatherer) noteBlank(r row, role Role, blank bool) {
	if blank && g.only(role) != nil && g.only(role).filled > 0 {
		g.blanks[role] = append(g.blanks[role], r.number)
	}
}

// newHand makes room for as many players as the game before had.
func (g *gatherer) newHand(r row) hand {
	room := 0
	if g.current != nil {
		room = min(len(g.current.hands[0].marks), maxUnlabelled)
	}
	return hand{row: r.number, number: g.at.hand, marks: make([]mark, 0, room)}
}
