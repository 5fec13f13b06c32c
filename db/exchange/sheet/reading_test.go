package sheet_test

import (
	"strings"
	"testing"
)

const (
	partnerGames = "Kim+Lou=10#1 Max+Noa=4#2 / Kim+Max=8#2 Lou+Noa=10#1"
	duels        = "Ann#1 Bob#2 / Cy#1 Ann#2"
)

var statedSheets = []sheetCase{
	{name: "by heading and by letter", rows: "Nro,Nimi,Pisteet / 1,Ann,9 / 1,Bob,4 / 2,Ann,2 / 2,Bob,7", flags: "--columns match=a,player=NIMI,score=C", games: twoGames},
	{name: "the only columns used", rows: "date,player,score,place / soon,Ann,9,2 / soon,Bob,4,1", flags: "--columns player=B,score=C", games: "Ann=9#1 Bob=4#2", told: "passed over [date place]"},
	{name: "a heading before a letter", rows: "B,A,C / Ann,9,1 / Bob,4,2", flags: "--columns player=B,score=A", games: "Ann=9#1 Bob=4#2"},
	{name: "a letter that is a heading too", rows: "B,,C / Ann,9,1 / Bob,4,2", flags: "--columns player=B,score=$B", games: "Ann=9#1 Bob=4#2", told: "score=$B"},
	{name: "signs in a heading", rows: `"Name, first",+/-,a:b / Ann,9,1 / Bob,4,1`, flags: `--columns "player=Name, first,score=+/-,match=a:b"`, games: "Ann=9#1 Bob=4#2", told: "player=A,score=B,match=C"},
	{name: "a range", rows: "Game,Week,Notes,Pints / 1,9,4,3 / 2,2,7,5", flags: "--columns match=A,players=B:C", games: "Week=9#1 Notes=4#2 / Week=2#2 Notes=7#1"},
	{name: "a list", rows: "Ann,Pints,Bob / 9,3,4 / 2,5,7", flags: "--columns players=Ann,Bob --rows games", games: twoGames},
	{name: "a range less one", rows: "Ann,Pints,Bob / 9,3,4 / 2,5,7", flags: "--columns players=A:C --rows games --ignore pints", games: twoGames},
	{name: "rows are still in doubt", rows: "Ann,Bob / 9,4 / 2,7", flags: "--columns players=A:B", refusal: "--rows hands", games: twoGames},
	{name: "pairs", rows: "a,b,c,d / Ann,9,Bob,4 / Ann,2,Bob,7", flags: "--columns player=a,player=c,score=b,score=d", games: twoGames},
	{name: "pairs in hands", rows: "n,a,b,c,d / 1,Ann,5,Bob,5 / 2,Bob,-1,Ann,4", flags: "--columns hand=n,player=a,score=b,player=c,score=d", games: "Ann=9#1 Bob=4#2"},
	{name: "a pair with no name", rows: "player1,score1,player2,score2 / Ann,9,,4", refusal: "Row 2...no player"},
	{name: "a name twice in a row", rows: "player1,score1,player2,score2 / Ann+Cy,9,cy,4", refusal: "Row 2...twice"},
	{name: "no headings", rows: "Ann,Bob / Cy,Ann", flags: "--columns winner=A,loser=B --no-headings", games: duels},
	{name: "no headings, and a title", rows: "Spring / Ann;9,5 / Bob;4", flags: "--columns player=A,score=B --no-headings", games: "Ann=9.5#1 Bob=4#2", told: "above row 2"},
	{name: "no headings, unsaid", rows: "Ann,9 / Bob,4 / Cy,1", flags: "--columns player=A,score=B", refusal: "Row 1...--no-headings", games: "Ann=9#1 Bob=4#2 Cy=1#3"},
	{name: "no headings for names", rows: "9,4 / 2,7", flags: "--columns players=A:B --rows games --no-headings", refusal: "Column A has no heading"},
	{name: "headings further down", rows: "Name,Points / Ann,11 / Wer,Wie viel / Ann,9 / Bob,4", flags: `--columns "player=Wer,score=Wie viel"`, games: "Ann=9#1 Bob=4#2"},
	{name: "scores in parts", rows: "player,birds,eggs / Ann,5,4 / Bob,,4", flags: "--columns player=A,score=birds+eggs", games: "Ann=9#1 Bob=4#2"},
	{name: "a date in parts", rows: "v,kk,pv,Ann,Bob / 2026,5,1,9,4", flags: "--columns date=A+B+C,players=D:E", games: "2026-05-01 Ann=9#1 Bob=4#2"},
	{name: "only the loser", rows: "a,b,c,fool / Ann,Bob,Cy,Bob", flags: "--columns player=A:C,loser=D", games: "Ann#1 Bob#3 Cy#1"},

	{name: "no such role", rows: "a,b / 1,2", flags: "--columns palyer=A", refusal: "Did you mean player?"},
	{name: "no role", rows: "a,b / 1,2", flags: "--columns A,B", refusal: "role"},
	{name: "no such column", rows: "Nimi,Pisteet / Ann,9", flags: "--columns player=Nimi,score=Pistet", refusal: "Did you mean Pisteet?"},
	{name: "a letter too far", rows: "Nimi,Pisteet / Ann,9", flags: "--columns player=A,score=Z", refusal: `"Z"...A to B`},
	{name: "a heading twice", rows: "Nimi,P,P / Ann,9,1", flags: "--columns player=A,score=P", refusal: "B and C"},
	{name: "a column twice", rows: "Nimi,P / Ann,9", flags: "--columns player=A,score=B,place=B", refusal: "twice"},
	{name: "two dates", rows: "a,b,Ann,Bob / 1,2,9,4", flags: "--columns date=A,date=B,players=C:D", refusal: "Only one"},
	{name: "a range backwards", rows: "Ann,Bob / 9,4", flags: "--columns players=B:A", refusal: "backwards"},
	{name: "nobody", rows: "Nimi,P / Ann,9", flags: "--columns score=B", refusal: "who played"},
	{name: "no result", rows: "Nimi,P / Ann,9", flags: "--columns player=A", refusal: "who won"},
	{name: "a score short", rows: "a,b,c / Ann,9,Bob", flags: "--columns player=A,score=B,player=C", refusal: "1 score for 2 players"},
	{name: "no such rows", rows: "Ann,Bob / 9,4", flags: "--rows deals", refusal: "games, hands or totals"},
}

