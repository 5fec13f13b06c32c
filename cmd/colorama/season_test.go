package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// A clubSeason is a random league, and the plain way to work out its standings.
type clubSeason struct {
	points                     []float64
	attendance, best, minGames int
	rank                       []string
	games                      []seasonGame
	adjustments                []seasonAdjustment
}

type seasonGame struct {
	date, title string
	sides       [][]string
	totals      []int
}

type seasonAdjustment struct {
	date, player string
	points       int
}

// A seasonRow has the fields of a row of the standings that are checked.
type seasonRow struct {
	Name                           string
	Rank, Played, Won              int
	Points, Average, Rating, Total float64
}

const seasonGuest = "Gus"

var seasonPlayers = strings.Fields("Ann Bob Cy Dee Eve Flo " + seasonGuest)

func randomSeason(random *rand.Rand) clubSeason {
	s := clubSeason{attendance: random.IntN(3), best: random.IntN(4), minGames: 12 * random.IntN(4)}
	for i := range random.IntN(5) {
		s.points = append(s.points, float64(7-2*i)+float64(random.IntN(2))/2)
	}
	for _, i := range random.Perm(5)[:1+random.IntN(3)] {
		s.rank = append(s.rank, []string{"points", "wins", "average", "rating", "total"}[i])
	}
	date := func() string { return fmt.Sprintf("2026-%02d-11", 1+random.IntN(6)) }
	// There are enough games for the store to resume its fold from the middle of a night.
	for range 90 {
		g := seasonGame{date: date(), title: []string{"Hearts", "Uno"}[random.IntN(2)]}
		for seat, i := range random.Perm(len(seasonPlayers))[:2+random.IntN(5)] {
			if last := len(g.sides) - 1; seat > 1 && random.IntN(4) == 0 {
				g.sides[last] = append(g.sides[last], seasonPlayers[i])
			} else {
				g.sides, g.totals = append(g.sides, []string{seasonPlayers[i]}), append(g.totals, random.IntN(5))
			}
		}
		s.games = append(s.games, g)
	}
	for range random.IntN(4) {
		s.adjustments = append(s.adjustments, seasonAdjustment{date(), seasonPlayers[random.IntN(len(seasonPlayers))], 2*random.IntN(9) - 9})
	}
	return s
}

// script types the season in, with its rules set halfway.
func (s clubSeason) script() string {
	lines := []string{"player add " + seasonGuest + " --guest"}
	for _, g := range s.games {
		line := fmt.Sprintf("result --title %s --date %s", g.title, g.date)
		for i, side := range g.sides {
			line += fmt.Sprintf(" %s=%d", strings.Join(side, "+"), g.totals[i])
		}
		lines = append(lines, line)
	}
	points := cmp.Or(strings.ReplaceAll(strings.Trim(fmt.Sprint(s.points), "[]"), " ", ","), "opponents")
	lines = slices.Insert(lines, len(lines)/2, fmt.Sprintf("league set --points %s --attendance %d --best %d --min-games %d --rank %s",
		points, s.attendance, s.best, s.minGames, strings.Join(s.rank, ",")))
	lines = append(lines, "league adjust Ann 50 mistake", "league adjust --delete 1")
	for _, a := range s.adjustments {
		lines = append(lines, fmt.Sprintf("league adjust %s %d late --date %s", a.player, a.points, a.date))
	}
	return strings.Join(lines, "\n")
}

// A tally is what the plain way keeps of a player.
type tally struct {
	seasonRow
	beaten, opponents float64
	nights            map[string]float64
}

func (s clubSeason) play(g seasonGame, tallies map[string]*tally) {
	sign, moves, n := map[string]int{"Hearts": -1, "Uno": 1}[g.title], map[string]float64{}, float64(len(slices.Concat(g.sides...)))
	for i, side := range g.sides {
		for _, name := range side {
			mine, above, level, points := tallies[name], 0, 1, 0.0
			for j, others := range g.sides {
				if j == i {
					continue
				}
				order := cmp.Compare(sign*g.totals[i], sign*g.totals[j])
				above, level = above+max(-order, 0), level+1-order*order
				for _, other := range others {
					result := float64(order+1) / 2
					points, mine.beaten, mine.opponents = points+result, mine.beaten+result, mine.opponents+1
					moves[name] += 32 * 2 / n * (result - 1/(1+math.Pow(10, (tallies[other].Rating-mine.Rating)/400)))
				}
			}
			if s.points != nil {
				points = 0
				for place := above; place < min(above+level, len(s.points)); place++ {
					points += s.points[place] / float64(level)
				}
			}
			mine.Played, mine.Won, mine.Total = mine.Played+1, mine.Won+max(1-above, 0), mine.Total+float64(sign*g.totals[i])
			mine.nights[g.date] += points
		}
	}
	for name, move := range moves {
		tallies[name].Rating += move
	}
}

