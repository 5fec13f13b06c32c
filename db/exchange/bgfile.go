package exchange

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/google/uuid"

	"github.com/colorama/colorama/db/exchange/internal/cell"
	"github.com/colorama/colorama/score"
)

// A scalar is a JSON string, number or boolean as text, since versions of BG
// Stats differ in which they write. Null, or a field left out, is empty.
type scalar string

// UnmarshalJSON implements json.Unmarshaler.
func (s *scalar) UnmarshalJSON(data []byte) (err error) {
	text := string(data)
	if data[0] == '"' || text == "null" {
		text = ""
		err = json.Unmarshal(data, &text)
	}
	*s = scalar(strings.TrimSpace(text))
	return err
}

func (s scalar) id() string { return cell.Label(string(s)) }

func (s scalar) on() bool {
	yes, _ := cell.Flag(string(s))
	return yes
}

func (s scalar) number() float64 {
	n, _ := strconv.ParseFloat(string(s), 64)
	return n
}

// Keys match these fields' names whatever their case.
type (
	bgExport struct {
		Players []bgPlayer
		Games   []bgGame
		Plays   []bgPlay
	}
	bgPlayer struct{ ID, Name, IsAnonymous scalar }
	bgGame   struct{ ID, Name, HighestWins, NoPoints, Cooperative scalar }
	bgPlay   struct {
		UUID, PlayDate, GameRefID, Ignored, ScoringSetting scalar
		PlayerScores                                       []bgScore
	}
	bgScore struct{ PlayerRefID, Score, Winner, Rank scalar }
)

// The values of a play's scoringSetting. Any other leaves it to the game.
const (
	bgHighestWins = 1
	bgLowestWins  = 2
	bgNoPoints    = 3
)

// scoring says whether the lowest score wins a play, and whether it has scores at all.
func (p bgPlay) scoring(game bgGame, lowByDefault bool) (lowWins, points bool) {
	switch p.ScoringSetting.number() {
	case bgHighestWins:
		return false, true
	case bgLowestWins:
		return true, true
	case bgNoPoints:
		return false, false
	}
	if game.HighestWins == "" {
		return lowByDefault, !game.NoPoints.on()
	}
	return !game.HighestWins.on(), !game.NoPoints.on()
}

// showings reads how each player did, and lists those whose scores it could not.
func (p bgPlay) showings(points bool) (showings []showing, unread []int) {
	showings = make([]showing, len(p.PlayerScores))
	for i, s := range p.PlayerScores {
		showings[i].won = s.Winner.on()
		showings[i].Place, _ = cell.Place(string(s.Rank)) // 0 is unset
		if !points || cell.Blank(string(s.Score)) {
			continue
		}
		if total, err := cell.Sum(string(s.Score)); err == nil {
			showings[i].Total = score.Some(total)
		} else {
			unread = append(unread, i)
		}
	}
	return showings, unread
}

// quote gives some players' scores as they were typed.
func (p bgPlay) quote(players []int) (scores []string) {
	for _, i := range players {
		scores = append(scores, fmt.Sprintf("%.40q", p.PlayerScores[i].Score))
	}
	return scores
}

// uid is the play's uuid, or stands for it if it is not in the usual form.
func (p bgPlay) uid() score.UID {
	if uid := uidOf(string(p.UUID)); uid != "" || p.UUID == "" {
		return uid
	}
	return score.UID(uuid.NewSHA1(uuid.Nil, []byte(score.Fold(string(p.UUID)))).String())
}

// A datedPlay is a play with its date read, and its number in the file.
type datedPlay struct {
	bgPlay
	number int
	date   score.Date
	clock  string
}

// inOrder sorts plays by when they were played.
func inOrder(plays []bgPlay, order DateOrder) ([]datedPlay, error) {
	dates := make([]string, len(plays))
	for i, play := range plays {
		dates[i] = string(play.PlayDate)
	}
	calendar, err := cell.NewCalendar(order, cell.NoSerials, slices.Values(dates))
	if err != nil {
		return nil, err
	}
	dated := make([]datedPlay, len(plays))
	for i, text := range dates {
		dated[i] = datedPlay{bgPlay: plays[i], number: i + 1}
		if text == "" {
			continue
		}
		if dated[i].date, err = calendar.Date(text); err != nil {
			return nil, at(fmt.Sprintf("Play %d", i+1), err)
		}
		if colon := strings.IndexByte(text, ':'); colon >= len("00") {
			dated[i].clock = text[colon-len("00"):]
		}
	}
	slices.SortStableFunc(dated, func(a, b datedPlay) int {
		return cmp.Or(cmp.Compare(a.date, b.date), cmp.Compare(a.clock, b.clock))
	})
	return dated, nil
}