var rowSheets = []sheetCase{
	{name: "hands with no numbers", rows: "Ann,Bob / 5,5 / 4,-1", flags: "--rows hands", games: "Ann=9#1 Bob=4#2"},
	{name: "a Total ends a game", rows: ",Ann,Bob / ,5,5 / ,4,-1 / Total,9,4 / ,2,7", flags: "--rows hands", games: twoGames},
	{name: "so does a label", rows: "Game,Ann,Bob / 1,5,5 / 1,4,-1 / 2,2,7", flags: "--rows hands", games: twoGames},
	{name: "a last row that is the sum", rows: "Ann,Bob / 5,5 / 3,0 / 1,-1 / 9,4", flags: "--rows hands", games: "Ann=9#1 Bob=4#2", told: "row 5"},
	{name: "long hands with no numbers", rows: "match,player,score / 1,Ann,5 / 1,Bob,5 / 1,Ann,4 / 1,Bob,-1", refusal: "twice...--rows hands", games: "Ann=9#1 Bob=4#2"},
	{name: "running totals", rows: "Hand,Ann,Bob / 1,4,0 / 2,5,1 / 3,9,3 / 4,9,4 / 1,2,7", refusal: "running totals...--rows hands", games: twoGames},
	{name: "long running totals", rows: "hand,player,score / 1,Ann,5 / 1,Bob,5 / 2,Ann,9 / 2,Bob,4", flags: "--rows totals", games: "Ann=9#1 Bob=4#2"},
	{name: "rising hands, stated", rows: "Hand,Ann,Bob / 1,1,1 / 2,1,1 / 3,3,1 / 4,4,1", flags: "--rows hands", games: "Ann=9#1 Bob=4#2"},
	{name: "rising hands, and their sum", rows: "Hand,Ann,Bob / 1,1,1 / 2,1,1 / 3,3,1 / 4,4,1 / Total,9,4", games: "Ann=9#1 Bob=4#2"},
	{name: "three rising hands", rows: "Hand,Ann,Bob / 1,1,1 / 2,3,1 / 3,5,2", games: "Ann=9#1 Bob=4#2"},
	{name: "a Total that is the last row", rows: "Hand,Ann,Bob / 1,5,1 / 2,9,4 / Total,9,4", refusal: "Row 4...--rows totals"},
	{name: "a round beside a table", rows: "Round,Table,Ann,Bob / 1,A,9,4 / 2,A,2,7", refusal: "Beside Table, Round...--rows hands", games: twoGames, told: "match=Round,match=Table"},
	{name: "the same, long", rows: "round,table,player,score / 1,A,Ann,9 / 1,A,Bob,4 / 2,A,Ann,2 / 2,A,Bob,7", refusal: "Beside table", games: twoGames},
	{name: "the same, settled", rows: "Round,Table,Ann,Bob / 1,A,5,5 / 2,A,4,-1", flags: "--ignore table", games: "Ann=9#1 Bob=4#2"},
	{name: "rounds with other players", rows: "Round,Ann,Bob,Cy / 1,9,4, / 2,2,,7", refusal: "--rows games", games: "Ann=9#1 Bob=4#2 / Ann=2#2 Cy=7#1"},
	{name: "one season is no label", rows: "Season,Ann,Bob / 2026,9,4 / 2026,2,7", refusal: "--rows games"},
}

