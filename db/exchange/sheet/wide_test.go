package sheet_test

import "testing"

var wideSheets = []sheetCase{
	{name: "names alone", rows: "Ann,Bob / 9,4 / 2,7", refusal: "whole games or the hands of one...A Ann: 9, 2", games: twoGames},
	{name: "no games yet", rows: "Date,Ann,Bob", told: "players=Ann:Bob"},
	{name: "blank for absent", rows: "Ann,Bob,Cy,Dee / 9,,0, / ,4,-1 / -,2,n/a,3", flags: "--rows games", games: "Ann=9#1 Cy=0#2 / Bob=4#1 Cy=-1#2 / Bob=2#2 Dee=3#1"},
	{name: "one player came", rows: "Ann,Bob / 9,4 / 2,", flags: "--rows games", games: "Ann=9#1 Bob=4#2", told: "row 3 fewer than two"},
	{name: "places", rows: "Ann,Bob / 2nd,1st", games: "Ann#2 Bob#1"},
	{
		name: "the optional columns", rows: "League,Date,Game,Match,Table,Ann,Bob,Winner / Pub,2026-05-01,Uno,1,2,9,9,Bob",
		games: "[Pub] 2026-05-01 Uno: Ann=9#2 Bob=9#1",
	},
	{name: "joint winners", rows: "Ann,Bob,Cy,Winner / 9,9,9,Ann & Cy / 1,1,0,tie", flags: "--rows games", games: "Ann=9#1 Bob=9#3 Cy=9#1 / Ann=1#1 Bob=1#1 Cy=0#3"},
	{name: "an absent winner", rows: "Ann,Bob,Cy,Winner / 9,4,,Cy", refusal: `Row 2..."Cy" is not a player`},
	{name: "numbers for a game", rows: "Game,Ann,Bob / 1,9,4 / 2,2,7", games: twoGames},
	{
		name: "not players", rows: "#,Week,Season,Venue,Ann,Bob,Total,Notes,Players,Avg. / 1,1,2026,Pub,9,4,13,12 pints,2,6.5 / 2,2,2026,Pub,2,7,9,,2,4.5",
		games: twoGames, told: "Week",
	},
	{name: "running totals", rows: "Ann,Ann (total),Bob,Bob running,Bob place / 9,9,4,4,2 / 2,11,7,11,1", flags: "--rows games", games: twoGames},
	{name: "columns of words and of dates", rows: "Date,Snacks,Ann,Bob,Entered / ,crisps,9,4,2026-05-01 / ,nuts,2,7,2026-05-02", flags: "--rows games", games: twoGames, told: "Snacks"},
	{name: "names that are words", rows: "Max,Kitty,May,Will,Player 2 / 5,4,3,2,1", games: "Max=5#1 Kitty=4#2 May=3#3 Will=2#4 Player 2=1#5"},
	{name: "min and max", rows: "Ann,Bob,Min,Max / 9,4,4,9 / 2,7,2,7", flags: "--rows games", games: twoGames},
	{name: "a dealer called Max", rows: "Dealer,Ann,Max / Max,9,4 / Max,2,7", flags: "--rows games", games: "Ann=9#1 Max=4#2 / Ann=2#2 Max=7#1"},
	{name: "a note like a summary", rows: "Notes,Ann,Bob / high score,9,4 / ,2,7", flags: "--rows games", games: twoGames},
	{name: "ignoring", rows: "Ann,Beers,Bob / 9,12,4 / 2,x,7", flags: "--ignore beers --rows games", games: twoGames},
	{name: "ignoring the rounds", rows: "Round,Ann,Bob / 1,9,4 / 2,2,7", flags: "--ignore Round", games: twoGames},
	{name: "ignoring what is not there", rows: "Ann,Beers,Bob / 9,12,4", flags: "--ignore Bears", refusal: "Did you mean Beers?"},
	{name: "free text", rows: "Ann,Bob / 9,4 / 49ish,7", refusal: `Row 3, column Ann..."49ish"`},
	{name: "a row of words", rows: "Date,Ann,Bob / 2026-05-01,9,4 / 2026-05-02,won,out", refusal: "Row 3"},
	{name: "a broken formula", rows: "Ann,Bob,Cy / 9,4,#REF!", refusal: "Row 2, column Cy...#REF!"},
	{name: "one name twice", rows: "Ann,Bob,ANN / 9,4,1", refusal: "two columns for Ann"},
	{name: "scores with no name", rows: "Ann,,Bob / 9,5,4", refusal: "Row 2...column B"},
	{name: "thousands with no quotes", rows: "Ann,Bob / 9,1,210", refusal: "Row 2...column C"},
	{name: "the same before a blank", rows: "Ann,Bob,Cy / 9,4,3 / 95,1,210,", refusal: "Row 3...1,210"},
	{name: "a comma after every row", rows: "Ann,Bob / 1,210, / 2,7,", flags: "--rows games", games: "Ann=1#2 Bob=210#1 / Ann=2#2 Bob=7#1"},
	{name: "totals and averages", rows: "Week,Ann,Bob / 1,9,4 / 2,2,7 / Total,11,11 / Average,5.5,5.5 / Wins,1,1 / Best,9,7", games: twoGames, told: "rows 4, 5, 6 and 7"},
	{name: "totals with no word", rows: "Week,Ann,Bob,Total / 1,9,4,13 / 2,2,7,9 / ,11,11,22", games: twoGames, told: "row 4"},
	{name: "nights still to come", rows: "Week,Ann,Bob,Total / 1,9,4,13 / 2,2,7,9 / 3,,,0", games: twoGames},
	{name: "new headings", rows: "Date,Ann,Bob / 2026-05-01,9,4 / Date,Bob,Ann / 2026-05-02,7,2", refusal: "Row 3...new headings"},
	{name: "new headings, undated", rows: "Ann,Bob / 9,4 / Bob,Ann / 7,2", refusal: "Row 3"},
	{name: "a title that looks like names", rows: "Scores of Ann, Bob, Cy, Dee / Week,Ann,Bob / 1,9,4 / 2,2,7", games: twoGames, told: "row 2"},
	{name: "no headings", rows: "2026-05-01,9,4 / 2026-05-02,2,7", refusal: "headings"},
	{name: "players in pairs of columns", rows: "Player 1,Score 1,Player 2,Score 2 / Ann,9,Bob,4", games: "Ann=9#1 Bob=4#2"},
	{name: "players under an unknown heading", rows: "Match,Friend,Score / 1,Ann,9 / 1,Bob,4", refusal: "--columns match=Match,player=Friend,score=Score", games: "Ann=9#1 Bob=4#2"},
	{name: "dates under any heading", rows: "Soirée,Ann,Bob / 2026-05-01,9,4", games: "2026-05-01 Ann=9#1 Bob=4#2"},
	{
		name: "an undated game", rows: "Date,Game,Ann,Bob / 2026-05-01,Uno,9,4 / ,,2,7",
		games: "2026-05-01 Uno: Ann=9#1 Bob=4#2 / Ann=2#2 Bob=7#1", told: "--date): row 3...colorama: row 3",
	},
	{
		name: "dates as subheadings", rows: "Date,Ann,Bob / 2026-05-01 / ,9,4 / ,2,7",
		games: "2026-05-01 Ann=9#1 Bob=4#2 / 2026-05-01 Ann=2#2 Bob=7#1",
	},
}

