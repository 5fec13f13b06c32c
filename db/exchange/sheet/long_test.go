package sheet_test

import "testing"

const twoGames = "Ann=9#1 Bob=4#2 / Ann=2#2 Bob=7#1"

var longSheets = []sheetCase{
	{name: "joint winners", rows: "player,score / Ann,200 / Bob,200 / Cy,90", games: "Ann=200#1 Bob=200#1 Cy=90#3"},
	{name: "low wins", rows: "player,score / Ann,9 / Bob,-30", flags: "--low-wins", games: "Ann=9#2 Bob=-30#1"},
	{name: "places alone", rows: "name,rank / Ann,2nd / Bob,1st / Cy,=2", games: "Ann#2 Bob#1 Cy#2"},
	{name: "places beat scores", rows: "player,score,place / Ann,9,2 / Bob,4,1", games: "Ann=9#2 Bob=4#1", told: "better score...row 2"},
	{name: "places close together", rows: "player,place / Ann,1 / Bob,1 / Cy,2", games: "Ann#1 Bob#1 Cy#3", told: "numbered again"},
	{name: "places in some games", rows: "player,score,place / Ann,9,1 / Bob,4,2 / Ann,2, / Bob,7,", games: twoGames},
	{name: "nobody first", rows: "player,place / Ann,2 / Bob,3", refusal: "row 2...first place"},
	{name: "a place of 0 is unset", rows: "player,score,place / Ann,9,0 / Bob,4,0", games: "Ann=9#1 Bob=4#2"},
	{name: "a shared second", rows: "player,place / Ann,1 / Bob,2.5 / Cy,2.5 / Dee,4", games: "Ann#1 Bob#2 Cy#2 Dee#4"},
	{name: "gap in the places", rows: "player,score,place / Ann,9,1 / Bob,4, / Cy,3,3", refusal: "row 2...Cy has a place"},
	{name: "blank score with places", rows: "player,score,place / Ann,,1 / Bob,0,2", games: "Ann#1 Bob=0#2"},
	{name: "blank score without", rows: "player,score / Ann, / Bob,-5 / Cy,-9", refusal: "row 2...Ann has no score"},
	{name: "neither score nor place", rows: "player,score,place / Ann,9,1 / Bob,4,2 / Cy,,", refusal: "Cy has no score"},
	{name: "no result", rows: "match,player,score / 1,Ann, / 1,Bob,", told: "row 2 no result"},
	{name: "free text", rows: "player,score / Ann,49ish / Bob,3", refusal: `Row 2, column score..."49ish"`},
	{name: "words for a score", rows: "player,score / Ann,3 / Bob,forty", refusal: `Row 3..."forty"`},
	{name: "a billion", rows: "player,score / Ann,1000000000 / Bob,3", refusal: "Row 2...billion"},
	{name: "no player", rows: "player,score / Ann,3 / ,4", refusal: "Row 3...no player"},
	{name: "no scores", rows: "date,player / 2026-05-01,Ann / 2026-05-01,Bob", refusal: "row 1...who won...B player: Ann, Bob...--columns"},
	{name: "two score columns", rows: "player,score,Score / Ann,1,2 / Bob,3,4", refusal: "score=B...score=C", games: "Ann=1#2 Bob=3#1"},
	{name: "score before points", rows: "player,points,score / Ann,0,9 / Bob,1,4", games: "Ann=9#1 Bob=4#2", told: "passed over [points]"},
	{name: "one friend", rows: "player,score / Zoë,9 / Bob,4 / zoe\u0308 ,2 / BOB,7", games: "Zoë=9#1 Bob=4#2 / Zoë=2#2 Bob=7#1"},
	{name: "control character", rows: "player,score / A\x1b[2Jnn,9 / Bob,4", refusal: "Row 2...control"},
	{name: "names like summaries", rows: "player,score / Max,9 / Min,4 / Best,3 / Total Recall,2", games: "Max=9#1 Min=4#2 Best=3#3 Total Recall=2#4"},

	{name: "winner by flag", rows: "player,score,winner / Ann,9,no / Bob,9,yes / Cy,3,", games: "Ann=9#2 Bob=9#1 Cy=3#3"},
	{name: "winner by name", rows: "player,score,winner / Ann,9,bob / Bob,4,bob", games: "Ann=9#2 Bob=4#1", told: "--low-wins"},
	{name: "winner alone", rows: "player,winner / Ann,TRUE / Bob,FALSE / Cy,FALSE", games: "Ann#1 Bob#2 Cy#2"},
	{name: "won and lost", rows: "player,score,result / Ann,9,loss / Bob,9,Win", games: "Ann=9#2 Bob=9#1"},
	{name: "a result that is a score", rows: "player,result / Ann,0 / Bob,1", games: "Ann=0#2 Bob=1#1"},
	{name: "winner not there", rows: "player,score,winner / Ann,9,Anne / Bob,4,", refusal: "Row 2...Did you mean Ann?"},
	{name: "winner against place", rows: "player,place,winner / Ann,2,x / Bob,1,", refusal: "Ann is the winner"},
	{name: "two winners named", rows: "player,score,winner / Ann,9,Ann / Bob,4,Bob", games: "Ann=9#1 Bob=4#1"},

	{name: "a player repeats", rows: "player,score / Ann,9 / Bob,4 / Bob,7 / Ann,2", games: "Ann=9#1 Bob=4#2 / Bob=7#1 Ann=2#2"},
	{name: "two like games", rows: "player,score / Ann,9 / Bob,4 / Ann,9 / Bob,4", games: "Ann=9#1 Bob=4#2 / Ann=9#1 Bob=4#2"},
	{
		name: "the date changes", rows: "date,player,score / 2026-05-01,Ann,9 / 2026-05-01,Bob,4 / 2026-05-02,Cy,2 / 2026-05-02,Dee,7",
		games: "2026-05-01 Ann=9#1 Bob=4#2 / 2026-05-02 Cy=2#2 Dee=7#1",
	},
	{
		name: "the game changes", rows: "game,player,score / Hearts,Ann,9 / hearts,Bob,4 / Michigan,Cy,2 / Michigan,Dee,7",
		games: "Hearts: Ann=9#1 Bob=4#2 / fundex: Cy=2#2 Dee=7#1",
	},
	{name: "six players", rows: "player,place / A,1 / B,2 / C,3 / D,4 / E,5 / F,6", games: "A#1 B#2 C#3 D#4 E#5 F#6"},
	{name: "seven players", rows: "player,place / A,1 / B,2 / C,3 / D,4 / E,5 / F,6 / G,7", refusal: "Rows 2 to 8...match"},
	{name: "seven with a label", rows: "match,player,place / 1,A,1 / 1,B,2 / 1,C,3 / 1,D,4 / 1,E,5 / 1,F,6 / 1,G,7", games: "A#1 B#2 C#3 D#4 E#5 F#6 G#7"},
	{name: "differing players", rows: "player,score / Ann,9 / Bob,4 / Cy,1 / Ann,2 / Bob,7", refusal: "rows 2 and 5...match"},
	{name: "empty labels", rows: "match,player,score / ,Ann,9 / ,Bob,4 / ,Cy,1 / ,Ann,2 / ,Bob,7", refusal: "rows 2 and 5"},
	{
		name: "sorted by player", rows: "date,player,score / 2026-05-01,Ann,9 / 2026-05-02,Ann,2 / 2026-05-01,Bob,4 / 2026-05-02,Bob,7",
		refusal: "rows 2 and 4",
	},
	{
		name: "a slip in a date", rows: "date,player,score / 2026-05-01,Ann,9 / 2026-05-01,Bob,4 / 2026-05-02,Cy,2",
		games: "2026-05-01 Ann=9#1 Bob=4#2", told: "row 4 fewer than two",
	},
	{
		name: "a time on each row", rows: "date,player,score / 2026-05-01 20:01,Ann,9 / 2026-05-01 20:02,Bob,4",
		games: "2026-05-01 Ann=9#1 Bob=4#2",
	},

	{name: "labels, sorted by player", rows: "match,player,score / 1,Ann,9 / 2,Ann,2 / 01,Bob,4 / 2.0,Bob,7", games: twoGames},
	{name: "numbers for a game", rows: "game,player,score / 1,Ann,9 / 1,Bob,4 / 2,Cy,2 / 2,Dee,7", games: "Ann=9#1 Bob=4#2 / Cy=2#2 Dee=7#1"},
	{name: "game id", rows: "Game ID,player,score / a,Ann,9 / a,Bob,4 / b,Cy,2 / b,Dee,7", games: "Ann=9#1 Bob=4#2 / Cy=2#2 Dee=7#1"},
	{name: "a number among titles", rows: "game,player,score / 500,Ann,9 / 500,Bob,4 / Uno,Ann,2 / Uno,Bob,7", games: "500: Ann=9#1 Bob=4#2 / Uno: Ann=2#2 Bob=7#1"},
	{name: "match and table", rows: "match,table,player,score / 1,A,Ann,9 / 1,B,Cy,2 / 1,A,Bob,4 / 1,B,Dee,7", games: "Ann=9#1 Bob=4#2 / Cy=2#2 Dee=7#1"},
	{
		name: "labels start again each day", rows: "date,match,player,score / 2026-05-01,1,Ann,9 / 2026-05-01,1,Bob,4 / 2026-05-02,1,Ann,2 / 2026-05-02,1,Bob,7",
		games: "2026-05-01 Ann=9#1 Bob=4#2 / 2026-05-02 Ann=2#2 Bob=7#1",
	},
	{name: "labels start again each week", rows: "week,table,player,score / 1,1,Ann,9 / 1,1,Bob,4 / 2,1,Ann,2 / 2,1,Bob,7", games: twoGames},
	{
		name: "leagues", rows: "league,match,player,score / Pub,1,Ann,9 / pub,1,Bob,4 / Club,1,Ann,2 / Club,1,Bob,7",
		games: "[Pub] Ann=9#1 Bob=4#2 / [Club] Ann=2#2 Bob=7#1",
	},
	{name: "twice in a match", rows: "match,player,score / 1,Ann,9 / 1,Bob,4 / 1,ann,2", refusal: "Row 4...Ann...twice"},
	{name: "a label left out", rows: "match,player,score / 1,Ann,9 / 1,Bob,4 / ,Cy,2", refusal: "Row 4, column match...blank"},
	{
		name: "two dates in a match", rows: "date,match,player,score / 2026-05-01,1,Ann,9 / 2026-05-01,1,Bob,4 / 2026-05-02,1,Cy,12",
		refusal: "Row 4...Cy alone",
	},
	{
		name: "written once a game", rows: "date,match,game,player,score / 2026-05-01,1,Uno,Ann,9 / ,,,Bob,4 / 2026-05-01,2,Uno,Ann,2 / ,,,Bob,7",
		games: "2026-05-01 Uno: Ann=9#1 Bob=4#2 / 2026-05-01 Uno: Ann=2#2 Bob=7#1",
	},
	{
		name: "only the date, once a game", rows: "date,player,score / 2026-05-01,Ann,9 / ,Bob,4 / 2026-05-02,Cy,2 / ,Dee,7",
		games: "2026-05-01 Ann=9#1 Bob=4#2 / 2026-05-02 Cy=2#2 Dee=7#1",
	},
	{
		name: "dates as subheadings", rows: "player,score / 1 May 2026 / Ann,9 / Bob,4 / Ann,2 / Bob,7 / 2026-05-02 / Cy,1 / Dee,0",
		games: "2026-05-01 Ann=9#1 Bob=4#2 / 2026-05-01 Ann=2#2 Bob=7#1 / 2026-05-02 Cy=1#1 Dee=0#2",
	},
	{name: "a column for each game", rows: "Player,Week 1,Week 2,Total / Ann,9,2,11 / Bob,4,7,11", refusal: "Row 1...column for each game"},
	{name: "a column for each hand", rows: "Player,Hand 1,Hand 2,Total / Ann,9,2,11 / Bob,4,1,5", games: "Ann=11#1 Bob=5#2"},
	{name: "naming the game", rows: "player,score / Ann,9 / Bob,4", flags: "--game Hearts", games: "Hearts: Ann=9#1 Bob=4#2"},
	{
		name: "taking one game", rows: "game,player,score / Uno,Ann,9 / Uno,Bob,4 / Hearts,Ann,2 / Hearts,Bob,7", flags: "--game uno",
		games: "Uno: Ann=9#1 Bob=4#2", told: "row 4 another game",
	},
	{name: "no such game", rows: "game,player,score / Hearts,Ann,9 / Hearts,Bob,4", flags: "--game Harts", refusal: "Did you mean Hearts?"},
}

func TestLongSheets(t *testing.T) { checkSheets(t, longSheets) }