var sideSheets = []sheetCase{
	{name: "in cells", rows: "player,score / Kim+Lou,10 / Max+Noa,4 / Kim+Max,8 / Lou+Noa,10", games: partnerGames},
	{name: "in headings", rows: "Game,Kim+Lou,Max+Noa,Winner / 1,4,4,lou", games: "Kim+Lou=4#1 Max+Noa=4#2"},
	{name: "by a column", rows: "match,player,side,score / 1,Kim,NS,10 / 1,Max,EW,4 / 1,Lou,ns, / 1,Noa,EW,4 / 1,Oz,,7", games: "Kim+Lou=10#1 Max+Noa=4#3 Oz=7#2"},
	{name: "marked as winners", rows: "player,side,won / Kim,a,yes / Lou,a,yes / Max,b,no / Noa,b,no", games: "Kim+Lou#1 Max+Noa#2"},
	{name: "that disagree", rows: "player,side,score / Kim,a,10 / Lou,a,9 / Max,b,4", refusal: "Kim+Lou...--ignore side", games: "Kim=10#1 Lou=9#2 Max=4#3"},
	{name: "a team is only noted", rows: "player,team,score / Kim,a,10 / Lou,a,10 / Max,b,4", games: "Kim=10#1 Lou=10#1 Max=4#3", told: "side=team"},
	{name: "joined names", rows: "a,b,c,d,e,f / Kim,Lou,Max,,10,4", flags: "--columns player=A+B,score=E,player=C+D,score=F", games: "Kim+Lou=10#1 Max=4#2"},
	{name: "joined headings", rows: "Kim,Lou,Max / 10,,4", flags: "--columns players=A+B,players=C", games: "Kim+Lou=10#1 Max=4#2"},
	{name: "longer than one name", rows: "player,score / " + longSide + ",9 / Bob,4", games: longSide + "=9#1 Bob=4#2"},
}

var longSide = strings.Repeat("a", 40) + "+" + strings.Repeat("b", 40)