var handSheets = []sheetCase{
	{name: "wide", rows: "Hand,Ann,Bob / 1,5,5 / 2,4,-1 / 1,1,3 / 2,1,4", games: twoGames},
	{name: "long", rows: "round,player,score / 1,Ann,5 / 1,Bob,5 / 2,Bob,-1 / 2,Ann,4 / 1,Ann,2 / 1,Bob,7", games: twoGames},
	{name: "long, a player at a time", rows: "hand,player,score / 1,Ann,5 / 2,Ann,4 / 1,Bob,5 / 2,Bob,-1 / 1,Ann,1 / 2,Ann,1 / 1,Bob,3 / 2,Bob,4", games: twoGames},
	{name: "one hand each", rows: "Hand,Ann,Bob / 1,9,4 / 1,2,7", games: twoGames},
	{name: "spelt out", rows: "Hand,Ann,Bob / Hand 1,5,5 / Hand 2,4,-1 / R1,2,7", games: twoGames},
	{name: "numbered on through matches", rows: "Match,Hand,Ann,Bob / 1,1,5,5 / 1,2,4,-1 / 2,3,1,3 / 2,4,1,4", games: twoGames},
	{name: "tables in turn", rows: "Table,Hand,Ann,Bob,Cy,Dee / A,1,5,5,, / B,1,,,1,3 / A,2,4,-1,, / B,2,,,1,4", games: "Ann=9#1 Bob=4#2 / Cy=2#2 Dee=7#1"},
	{name: "others after a restart", rows: "hand,player,score / 1,Ann,5 / 1,Bob,5 / 2,Ann,4 / 2,Bob,-1 / 1,Cy,2 / 1,Ann,7", games: "Ann=9#1 Bob=4#2 / Cy=2#2 Ann=7#1"},
	{
		name: "dated once", rows: "Date,Hand,Ann,Bob / 2026-05-01,1,5,5 / ,2,4,-1 / 2026-05-02,1,1,3 / ,2,1,4",
		games: "2026-05-01 Ann=9#1 Bob=4#2 / 2026-05-02 Ann=2#2 Bob=7#1",
	},
	{name: "decimals", rows: "Hand,Ann,Bob / 1,0.1,0.3 / 2,0.2,0", games: "Ann=0.3#1 Bob=0.3#1"},
	{name: "hands not played", rows: "Hand,Ann,Bob / 1,5,5 / 2,4,-1 / 3,, / 4,,", games: "Ann=9#1 Bob=4#2"},
	{name: "winners of hands", rows: "Hand,Ann,Bob,Winner / 1,9,0,Ann / 2,0,4,Bob", games: "Ann=9#1 Bob=4#2"},
	{name: "the winner of one hand", rows: "Hand,Ann,Bob,Winner / 1,0,4,Bob / 2,9,0, / 3,0,0,", games: "Ann=9#2 Bob=4#1", told: "better score"},
	{name: "places in hands", rows: "hand,player,score,place / 1,Ann,9,1 / 1,Bob,0,2 / 2,Ann,0,2 / 2,Bob,4,1", games: "Ann=9#1 Bob=4#2"},
	{name: "only places", rows: "hand,player,place / 1,Ann,1 / 1,Bob,2 / 2,Ann,2 / 2,Bob,1", refusal: "row 2...no scores"},
	{name: "totals", rows: "Hand,Ann,Bob / 1,5,5 / 2,4,-1 / Total,9,4 / 1,2,7 / TOTAL:,2,7 / Grand total,11,11", games: twoGames},
	{name: "long totals", rows: "hand,player,score / 1,Ann,5 / 1,Bob,5 / 2,Ann,4 / 2,Bob,-1 / Total,Ann,9 / Total,Bob,4", games: "Ann=9#1 Bob=4#2"},
	{name: "a wrong total", rows: "Hand,Ann,Bob / 1,5,5 / 2,4,-1 / Total,9,6", refusal: "Row 4...Bob...6...4"},
	{name: "a wrong total under the date", rows: "Date,Hand,Ann,Bob / 2026-05-01,1,5,5 / Total,,9,5", refusal: "Row 3...Ann"},
	{name: "a wrong long total", rows: "hand,player,score / 1,Ann,5 / 1,Bob,5 / Total,Ann,5 / Total,Bob,6", refusal: "Row 5...Bob"},
	{name: "a wrong total that is the running one", rows: "Hand,Ann,Bob / 1,9,4 / Total,9,4 / 1,2,7 / Total,11,7", refusal: "Row 5...Ann"},
	{name: "players change", rows: "Hand,Ann,Bob,Cy / 1,5,5,5 / 2,4,-1,", refusal: "row 3...row 2"},
	{name: "players change, long", rows: "hand,player,score / 1,Ann,5 / 1,Bob,5 / 2,Ann,4 / 2,Cy,1", refusal: "row 4...row 2"},
	{name: "a score left out", rows: "hand,player,score / 1,Ann,5 / 1,Bob,5 / 2,Ann,4 / 2,Bob,", refusal: "Bob...rows 2 and 4"},
	{name: "out of order", rows: "Hand,Ann,Bob / 1,5,5 / 3,4,1 / 2,1,1", refusal: "Row 4, column Hand"},
	{name: "a hand twice", rows: "Hand,Ann,Bob / 1,5,5 / 2,4,1 / 2,4,1", refusal: "Row 4, column Hand"},
	{name: "no number", rows: "Hand,Ann,Bob / 1,5,5 / ,4,1", refusal: "Row 3...blank"},
	{name: "a word for a number", rows: "Round,Ann,Bob / Semi,5,5", refusal: "Row 2...--ignore"},
	{name: "a final", rows: "Round,Ann,Bob / 1,5,5 / Final,4,1", refusal: "Row 3"},
	{name: "adding up to a billion", rows: "Hand,Ann,Bob / 1,999999999,5 / 2,1,1", refusal: "row 3...billion"},
}

func TestWideSheets(t *testing.T) { checkSheets(t, wideSheets) }

func TestHandsAreAddedUp(t *testing.T) { checkSheets(t, handSheets) }

func TestADateInThreeColumns(t *testing.T) {
	checkSheets(t, []sheetCase{
		{name: "wide", rows: "Day,Month,Year,Ann,Bob / 3,4,2026,9,4 / 1,May,2026,2,7 / Total,,,11,11", games: "2026-04-03 Ann=9#1 Bob=4#2 / 2026-05-01 Ann=2#2 Bob=7#1"},
		{name: "long", rows: "player,score,year,month,day / Ann,9,2026,4,3 / Bob,4,2026,4,3", games: "2026-04-03 Ann=9#1 Bob=4#2"},
		{name: "a part missing", rows: "Ann,Bob,Year,Month,Day / 9,4,2026,4", refusal: "Row 2...April 2026"},
		{name: "a short year", rows: "Year,Month,Day,Ann,Bob / 26,4,3,9,4", games: "2026-04-03 Ann=9#1 Bob=4#2"},
		{name: "ignored", rows: "Year,Month,Day,Ann,Bob / 2026,4,3,9,4", flags: "--ignore day", games: "Ann=9#1 Bob=4#2"},
	})
}
