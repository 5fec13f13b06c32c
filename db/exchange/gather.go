package exchange

import (
	"cmp"
	"slices"

	"github.com/colorama/colorama/score"
)

// maxUnlabelled is the most players that a run of rows with no label can be
// trusted to have. More are likely to be two tables.
const maxUnlabelled = 6

// A game is the rows gathered for one game.
type game struct {
	*setting
	label string
	// rounds are in order of number. A sheet without rounds gives each game one.
	rounds []round
	totals []total
	// earlier is the game of the same sitting before this one, if neither has a label.
	earlier *game
	// byPlayer is set if the rows give all of one player's rounds, then the next's.
	byPlayer bool
}

type round struct {
	row, number int32
	players     []score.Name
	placings    []score.Placing
	verdicts    []verdict
}

// A verdict is a cell of the winner column, and the player whose row it is in.
type verdict struct {
	row    int32
	player score.Name
	text   string
}

// A total is what a Total row says of a player, or with no player, of them all.
type total struct {
	mark
	verdict verdict
	// grand is set if it is the sum of the whole sheet so far.
	grand bool
}

// A sitting holds the latest game under each label, of those that share a
// setting and a period.
type sitting map[string]*game

type sittingKey struct {
	setting
	period string
}

// A gatherer sorts rows into games.
type gatherer struct {
	*sheet
	at       cursor
	games    []*game
	current  *game
	sittings map[sittingKey]sitting
	// sums holds each player's scores over the sheet so far, and everyone's under no name.
	sums map[score.Name]score.Total
	// borrowed lists the rows that start a game and take its date from above.
	borrowed []int32
}

func (s *sheet) gather() ([]*game, error) {
	g := gatherer{sheet: s, sittings: map[sittingKey]sitting{}, sums: map[score.Name]score.Total{}}
	var marks []mark
	var passed []int32
	var subheading score.Date
	for i := range s.rows {
		r := s.row(i)
		kind := s.kindOf(r)
		if kind == otherRow || kind == totalRow && (s.in[roundRole] == nil || g.current == nil) {
			subheading, _ = s.date(s.text(r, s.in[dateRole]))
			passed = append(passed, r.number)
			continue
		}
		var err error
		if marks, err = s.marks(marks[:0], r, kind); err != nil {
			return nil, err
		}
		if i == len(s.rows)-1 && g.isBareTotal(r, marks) {
			passed = append(passed, r.number)
			break
		}
		if err := g.take(r, kind, marks, subheading); err != nil {
			return nil, err
		}
		subheading = 0
	}
	s.noteRows("Passed over, as no game's result", passed)
	s.noteRows("A blank date was taken to be the one above it", g.borrowed)
	return g.games, nil
}

// isBareTotal reports whether a row holds nothing but the sums of the rows above.
func (g *gatherer) isBareTotal(r row, marks []mark) bool {
	return !g.long && len(g.games) > 1 && len(r.cells) == len(marks) && len(g.columns) > len(g.seats) &&
		!slices.ContainsFunc(marks, func(m mark) bool { return !g.isGrand(m) })
}

func (g *gatherer) isGrand(m mark) bool { return m.Total.Value == g.sums[m.player].Rounded() }

