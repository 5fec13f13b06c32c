//go:build linux

package main

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"time"

	"github.com/colorama/colorama/score"
)

// The make-up of a league: games of four from a pool of 40, over twenty years.
const (
	pool, seats = 40, 4
	firstYear   = 2006
	days        = 20 * 365
)

// The lines that play a game among four of the pool.
const (
	start     = "new Player1 Player2 Player3 Player4"
	firstHand = "score Player1 8+9 3-4-5 1+16 out Player2 10+7 left 5 Player3 left 6 Player4 9 9 9 left 3"
	shortHand = "score 5/3 7/2 8/1 10/0"
	lastHand  = "score Player1=200 Player2=10 Player3=-15 Player4=5"
)

// statedColumns is the reading of a sheet, as flags state it.
const statedColumns = "league=A,match=B,date=C,game=D,player=E,score=F,place=G"

// sheet writes a long CSV of random results, and returns its name.
func sheet(games int) string {
	name := fmt.Sprintf("%d.csv", games)
	f := must(os.Create(name))
	w, random := bufio.NewWriter(f), rand.New(rand.NewPCG(uint64(games), 1))
	fmt.Fprintln(w, "league,match,date,game,player,score,place")
	for game := range games {
		date := time.Date(firstYear, 1, 1+game*days/games, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
		totals := make([]int, seats)
		for seat := range totals {
			totals[seat] = 5 * (random.IntN(60) - 10)
		}
		places := score.Places(totals, func(a, b int) int { return b - a })
		for seat, player := range random.Perm(pool)[:seats] {
			fmt.Fprintf(w, "home,%d,%s,colorama,Player%d,%d,%d\n", game+1, date, player+1, totals[seat], places[seat])
		}
	}
	check(w.Flush())
	check(f.Close())
	return name
}

// league makes a database with some games in it, and returns its name.
func league(games int) string {
	db := fmt.Sprintf("%d.db", games)
	check(os.RemoveAll(db))
	if games > 0 {
		arguments(db)("import " + sheet(games))
	}
	return db
}
