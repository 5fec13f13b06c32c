package exchange

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/colorama/colorama/db/exchange/internal/cell"
	"github.com/colorama/colorama/score"
)

// addUp gives each player's showing over all the rounds of a game.
func (g *game) addUp(known roll) ([]showing, error) {
	first := g.rounds[0]
	if g.earlier != nil && !samePlayers(first.players, g.earlier.rounds[0].players) {
		return nil, score.Unclear("The games at rows %d and %d are on one day but have different players, so it is not clear where each ends.",
			g.earlier.rounds[0].row, first.row).Try(addMatch)
	}
	sum, err := first.showings(first.players, known)
	if err != nil {
		return nil, err
	}
	// Places and winners are the game's only if every round that has any agrees.
	agreed := true
	for _, r := range g.rounds[1:] {
		if !samePlayers(first.players, r.players) {
			return nil, score.Unclear("The round at row %d has other players than the one at row %d, so they may not be one game.", r.row, first.row).
				Try("Write 0 for a player who sat out, or give each game a match of its own, or pass over the rounds with --ignore.")
		}
		next, err := r.showings(first.players, known)
		if err != nil {
			return nil, err
		}
		for seat, s := range next {
			if s.scored() != sum[seat].scored() {
				return nil, score.Unclear("%s has a score in only one of the rounds at rows %d and %d.", first.players[seat], first.row, r.row).
					Try("Write 0 for a player who sat out.")
			}
			sum[seat].Total.Value = (sum[seat].Total.Value + s.Total.Value).Rounded()
			if math.Abs(float64(sum[seat].Total.Value)) >= score.Billion {
				return nil, score.Unclear("By row %d the total of %s is too large.", r.row, first.players[seat]).Try("Numbers must stay below a billion.")
			}
		}
		if judged(next) {
			agreed = agreed && (!judged(sum) || slices.EqualFunc(sum, next, sameVerdict))
			judge(sum, next)
		}
	}
	closing, err := g.checkTotals(sum, known)
	switch {
	case err != nil:
		return nil, err
	case judged(closing):
		judge(sum, closing)
	case !agreed && count(sum, showing.scored) == 0:
		return nil, score.Unclear("The rounds of the game at row %d have places, but no scores to add up.", first.row).
			Try("Add the scores, or pass over the rounds with --ignore if each is a game.")
	case !agreed:
		judge(sum, make([]showing, len(sum)))
	}
	return sum, nil
}

func samePlayers(a, b []score.Name) bool {
	return len(a) == len(b) && !slices.ContainsFunc(a, func(n score.Name) bool { return !slices.Contains(b, n) })
}

func sameVerdict(a, b showing) bool { return a.won == b.won && a.Place == b.Place }

func judged(showings []showing) bool {
	return count(showings, showing.open) < len(showings)
}

// judge takes the places and the winners from other showings.
func judge(showings, from []showing) {
	for seat, s := range from {
		showings[seat].won, showings[seat].Place = s.won, s.Place
	}
}

// checkTotals compares a game's Total rows with its sums, and returns the
// places and winners that they give.
func (g *game) checkTotals(sum []showing, known roll) ([]showing, error) {
	if len(g.totals) == 0 {
		return nil, nil
	}
	players := g.rounds[0].players
	var closing round
	for _, t := range g.totals {
		var want score.Total
		for seat, s := range sum {
			if t.player == "" || t.player == players[seat] {
				want += s.Total.Value
			}
		}
		switch {
		case !t.Total.Known || t.Total.Value == want.Rounded():
			closing.players, closing.placings = append(closing.players, t.player), append(closing.placings, t.Placing)
			closing.verdicts = append(closing.verdicts, t.verdict)
		case !t.grand:
			return nil, score.Unclear("Row %d gives %s a total of %s, but the rows above it add up to %s.",
				t.verdict.row, cmp.Or(t.player, "the game"), t.Total.Value, want).Try("Correct the total or the scores.")
		}
	}
	return closing.showings(players, known)
}

// showings says how each of a game's players did in the round.
func (r round) showings(players []score.Name, known roll) ([]showing, error) {
	showings := make([]showing, len(players))
	for i, player := range r.players {
		if seat := slices.Index(players, player); seat >= 0 {
			showings[seat].Placing = r.placings[i]
		}
	}
	for _, v := range r.verdicts {
		winners, err := v.winners(players, known)
		if err != nil {
			return nil, err
		}
		for _, seat := range winners {
			showings[seat].won = true
		}
	}
	return showings, nil
}

var betweenNames = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)[,;&/+]| and `) })

// winners gives the seats that a cell names, or that of its own row if it says yes.
func (v verdict) winners(players []score.Name, known roll) ([]int, error) {
	seatOf := func(text string) int { return slices.Index(players, known.byKey[score.Fold(cell.Unescape(text))]) }
	if seat := seatOf(v.text); seat >= 0 {
		return []int{seat}, nil
	}
	own := slices.Index(players, v.player)
	switch yes, isFlag := cell.Flag(v.text); {
	case yes && own >= 0:
		return []int{own}, nil
	case isFlag && !yes || cell.Blank(v.text) || oneOf([]string{"tie", "tied", "draw"}, v.text):
		return nil, nil
	}
	var seats []int
	for _, name := range betweenNames().Split(v.text, -1) {
		if name = strings.TrimSpace(name); name != "" {
			seats = append(seats, seatOf(name))
		}
	}
	if len(seats) == 0 || slices.Contains(seats, -1) {
		return nil, score.Unclear("Row %d: the winner %.40q is not a player in that game.", v.row, v.text).
			Try("%s", score.DidYouMean(v.text, players, "Write the winner's name as the sheet spells it."))
	}
	return seats, nil
}