func (g *gatherer) take(r row, kind rowKind, marks []mark, subheading score.Date) error {
	if kind == resultRow && g.in[roundRole] != nil {
		number, err := g.round(r)
		switch {
		case err != nil:
			return err
		case number.Known:
			g.at.round = number.Value
		case !g.long || g.in[roundRole].dense || g.current == nil:
			return fault(r, g.in[roundRole], score.Unclear("The cell is blank.").Try("Number the row, or write Total there if it is one."))
		}
	}
	if err := g.advance(&g.at, r, kind, subheading); err != nil {
		return err
	}
	said := verdict{row: r.number, text: g.text(r, g.in[winnerRole])}
	if g.long {
		said.player = marks[0].player
	}
	key := sittingKey{g.at.setting, g.at.period}
	if kind == totalRow {
		target := cmp.Or(g.sittings[key][g.at.label], g.current)
		for _, m := range marks {
			target.totals = append(target.totals, total{m, said, g.isGrand(m)})
		}
		return nil
	}
	into, err := g.roundFor(r, key, said.player)
	if err != nil {
		return err
	}
	for _, m := range marks {
		into.players, into.placings = append(into.players, m.player), append(into.placings, m.Placing)
		if !g.long || g.in[roundRole] != nil {
			g.sums[m.player] += m.Total.Value
			g.sums[""] += m.Total.Value
		}
	}
	if said.text != "" {
		into.verdicts = append(into.verdicts, said)
	}
	switch players := len(into.players); {
	case players > score.MaxResultPlayers:
		return score.Unclear("%s: the game has more than %d players.", r, score.MaxResultPlayers).Try("Give each game a match of its own.")
	case players > maxUnlabelled && g.long && g.at.label == "":
		return score.Unclear("Rows %d to %d could be one game of more than %d players, or several games.", into.row, r.number, maxUnlabelled).
			Try(addMatch)
	}
	return nil
}

const addMatch = "Add a column headed match, with the same number on all the rows of one game."

// roundFor finds the round that a row belongs to, which may begin a new game.
func (g *gatherer) roundFor(r row, key sittingKey, player score.Name) (*round, error) {
	latest, number := g.sittings[key][g.at.label], g.at.round
	labelled, rounds := g.at.label != "", g.in[roundRole] != nil
	// A date that is written once for each game starts one.
	redated := !rounds && g.at.stated.date != 0 && !g.in[dateRole].dense
	if latest == nil || !g.long && !rounds || !labelled && (latest != g.current || redated) {
		return g.open(r, key, latest), nil
	}
	g.current = latest
	i, found := slices.BinarySearchFunc(latest.rounds, number, func(r round, n int32) int { return cmp.Compare(r.number, n) })
	switch played, first := len(latest.rounds), latest.rounds[0]; {
	case i == played:
		latest.byPlayer = latest.byPlayer || g.long && played == 1 && len(first.players) == 1
		latest.rounds = append(latest.rounds, g.newRound(r))
		return &latest.rounds[i], nil
	case found && g.long && (i == played-1 || latest.byPlayer) && !slices.Contains(latest.rounds[i].players, player):
		return &latest.rounds[i], nil
	case labelled && !rounds:
		return nil, score.Unclear("%s: %s is in the game that starts at row %d twice.", r, player, first.row).
			Try("Give each game a match of its own, or number the rows to add up in a column headed hand.")
	case number == first.number || number == 1 && i == 0 && played > 1:
		return g.open(r, key, latest), nil
	}
	return nil, fault(r, g.in[roundRole], score.Unclear("%d neither follows the number before it nor starts a game again.", number).
		Try("Put each game's rows in order, numbered from 1."))
}

func (g *gatherer) open(r row, key sittingKey, earlier *game) *round {
	set, borrowed := g.opening(&g.at)
	if borrowed {
		g.borrowed = append(g.borrowed, r.number)
	}
	next := &game{label: g.at.label, rounds: []round{g.newRound(r)}}
	if g.current != nil && *g.current.setting == set {
		next.setting = g.current.setting
	} else {
		next.setting = new(set)
	}
	if g.long && next.label == "" {
		next.earlier = earlier
	}
	// Only a game with a label or with rounds is come back to in a wide sheet.
	if g.long || g.in[roundRole] != nil {
		if g.sittings[key] == nil {
			g.sittings[key] = sitting{}
		}
		g.sittings[key][next.label] = next
	}
	g.games, g.current = append(g.games, next), next
	return &next.rounds[0]
}

// newRound makes room for as many players as the game before had.
func (g *gatherer) newRound(r row) round {
	room := 0
	if g.current != nil {
		room = min(len(g.current.rounds[0].players), maxUnlabelled)
	}
	return round{row: r.number, number: g.at.round, players: make([]score.Name, 0, room), placings: make([]score.Placing, 0, room)}
}