// guessedSheets are in the shapes that people keep. Each comes in as it is, or by its refusal's first offer.
var guessedSheets = []sheetCase{
	{name: "numbered pairs", rows: "player1,score1,player2,score2,player3,score3 / Ann,9,Bob,4,, / Ann,2,-,,Bob,7", games: twoGames},
	{name: "a form's answers", rows: "Player A Name,Player B Name,Player A Score,Player B Score / Ann,Bob,9,4 / Ann,Bob,2,7", games: twoGames},
	{name: "the same headings twice", rows: "Player,Score,Player,Score / Ann,9,Bob,4 / Ann,2,Bob,7", games: twoGames},
	{name: "no pairs, but other headings", rows: "Player,Team,Points,Total / Ann,a,9,1 / Bob,b,4,2", games: "Ann=9#1 Bob=4#2"},
	{name: "a score with no player", rows: "score1,player2,score2,player3,score3 / 1,Ann,9,Bob,4", refusal: "do not say"},
	{name: "players by number", rows: "player1,score1,player2,score2 / 17,9,23,4", games: "17=9#1 23=4#2"},
	{name: "one heading for both scores", rows: "Player 1,Score,Player 2,Score / Ann,9,Bob,4", games: "Ann=9#1 Bob=4#2"},
	{name: "home and away", rows: "home_team,away_team,home_score,away_score,city / Ann,Bob,9,4,Oslo / Ann,Bob,2,7,Rome", games: twoGames},
	{name: "winner and loser", rows: "winner,loser,deck / Ann,Bob,red / Cy,Ann,blue / Ann,Bob,red", games: duels + " / Ann#1 Bob#2"},
	{name: "and draws", rows: "winner,loser,is_draw / Ann,Bob,false / Cy,Ann,true", games: "Ann#1 Bob#2 / Cy#1 Ann#1"},
	{name: "places in headings", rows: "1st Place,1st Score,2nd Place,2nd Score / Ann,9,Bob,4 / Bob,7,Ann,2", refusal: "player=A,score=B", games: "Ann=9#1 Bob=4#2 / Bob=7#1 Ann=2#2"},
	{name: "parts of a score", rows: "player,birds,eggs,cards / Ann,4,3,2 / Bob,0,0,4", refusal: "score=birds+eggs+cards"},
	{name: "a crowd on each date", rows: "date,name,rank / 1.1.26,A,1 / ,B,2 / ,C,3 / ,D,4 / ,E,5 / ,F,6 / ,G,7", refusal: "match=date", games: "2026-01-01 A#1 B#2 C#3 D#4 E#5 F#6 G#7"},
	{name: "numbers before the date", rows: "lfd,date,Ann,Bob / 14,1.1.26,9,4 / 13,1.1.26,9,4 / 12,1.1.26,9,4 / 11,1.1.26,9,4", refusal: "lfd...match=lfd"},
	{name: "with their scores", rows: "Winner,Winner score,Loser,Loser score / Ann,9,Bob,4", games: "Ann=9#1 Bob=4#2"},
	{name: "several losers", rows: `winner,losers / Ann,"Bob, Cy" / Cy,"Lee, Jo"`, games: "Ann#1 Bob#2 Cy#2 / Cy#1 Lee, Jo#2"},
	{name: "a loser in a wide sheet", rows: "Game,Ann,Bob,Winner,Loser / 1,9,4,Ann,Bob / 2,2,7,Bob,Ann", games: twoGames},
	{name: "a winner by colour", rows: "white,black,winner / Ann,Bob,white / Ann,Cy,2 / Ann,Bob,draw", games: "Ann#1 Bob#2 / Ann#2 Cy#1 / Ann#1 Bob#1"},
	{name: "a winner counted from 0", rows: "player1,player2,winner / Ann,Bob,0", refusal: "Row 2"},
	{name: "spellings of Player Name", rows: "PLAYERNAME,Score / Ann,9 / Bob,4", games: "Ann=9#1 Bob=4#2"},
	{name: "a heading on two lines", rows: "\"Player\nName\",\"Final\r\nscore\" / Ann,9 / Bob,4", games: "Ann=9#1 Bob=4#2"},
	{name: "a name on two lines", rows: "\"Ann\nLee\",Bob / 9,4", games: "Ann Lee=9#1 Bob=4#2"},
	{name: "a heading over the names", rows: "Game,Players,,Winner / ,Ann,Bob, / 1,9,4,Ann / 2,2,7,Bob", games: twoGames},
	{name: "times of day", rows: "Game,Began,Ann,Bob / 1,19:30,9,4 / 2,8:15 pm,2,7", games: twoGames, told: "passed over [Began]"},
	{name: "money", rows: "name,score / Ann,€9.00 / Bob,-€4.50 / Cy,($1)", games: "Ann=9#1 Bob=-4.5#3 Cy=-1#2"},
	{name: "nobody won", rows: "match,player,score,won / 1,Ann,9,1 / 1,Bob,4,0 / 2,Ann,5,0 / 2,Bob,5,0", games: "Ann=9#1 Bob=4#2", told: "row 4 nobody won"},
	{name: "an error for a name", rows: "player,score / #BEZUG!,9 / Bob,4", refusal: "Row 2...#BEZUG!...formula"},
	{name: "an error for a heading", rows: "Ann,Bob,Err:502 / 9,4,1", refusal: "Row 1...Err:502...formula"},
	{name: "players in one cell", rows: "Game,Ann,Bob / 1,9,4 / 2,9,Cy61+Dee48", refusal: "Row 3...Several players share a cell"},
	{name: "nothing but such cells", rows: "date,result / 2026-05-01,Cy61+Dee48", refusal: "Several players share a cell"},
	{name: "a list of players", rows: `players,winner / "Ann, Bob",Ann`, refusal: "several players share a cell"},
	{name: "a rank that is a seat", rows: "player,rank,winner,score / Ann,2,Ann,9 / Bob,1,Ann,4", refusal: "--ignore rank", games: "Ann=9#1 Bob=4#2"},
	{name: "a date that is none", rows: "date,player,score / spring,Ann,9 / spring,Bob,4", refusal: "--ignore date", games: "Ann=9#1 Bob=4#2"},

	{
		name: "another language", rows: "Nro,Pelaaja,Paikka,Pisteet,Kesto,Päivä / 1,Ann,1,9,50,2026-05-01 / 1,Bob,2,4,50,2026-05-01 / 2,Ann,1,2,40,2026-05-01 / 2,Bob,2,7,40,2026-05-01",
		refusal: "column Pelaaja...B Pelaaja: Ann, Bob...place=Paikka", games: "2026-05-01 Ann=9#1 Bob=4#2 / 2026-05-01 Ann=2#2 Bob=7#1", told: "match=Nro",
	},
	{name: "words that are not players", rows: "Game,Mood,Ann,Bob / 1,glad,9,4 / 2,sad,2,7 / 3,glad,1,0", flags: "--ignore mood", games: twoGames + " / Ann=1#1 Bob=0#2"},
	{name: "words that keep to a date", rows: "Date,Pub,Ann,Bob / 1.1.26,Fox,9,4 / 1.1.26,Fox,9,4 / 2.2.26,Hen,2,7", games: "2026-01-01 Ann=9#1 Bob=4#2 / 2026-01-01 Ann=9#1 Bob=4#2 / 2026-02-02 Ann=2#2 Bob=7#1"},
	{name: "names that never repeat", rows: "Date,Kuka,Sija,Pisteet / 1.1.26,Ann,1,9 / 1.1.26,Bob,2,4 / 1.1.26,Cy,3,0", refusal: "Kuka", games: "2026-01-01 Ann=9#1 Bob=4#2 Cy=0#3"},
	{name: "and only two of them", rows: "Datum,Spelare,Poäng,Plats / 1.1.26,Ann,9,1 / 1.1.26,Bob,4,2", refusal: "Spelare", games: "2026-01-01 Ann=9#1 Bob=4#2"},
	{name: "titles in another language", rows: "Peli,Kuka,Pisteet / Uno,Ann,9 / Uno,Bob,4", refusal: "game=Peli", games: "Uno: Ann=9#1 Bob=4#2"},
	{name: "and dates in doubt", rows: "Pvm,Kuka,Pisteet / 1.2.26,Ann,9 / 1.2.26,Bob,4", refusal: "--date-order mdy", games: "2026-02-01 Ann=9#1 Bob=4#2"},
	{name: "and a fault", rows: "Kuka,Pisteet / Ann,9 / Bob,4ish", refusal: `player=Kuka,score=Pisteet...Row 3..."4ish"`},
	{name: "pairs in another language", rows: "Spiel;Heim;Tore;Gast;Gegentore / 1;Ann;9;Bob;4 / 2;Bob;7;Ann;2", refusal: "Heim", games: "Ann=9#1 Bob=4#2 / Bob=7#1 Ann=2#2"},
	{name: "hands in another language", rows: "Game,Jako,Ann,Bob / 1,1,5,5 / 1,2,3,0 / 1,3,1,-1 / 2,1,2,7", refusal: "Jako...hand=Jako...--rows hands"},
	{name: "a program's headings", rows: "gameId,userName,finalScore / 1,Ann,9 / 1,Bob,4 / 2,Ann,2 / 2,Bob,7", refusal: "match=gameId", games: twoGames},
	{name: "winnings", rows: "Night_No,Seat,Stake,Net,Player_Name / 1,1,$5,$9,Ann / 1,2,$5,$4,Bob / 2,1,$5,$2,Ann / 2,2,$5,$7,Bob", refusal: "match=Night_No", games: twoGames},
	{name: "partners", rows: "us_1,us_2,them_1,them_2,us_score,them_score / Kim,Lou,Max,Noa,10,4 / Kim,Max,Lou,Noa,8,10", refusal: "us_1+us_2", games: partnerGames},
	{name: "partners beside players", rows: "Player1,Partner1,Score1,Player2,Partner2,Score2 / Kim,Lou,10,Max,Noa,4 / Kim,Max,8,Lou,Noa,10", refusal: "more players", games: partnerGames},
	{name: "partners who won", rows: "won1,won2,lost1,lost2 / Kim,Lou,Max,Noa / Lou,Noa,Kim,Max", refusal: "winner=won1+won2", games: "Kim+Lou#1 Max+Noa#2 / Lou+Noa#1 Kim+Max#2"},
	{name: "an opponent", rows: "Player,Score,Opponent,Opponent score / Ann,9,Bob,4 / Cy,7,Ann,2", refusal: "Opponent", games: "Ann=9#1 Bob=4#2 / Cy=7#1 Ann=2#2"},
	{name: "won or lost against them", rows: "Player,Opponent,Result / Ann,Bob,W / Cy,Ann,L", refusal: "Opponent", games: "Ann#1 Bob#2 / Cy#2 Ann#1"},
	{name: "in order of finishing", rows: "Winner,2nd,3rd / Ann,Bob,Cy / Cy,Ann,", refusal: "place=Winner", games: "Ann#1 Bob#2 Cy#3 / Cy#1 Ann#2"},
	{name: "W and L", rows: "Game,Ann,Bob,Cy / 1,W,L, / 2,L,,W", refusal: "players=Ann:Cy", games: "Ann#1 Bob#2 / Ann#2 Cy#1"},
	{name: "a column for each date", rows: "Name,2026-05-01,2026-05-08 / Ann,9,2 / Cy,, / Bob,4,7", refusal: "games=", games: "2026-05-01 Ann=9#1 Bob=4#2 / 2026-05-08 Ann=2#2 Bob=7#1"},
	{name: "names in headings", rows: "Game,Ann_bid,Ann_pts,Bob_bid,Bob_pts / 1,1,9,0,4 / 2,0,2,2,7", refusal: "Ann_bid", games: twoGames},
	{name: "names over headings", rows: "Game,Ann,,Bob, / ,Bid,Score,Bid,Score / 1,1,9,0,4 / 2,0,2,2,7", refusal: "Ann Score", games: twoGames},
	{name: "results from the first row", rows: "Ann,Bob / Cy,Ann", refusal: "no headings", games: duels},
	{name: "scores from the first row", rows: "1,Ann,9 / 1,Bob,4 / 2,Ann,2 / 2,Bob,7", refusal: "no headings...B Ann, Bob", games: twoGames},
	{name: "places for scores", rows: "Game,Ann,Bob,Cy,Dee" + strings.Repeat(" / 1,1,2,3,4 / 2,2,1,,", 4), refusal: "may be places...--low-wins"},
	{name: "hands counted on each date", rows: "Date,Giv,Ann,Bob / 1.1.26,1,5,5 / 1.1.26,2,3,0 / 1.1.26,3,1,-1 / 2.2.26,1,2,7", refusal: "Giv...hand=Giv"},
	{name: "a counter and nothing else", rows: "Ronde,Ann,Bob / 1,5,5 / 2,3,0 / 3,1,-1 / 1,2,7", refusal: "Ronde...hand=Ronde,players=Ann:Bob --rows hands...players=Ronde:Bob"},
	{name: "a total in another language", rows: "Ronde,Ann,Bob / 1,5,5 / 2,4,-1 / Totaal,9,4", flags: "--rows hands", games: "Ann=9#1 Bob=4#2"},
	{name: "a partner's column", rows: "player,partner,score / Kim,Lou,10 / Max,Noa,4", refusal: "more players", games: "Kim+Lou=10#1 Max+Noa=4#2"},
	{name: "partners in one cell", rows: "Team 1,Team 2,Score 1,Score 2 / Kim\u00a0&\u00a0Lou,Max  & Noa,10,4 / Kim and Max,Lou/Noa,8,10", games: partnerGames},
	{name: "a team's name", rows: "winner,loser / Salt & Pepper,Bob", games: "Salt & Pepper#1 Bob#2"},
	{name: "teams for players", rows: "Team,Score / Red,9 / Blue,4", refusal: "player=Team", games: "Red=9#1 Blue=4#2"},
	{name: "chess", rows: "White,Black,Result / Ann,Bob,1-0 / Ann,Cy,0-1 / Cy,Bob,½-½", refusal: "winner=Result", games: "Ann#1 Bob#2 / Ann#2 Cy#1 / Cy#1 Bob#1"},
	{name: "scores and their running totals", rows: "Game,Ann,Bob,Ann so far,Bob so far / 1,9,4,9,4 / 2,2,7,11,11", refusal: "Ann so far", games: twoGames},
	{name: "a sum and the cards dealt", rows: "Game,Cards,Ann,Bob,Summa / 1,7,9,4,13 / 2,6,2,7,9", games: twoGames},
	{name: "lists side by side", rows: "Name,Score,,Name,Score / Ann,9,,Cy,1 / Bob,4,,Dee,2", refusal: "side by side...player=D,score=E", games: "Ann=9#1 Bob=4#2"},
	{name: "a subheading for each table", rows: "Table 1 / Name,Score / Ann,9 / Bob,4 / Table 2 / Cy,2 / Dee,7", games: "Ann=9#1 Bob=4#2 / Cy=2#2 Dee=7#1"},
	{name: "a pad for each game", rows: "Ann,Bob / 5,5 / 4,-1 / Ann,Bob / 2,0 / 0,7", flags: "--rows hands", games: twoGames},
}

