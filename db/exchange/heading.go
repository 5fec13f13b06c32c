package exchange

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/colorama/colorama/db/exchange/internal/cell"
)

// A role is what a column of a sheet holds.
type role uint8

const (
	// unknown headings may be players' names.
	unknown role = iota
	// aside columns hold nothing that we keep.
	aside
	// seat columns hold one player's scores, in a wide sheet.
	seat
	// period columns, such as a week, part games without naming them.
	period
	// label columns, such as a match and a table, name a game between them.
	label
	// A sheet has at most one column in each of the remaining roles.
	dateRole
	leagueRole
	gameRole
	roundRole
	playerRole
	scoreRole
	placeRole
	winnerRole
	roles
)

// A meaning is a role, and how far down its list of headings this one comes.
// Of two columns in one role, the one higher up the list is read.
type meaning struct {
	role role
	rank int
}

var vocabulary = sync.OnceValue(func() map[string]meaning {
	lists := [roles]string{
		dateRole:   "date,game date,match date,play date,date played,played on,played at,when,datum,fecha,date time,datetime,timestamp",
		leagueRole: "league,league name,liga",
		gameRole:   "game,game name,game title,game played,game type,board game,title,spiel,jeu,juego",
		roundRole:  "hand,deal,round,rnd,runde,manche,ronda",
		playerRole: "player,player name,name,players,who,person,participant,member,competitor,spieler,joueur,jugador",
		scoreRole:  "score,final score,total score,scores,points,pts,total points,punkte,puntos,total,result",
		placeRole:  "place,position,rank,placing,placement,finish,finishing position,final place,pos,ranking,platz",
		winnerRole: "winner,winners,won,win,won by,is winner,winner name,outcome,sieger,gewinner",
		label:      "match,table,play,partie,tisch",
		period:     "week,wk,season,session,night,evening,day,month,year,event,tournament",
		aside: "id,no,nr,num,number,index,row,venue,location,where,host,dealer,scorer,time,start,end,duration,minutes,mins,length," +
			"sum,mean,median,margin,diff,difference,spread,lead,high,low,highest,lowest,best,worst,maximum,minimum,count," +
			"played,games,hands,rounds,deals,target,loser,runner up,remark,remarks,memo,description,details,weather," +
			"stake,stakes,pot,fee,paid,prize,check,bonus,seat,team,type,variant,status,source,attendance," +
			"player count,number of players,no of players,num players,start time,end time",
	}
	words := map[string]meaning{}
	for r, list := range lists {
		for rank, heading := range strings.Split(list, ",") {
			words[heading] = meaning{role(r), rank}
		}
	}
	delete(words, "")
	return words
})

// meaningOf reads a heading, whatever its case and punctuation.
func meaningOf(heading string) meaning {
	bare, bracketed, _ := strings.Cut(heading, "(") // a unit or a format
	words := cell.Words(strings.ReplaceAll(cmp.Or(bare, bracketed), "#", " no "))
	if known, ok := vocabulary()[strings.Join(words, " ")]; ok {
		return known
	}
	if len(words) == 2 {
		switch stem := vocabulary()[words[0]]; {
		case stem.role == unknown || stem.role == playerRole:
		case cell.Digits(words[1]): // Hand 2, Score 1
			return meaning{role: aside}
		case !slices.Contains([]string{"no", "nr", "num", "number", "id", "label"}, words[1]):
		case stem.role == gameRole:
			return meaning{role: label}
		default:
			return stem
		}
	}
	if slices.ContainsFunc(cell.Words(heading), isBookkeeping) {
		return meaning{role: aside}
	}
	return meaning{}
}

// isBookkeeping reports whether a heading with this word in it is no one's name.
func isBookkeeping(word string) bool {
	switch word {
	case "total", "totals", "subtotal", "score", "scores", "points", "pts", "average", "avg", "rank", "rating", "wins",
		"note", "notes", "comment", "comments", "date", "id", "unnamed", "margin", "duration",
		"place", "position", "sum", "cumulative", "running", "diff", "difference", "count", "time", "hands", "rounds", "games", "played":
		return true
	}
	return false
}
