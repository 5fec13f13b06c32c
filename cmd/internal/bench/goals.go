//go:build linux

package main

import (
	"fmt"
	"os"
)

const large = 100_000

const clubRules = "league set --points 4,3,2,1 --attendance 1 --best 10"

// goals sets the store beside the sqlite3 shell.
func goals() {
	heading("Ours", "Time", "Memory", "Against", "Time", "Ratio", "Goal", "")
	csv := sheet(large)
	imports := race(5, func() sample {
		check(os.RemoveAll("large.db"))
		return arguments("large.db")("import " + csv)
	}, func() sample {
		check(os.RemoveAll("peer.db"))
		return process("sqlite3", "peer.db",
			"CREATE TABLE results (league TEXT, match INT, date TEXT, game TEXT, player TEXT, score INT, place INT)",
			".import --csv --skip 1 "+csv+" results",
			"CREATE INDEX by_player ON results (player)", "CREATE INDEX by_date ON results (date)")
	})
	within("`import` of 100,000 games", imports[0], "`.import` and two indexes", imports[1], 5, 250)

	groupBy := func(how string) func() sample {
		return func() sample {
			return process("sqlite3", "peer.db", "SELECT player, count(*), sum(place = 1), sum(score) FROM results "+how+" GROUP BY player")
		}
	}
	big, club := arguments("large.db"), arguments("club.db")
	big("backup club.db")
	club(clubRules)
	reads := race(15, groupBy("NOT INDEXED"), groupBy("INDEXED BY by_player"), big.job("standings"),
		big.job("standings --since 2015-01-01 --until 2015-12-31"), big.job("stats Player7"), big.job("history"), club.job("standings"))
	query := reads[0] // the shell gets the better of its two plans
	if reads[1].time < query.time {
		query = reads[1]
	}
	faster("`standings`", reads[2], "`GROUP BY player`", query, 10)
	faster("`standings` for one year", reads[3], "the same", query, 5)
	faster("`stats`", reads[4], "the same", query, 2)
	faster("`history`", reads[5], "the same", query, 10)
	faster("`standings` by the ten best nights", reads[6], "the same", query, 2)

	process("sqlite3", "insert.db", "CREATE TABLE hands (game INT, words TEXT)")
	small := arguments(league(0))
	scores := race(101,
		func() sample { return process("sqlite3", "insert.db", "INSERT INTO hands VALUES (1, '"+firstHand+"')") },
		small.job(start, "*"+firstHand, lastHand), big.job(start, "*"+firstHand, lastHand),
		small.job(start, firstHand, "*"+lastHand), big.job(start, firstHand, "*"+lastHand), small.job("--version"))
	within("`score`, new league", scores[1], "one `INSERT`", scores[0], 3.5, 30)
	within("`score`, 100,000 games", scores[2], "`score`, new league", scores[1], 1.25, 30)
	within("`score` of a last hand, 100,000 games", scores[4], "the same, new league", scores[3], 1.25, 30)
	row("`--version`: starting up", scores[5].String(), megabytes(scores[5]), "one `INSERT`", scores[0].String(),
		fmt.Sprintf("%.2fx", scores[5].over(scores[0])), "", "")
}

func within(ours string, a sample, theirs string, b sample, ratio float64, memory int64) {
	row(ours, a.String(), megabytes(a), theirs, b.String(), fmt.Sprintf("%.2fx", a.over(b)),
		fmt.Sprintf("within %gx, under %d MB", ratio, memory), verdict(a.over(b) <= ratio && a.memory < memory*1e6))
}

func faster(ours string, a sample, theirs string, b sample, ratio float64) {
	row(ours, a.String(), megabytes(a), theirs, b.String(), fmt.Sprintf("%.1fx faster", b.over(a)),
		fmt.Sprintf("%gx faster", ratio), verdict(b.over(a) >= ratio))
}

func megabytes(s sample) string { return fmt.Sprintf("%d MB", s.memory/1e6) }

func verdict(met bool) string {
	if met {
		return "met"
	}
	return "**missed**"
}
