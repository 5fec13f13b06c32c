package exchange

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/google/uuid"

	"github.com/colorama/colorama/db/exchange/internal/cell"
	"github.com/colorama/colorama/score"
)

// A scalar is a JSON value as text, since versions of BG Stats differ in which
// type they write. Null, or a field left out, is empty.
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
	bgPlayer struct{ ID, Name, IsAnonymous, MetaData scalar }
	bgGame   struct{ ID, Name, HighestWins, NoPoints, Cooperative scalar }
	bgPlay   struct {
		UUID, PlayDate, GameRefID, Ignored, ScoringSetting, UsesTeams scalar
		PlayerScores                                                  []bgScore
	}
	bgScore struct{ PlayerRefID, Score, Winner, Rank, Team scalar }
)

func readBGStats(text []byte, opts Options) (File, error) {
	var export bgExport
	if err := unmarshal(text, &export); err != nil {
		return File{}, err
	}
	names, games := map[string]string{}, map[string]bgGame{}
	for _, player := range export.Players {
		if player.ID != "" && !player.anonymous() {
			names[player.ID.id()] = string(player.Name)
		}
	}
	for _, game := range export.Games {
		games[game.ID.id()] = game
	}
	log := make([]loggedGame, len(export.Plays))
	for i, play := range export.Plays {
		log[i] = play.logged(games[play.GameRefID.id()], names)
		log[i].number = i + 1
	}
	return readLog(log, opts)
}

// anonymous is also true of a bot.
func (p bgPlayer) anonymous() bool {
	var about struct{ IsNpc scalar }
	return p.IsAnonymous.on() || json.Unmarshal([]byte(p.MetaData), &about) == nil && about.IsNpc.on()
}

func (p bgPlay) logged(game bgGame, names map[string]string) loggedGame {
	g := loggedGame{uid: p.uid(), when: string(p.PlayDate), title: string(game.Name)}
	if game.HighestWins != "" {
		g.lowWins = score.Some(!game.HighestWins.on())
	}
	points := !game.NoPoints.on()
	// The maker does not document these numbers. They are as real exports use them.
	switch p.ScoringSetting.number() {
	case 1:
		g.lowWins, points = score.Some(false), true
	case 2:
		g.lowWins, points = score.Some(true), true
	case 3:
		g.lowWins, points = score.Some(false), false
	case 4, 5, 6:
		g.leftOut = whyCooperative
	case 9, 11, 12, 14:
		if !slices.ContainsFunc(p.PlayerScores, func(s bgScore) bool { return s.Winner.on() }) {
			g.leftOut = WhyNobodyWon
		}
	}
	switch {
	case p.Ignored.on():
		g.leftOut = whyIgnored
	case game.Cooperative.on():
		g.leftOut = whyCooperative
	}
	for _, s := range p.PlayerScores {
		player := loggedPlayer{id: s.PlayerRefID.id(), name: names[s.PlayerRefID.id()], won: s.Winner.on()}
		player.rank, _ = cell.Place(string(s.Rank)) // 0 is unset
		if points {
			player.score = string(s.Score)
		}
		if p.UsesTeams.on() {
			player.team = s.Team.id()
		}
		g.players = append(g.players, player)
	}
	return g
}

// uid is the play's uuid, or stands for it if it is not in the usual form.
func (p bgPlay) uid() score.UID {
	if uid := UIDOf(string(p.UUID)); uid != "" || p.UUID == "" {
		return uid
	}
	return score.UID(uuid.NewSHA1(uuid.Nil, []byte(score.Fold(string(p.UUID)))).String())
}