// standings are those of the games since a date, of one title or of all.
func (s clubSeason) standings(since, title string) (rows []seasonRow) {
	tallies := map[string]*tally{}
	for _, name := range seasonPlayers {
		tallies[name] = &tally{seasonRow: seasonRow{Name: name, Rating: 1000}, nights: map[string]float64{}}
	}
	for _, g := range slices.SortedStableFunc(slices.Values(s.games), func(a, b seasonGame) int { return cmp.Compare(a.date, b.date) }) {
		if g.date >= since && cmp.Or(title, g.title) == g.title {
			s.play(g, tallies)
		}
	}
	for _, a := range s.adjustments {
		if a.date >= since && title == "" {
			tallies[a.player].Points += float64(a.points)
		}
	}
	round := func(n, per float64) float64 { return math.Round(n*per) / per }
	for _, name := range seasonPlayers {
		t := tallies[name]
		nights := slices.Sorted(maps.Values(t.nights))
		for _, night := range nights[max(len(nights)-cmp.Or(s.best, len(nights)), 0):] {
			t.Points += night + float64(s.attendance)
		}
		if t.Points, t.Rating, t.Average = round(t.Points, 1e6), round(t.Rating, 10), t.beaten/t.opponents; name != seasonGuest && t.Played >= s.minGames {
			rows = append(rows, t.seasonRow)
		}
	}
	merit := func(r seasonRow) (figures []float64) {
		for _, order := range s.rank {
			figures = append(figures, map[string]float64{"points": r.Points, "wins": float64(r.Won), "average": r.Average, "rating": r.Rating, "total": r.Total}[order])
		}
		return figures
	}
	ranked := slices.Clone(rows)
	for i, row := range rows {
		ranked[i].Rank, ranked[i].Average = 1, round(row.Average, 1e4)
		for _, other := range rows {
			ranked[i].Rank += max(slices.Compare(merit(other), merit(row)), 0)
		}
	}
	slices.SortStableFunc(ranked, func(a, b seasonRow) int { return a.Rank - b.Rank })
	return ranked
}

func (s clubSeason) check(h home) {
	h.t.Helper()
	decode := func(line string, into any) {
		if err := json.Unmarshal([]byte(h.run(line+" --json")), into); err != nil {
			h.t.Fatal(err)
		}
	}
	whole := s.standings("", "")
	for flags, want := range map[string][]seasonRow{"": whole, "--since 2026-03": s.standings("2026-03", ""), "--game hearts": s.standings("", "Hearts")} {
		var got struct{ Players []seasonRow }
		if decode("standings "+flags, &got); !slices.Equal(got.Players, want) {
			h.t.Errorf("standings %s:\n got %v\nwant %v", flags, got.Players, want)
		}
	}
	var night struct{ Standings []seasonRow }
	if decode("night", &night); !slices.Equal(night.Standings, whole) {
		h.t.Errorf("night:\n got %v\nwant %v", night.Standings, whole)
	}
	for _, want := range whole[max(len(whole)-1, 0):] {
		for _, command := range []string{"stats ", "standings --why "} {
			var got seasonRow
			if decode(command+want.Name, &got); got != want {
				h.t.Errorf("%s:\n got %v\nwant %v", command, got, want)
			}
		}
	}
	h.run("verify") // which checks the SQL relation against these standings
}

func TestRandomSeasonsAgreeWithAPlainRecomputation(t *testing.T) {
	seeds := uint64(4)
	if testing.Short() {
		seeds = 1
	}
	for seed := range seeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			s, here, there := randomSeason(rand.New(rand.NewPCG(15, seed))), newHome(t), newHome(t)
			if o := here.pipe(s.script()); o.status != 0 {
				t.Fatal(o.stderr)
			}
			s.check(here)
			here.run("export league.json")
			if o := there.try("import", filepath.Join(here.dir, "league.json")); o.status != 0 {
				t.Fatal(o.stderr)
			}
			s.check(there)
		})
	}
}
