//go:build linux

package main

import (
	"os"
	"time"
)

// A trial is a command, among the lines that it needs before and after it.
type trial struct {
	name  string
	lines []string
}

func trials() []trial {
	alone := func(line string) trial { return trial{"`" + line + "`", []string{line}} }
	const fundex, deal = "new fundex Player1 Player2", "score Player1 QH KH out Player2 pass left 4"
	return []trial{
		{"`new`", []string{"*" + start, "undo"}},
		{"`score`", []string{start, "*" + firstHand, lastHand}},
		{"`score`, in short", []string{start, "*" + shortHand, lastHand}},
		{"`score`, in everyday words", []string{start, "*score Player1 laid five and went out everyone else has 6 cards left", lastHand}},
		{"`new`, a title", []string{"*new hearts Player1 Player2", "undo"}},
		{"`score`, a last hand", []string{start, firstHand, "*" + lastHand}},
		{"`score`, a Fundex deal", []string{fundex, "*" + deal, "end"}},
		{"`chips`", []string{fundex, deal, "*chips", "end"}},
		{"`end`", []string{start, firstHand, "*end"}},
		{"`amend`", []string{start, firstHand, lastHand, "*amend 1 Player2 left 4"}},
		{"`undo`", []string{"*undo", "redo"}},
		{"`redo`", []string{"undo", "*redo"}},
		alone("show"),
		{"`result`", []string{"result Player1=200 Player2=100 Player3=0"}},
		{"`amend` of a result", []string{"result Player1=20 Player2=10", "*amend 1 Player2=30"}},
		{"`seat` of 20, for 4 rounds", []string{"*seat " + players(20) + " --rounds 4 --dry-run"}},
		{"`end --all`", []string{start, firstHand, "*end --all"}},
		{"`league set`", []string{"*" + clubRules, "league set --points opponents --attendance 0 --best 0"}},
		{"`league adjust`", []string{"league adjust Player1 -1 late"}},
		alone("night"), alone("standings --why Player1"),
		alone("check 4 6 7"), alone("hint 8 9 3 4 5 16 --pile 12 1"), alone("rules"), alone("deck"),
		alone("standings"), alone("standings --game colorama"), alone("standings --chart"),
		alone("history"), alone("history --player Player1"), alone("history --limit 0"), alone("stats Player1 Player2"),
		alone("league list"), alone("player list"),
		{"`player rename`", []string{"*player rename Player1 First", "player rename First Player1"}},
		{"`player merge`", []string{"result Guest#=1 Player1=0", "*player merge Guest# Player2", "undo"}},
		{"`player unmerge`", []string{"result Guest#=1 Player1=0", "player merge Guest# Player2", "*player unmerge Guest#", "undo"}},
		{"`game void` of the oldest", []string{"*game void 1", "game restore 1"}},
		{"`export` as JSON", []string{"export out.json --force"}},
		{"`export` as CSV", []string{"export out.csv --force"}},
		{"`export` as xlsx", []string{"export out.xlsx --force"}},
		{"`import` of that JSON again", []string{"import out.json"}},
		{"`import` of that CSV again", []string{"import out.csv"}},
		{"`import` of that xlsx again", []string{"import out.xlsx"}},
		{"`backup`", []string{"backup copy.db --force"}},
		{"`restore`", []string{"restore copy.db"}},
		{"`report`", []string{"report out.html --force"}},
		alone("verify"),
	}
}

// commands times every command on leagues of two sizes, through both ways in.
func commands() {
	heading("Command", "New league", "at `table`", "100,000 games", "at `table`")
	rows := make([][]string, len(trials()))
	for _, games := range []int{0, large} {
		db := league(games)
		arguments(db).job(start, lastHand)() // so that even the new league has a game 1
		for i, trial := range trials() {
			t := openPrompt(db)
			t.run("deck") // the prompt has started once it has answered
			jobs := []func() sample{arguments(db).job(trial.lines...), way(t.run).job(trial.lines...)}
			for _, s := range race(rounds(jobs[0]), jobs...) {
				rows[i] = append(rows[i], s.String())
			}
			t.close()
		}
		check(os.Remove(db))
	}
	for i, trial := range trials() {
		row(append([]string{trial.name}, rows[i]...)...)
	}
}

// rounds is how often a job is worth repeating, judging by one run.
func rounds(job func() sample) int { return int(min(time.Second/job().time, 10)) | 1 }
