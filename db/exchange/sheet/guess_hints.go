package sheet

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/colorama/colorama/db/exchange/internal/cell"
)

// aside is the role of a column that holds nothing that we keep.
const aside Role = "aside"

// A hint is the role that a heading suggests, and how far down that role's list
// it comes. Of two columns, the higher is read. With no role it may be a name.
type hint struct {
	role Role
	rank int
}

var vocabulary = sync.OnceValue(func() map[string]hint {
	words := map[string]hint{}
	for role, list := range map[Role]string{
		Date:   "date,game date,match date,play date,date played,played on,played at,when,datum,fecha,date time,datetime,timestamp",
		League: "league,league name,liga",
		Game:   "game,game name,game title,game played,game type,board game,title,spiel,jeu,juego",
		Hand:   "hand,deal,round,rnd,runde,manche,ronda",
		Player: "player,player name,name,players,who,person,participant,member,competitor,spieler,joueur,jugador,playername,playernames,player names,player s name,players name,name of player",
		Score:  "score,final score,total score,scores,points,pts,total points,punkte,puntos,total,result",
		Place:  "place,position,rank,placing,placement,finish,finishing position,final place,pos,ranking,platz",
		Winner: "winner,winners,won,win,won by,is winner,winner name,outcome,sieger,gewinner",
		Loser:  "loser,losers,loser name,verlierer",
		Match:  "match,table,play,partie,tisch",
		Period: "week,wk,season,session,night,evening,day,month,year,event,tournament",
		Side:   "side", LowWins: "low wins",
		aside: "id,no,nr,num,number,index,row,venue,location,where,host,dealer,scorer,time,start,end,duration,minutes,mins,length," +
			"sum,mean,median,margin,diff,difference,spread,lead,high,low,highest,lowest,best,worst,maximum,minimum,count," +
			"played,games,hands,rounds,deals,target,runner up,remark,remarks,memo,description,details,weather," +
			"stake,stakes,pot,fee,paid,prize,check,bonus,seat,team,type,variant,status,source,attendance," +
			"trumps,suit,summe,gesamt,summa,somme,totaal,totale,yhteensä,razem,jahr,dauer," +
			"player count,number of players,no of players,num players,start time,end time",
	} {
		for rank, heading := range strings.Split(list, ",") {
			words[heading] = hint{role, rank}
		}
	}
	return words
})

// hintOf reads a heading, whatever its case and punctuation.
func hintOf(heading string) hint {
	bare, bracketed, _ := strings.Cut(heading, "(") // a unit or a format
	words := cell.Words(strings.ReplaceAll(cmp.Or(bare, bracketed), "#", " no "))
	if known, ok := vocabulary()[strings.Join(words, " ")]; ok {
		return known
	}
	if len(words) == 2 {
		switch stem := vocabulary()[words[0]]; {
		case stem.role == "" || stem.role == Player || stem.role == Side:
		case cell.Digits(words[1]): // Hand 2, Score 1
			return hint{role: aside}
		case !slices.Contains([]string{"no", "nr", "num", "number", "id", "label"}, words[1]):
		case stem.role == Game:
			return hint{role: Match}
		default:
			return stem
		}
	}
	if slices.ContainsFunc(cell.Words(heading), isBookkeeping) {
		return hint{role: aside}
	}
	return hint{}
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

// seatHint reads a heading such as player1, Score B or home_points as a role, and the tag of a seat.
func seatHint(heading string) (role Role, tag string) {
	role = Player
	for _, word := range cell.Words(heading) {
		switch known := vocabulary()[word].role; {
		case known == Score || known == Place:
			role = known
		case word == "winners" || word == "losers":
			tag += strings.TrimSuffix(word, "s")
		case known != Player && word != "p" && word != "team" && word != "s":
			tag += word
		}
	}
	if len(tag) > 1 && !cell.Digits(tag) && !oneOf(tag, "one", "two", "three", "four", "home", "away", "white", "black", "winner", "loser") {
		return "", ""
	}
	return role, tag
}

// withoutScoreWord is Ann, given Ann's score or Points (Ann).
func withoutScoreWord(heading string) string {
	words := strings.FieldsFunc(heading, func(r rune) bool { return strings.ContainsRune(" _:()", r) })
	name := where(words, func(word string) bool { return !oneOf(word, "score", "scores", "points", "pts") })
	if len(name) == 0 || len(name) == len(words) {
		return heading
	}
	return strings.TrimSuffix(strings.TrimSuffix(strings.Join(name, " "), "'s"), "’s")
}