// plainSheets look a little like sheets with two readings, but have one.
var plainSheets = []sheetCase{
	{
		name: "scores that count up", rows: "Game,Ann,Bob,Cy / 1,1,9, / 2,2,9, / 3,3,9, / 4,4,,9", told: "Ann counts 1, 2, 3",
		games: "Ann=1#2 Bob=9#1 / Ann=2#2 Bob=9#1 / Ann=3#2 Bob=9#1 / Ann=4#2 Cy=9#1",
	},
	{
		name: "and the date last", rows: "Ann,Bob,Cy,Date / 7,1,,1.1.26 / 8,1,,1.1.26 / 9,,1,1.1.26",
		games: "2026-01-01 Ann=7#1 Bob=1#2 / 2026-01-01 Ann=8#1 Bob=1#2 / 2026-01-01 Ann=9#1 Cy=1#2",
	},
	{
		name: "three, two and one", rows: "Game,Ann,Bob,Cy" + strings.Repeat(" / 1,3,2,1", 9), told: "taken for points",
		games: strings.Repeat(" / Ann=3#1 Bob=2#2 Cy=1#3", 9)[3:],
	},
	{name: "a host who did not play", rows: "player,score,cook / Ann,9,Cy / Bob,4,Cy / Ann,2,Cy / Bob,7,Cy", games: twoGames},
	{name: "scores that are nobody's", rows: "Game,Ann,Bob,Top score,Losing score / 1,9,4,9,4 / 2,2,7,9,2", games: twoGames},
	{name: "labels with no heading", rows: ",Ann,Bob / Game 1,9,4 / Game 2,2,7", games: twoGames},
	{name: "remarks beside small scores", rows: "Game,Ann,Bob,Story / 1,1,4,A rout / 2,2,4,Bob again", games: "Ann=1#2 Bob=4#1 / Ann=2#2 Bob=4#1"},
	{name: "remarks beside level scores", rows: "Game,Ann,Bob,Mood / 1,9,4,glad / 2,8,4,sad / 3,7,4,cross", games: "Ann=9#1 Bob=4#2 / Ann=8#1 Bob=4#2 / Ann=7#1 Bob=4#2"},
}

