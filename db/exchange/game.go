package exchange

import (
	"cmp"
	"slices"

	"github.com/colorama/colorama/score"
)

// maxRounds keeps a file of tiny rows from taking all the memory there is.
const maxRounds = 2_000_000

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

// roundFor finds the round that a row belongs to, which may begin a new game.
func (g *gatherer) roundFor(r row, key sittingKey, player score.Name) (*round, error) {
	latest, number := g.sittings[key][g.at.label], g.at.round
	labelled, rounds := g.at.label != "", g.in[roundRole] != nil
	// A date that is written once for each game starts one.
	if latest == nil || !g.long && !rounds || !labelled && (latest != g.current || g.at.redated && !rounds) {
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
	case played > 1 && i == 0 && (found || number == 1):
		return g.open(r, key, nil), nil // the restart leaves no doubt, whoever plays
	case number == first.number:
		return g.open(r, key, latest), nil
	}
	return nil, g.fault(r, g.in[roundRole], score.Unclear("%d neither follows the number before it nor starts a game again.", number).
		Try("Put each game's rows in order, numbered from 1."))
}

func (g *gatherer) open(r row, key sittingKey, earlier *game) *round {
	set := g.at.stated
	blank := [roles]bool{dateRole: set.date == 0 && !g.opts.DateGiven, gameRole: set.title == "", leagueRole: set.league == ""}
	for role, c := range g.in {
		if blank[role] && c != nil && len(c.values) > 0 {
			g.blanks[role] = append(g.blanks[role], r.number)
		}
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
	g.rounds++
	room := 0
	if g.current != nil {
		room = min(len(g.current.rounds[0].players), maxUnlabelled)
	}
	return round{row: r.number, number: g.at.round, players: make([]score.Name, 0, room), placings: make([]score.Placing, 0, room)}
}