func TestPlainSheetsAreNotDoubted(t *testing.T) { checkSheets(t, plainSheets) }

func TestFlagsStateAReading(t *testing.T) { checkSheets(t, statedSheets) }

func TestWhatARowIs(t *testing.T) { checkSheets(t, rowSheets) }

func TestSides(t *testing.T) { checkSheets(t, sideSheets) }

func TestSheetsThatPeopleKeep(t *testing.T) { checkSheets(t, guessedSheets) }

func TestWhichWayScoresRun(t *testing.T) {
	const rows = "game,Ann,Bob,low_wins / Golf,9,4, / Golf,9,4,false / Uno,9,4,true"
	const high, low = "Ann=9#1 Bob=4#2", "Ann=9#2 Bob=4#1"
	checkSheets(t, []sheetCase{
		{name: "the column, or else the title", rows: rows, games: "Golf: " + low + " / Golf: " + high + " / Uno: " + low, told: "{Golf true} {Golf false} {Uno true}"},
		{name: "the flag first", rows: rows, flags: "--low-wins=false", games: "Golf: " + high + " / Golf: " + high + " / Uno: " + high},
		{name: "a title by flag", rows: "Ann,Bob / 9,4", flags: "--game Golf", games: "Golf: " + low},
		{name: "neither yes nor no", rows: "Ann,Bob,low_wins / 9,4,maybe", refusal: "Row 2, column low_wins"},
	})
}

// A stored game is known by a hash of its label, so these must never change.
func TestLabelsStayAsTheyWere(t *testing.T) {
	for rows, want := range map[string]string{
		"Table,Match,Week,Ann,Bob / Top,01,3,9,4":                             "1/top",
		"Game,Table,Ann,Bob / Game 2,1.0,9,4":                                 "game 2/1",
		"play,game id,player,score / x,'=7,Ann,9 / x,'=7,Bob,4":               "=7/x",
		"week,gameId,player,score / 1,7,Ann,9 / 1,7,Bob,4":                    "",
		"Match,Table,Hand,Ann,Bob / ,A,1,5,5 / ,,2,4,-1 / 2,B,1,2,7":          "a",
		"Table,Match,Ann,Bob / Top,01,9,4 || --columns match=A+B,players=C:D": "1/top",
	} {
		rows, flags, _ := strings.Cut(rows, " || ")
		if file, _, err := readSoundly(t, "games.csv", lines(rows), flags); err != nil || file.Games[0].Label != want {
			t.Errorf("%s: got %+v, %v; want the label %q", rows, file.Games, err, want)
		}
	}
}
