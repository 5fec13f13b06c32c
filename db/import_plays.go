package db

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// plays stores the results from a spreadsheet or another app.
func (im *importer) plays(source string) error {
	home, err := im.Tx.League(im.Import.League)
	if err != nil {
		return err
	}
	occurrences := map[uuid.UUID]int{}
	for i, play := range im.Plays {
		im.progress(i, len(im.Plays))
		in, err := im.leagueNamed(cmp.Or(play.League, home.Name))
		if err != nil {
			return err
		}
		players, origins := make(score.Roster, len(play.Players)), make([]string, len(play.Players))
		for seat, name := range play.Players {
			s, err := im.intern(playerName, name)
			if err != nil {
				return err
			}
			players[seat], origins[seat] = s.owner.player(), s.origin
		}
		if play.UID == "" {
			like := likeness(play, in.origin, source, origins)
			occurrences[like]++
			play.UID = score.UID(uuid.NewSHA1(like, []byte(strconv.Itoa(occurrences[like]))).String())
		}
		// A nanosecond apiece keeps the games of one day in the file's order.
		record := score.Record{UID: play.UID, Started: im.Now.Add(time.Duration(i))}
		setup := score.Setup{League: in.owner.league(), Date: cmp.Or(play.Date, im.Date), Result: &im.Plays[i].Result}
		record.Append(score.Change{Op: score.OpStart, Setup: &setup, Players: players})
		if err := im.play(record, play); err != nil {
			return err
		}
	}
	return nil
}

// likeness is equal for the games of a sheet that only their order tells apart.
// It leaves out the scores, so that a corrected sheet is known for the same
// games, and takes names as they first were, so that a rename changes nothing.
func likeness(play exchange.Play, league, source string, players []string) uuid.UUID {
	when, who := "file "+source, "label "+play.Label
	if play.Date != 0 {
		when = play.Date.String()
	}
	if play.Label == "" {
		slices.Sort(players)
		who = strings.Join(players, "\n")
	}
	return uuid.NewSHA1(uuid.Nil, []byte(league+"\n"+when+"\n"+play.Result.Title.Key()+"\n"+who))
}

// play stores one result, unless its game is here already.
func (im *importer) play(theirs score.Record, play exchange.Play) error {
	was, err := im.stored("uid", string(theirs.UID))
	if err != nil {
		return err
	}
	if was == nil {
		return im.store(theirs, nil, play.Where)
	}
	summary, err := new(unpacker).unpack(was.summary)
	if err != nil {
		return err
	}
	start := theirs.Log[0]
	if sameResult(summary, start) && (play.Date == 0 || play.Date == summary.Date) {
		im.receipt.Present++
		return nil
	}
	if !im.Replace {
		im.skip(play.Where, was.id, whyDiffers)
		return nil
	}
	mine, err := im.record(was.id)
	if err != nil {
		return err
	}
	if play.Date == 0 {
		start.Setup.Date = was.at.date
	}
	mine.Head = 0
	mine.Append(start)
	return im.store(mine, was, play.Where)
}

// sameResult reports whether a game placed the same players as a result does, in any order.
func sameResult(g *league.Game, start score.Change) bool {
	placed := slices.DeleteFunc(g.Seats, func(s league.Seat) bool { return s.Place == 0 })
	for i, player := range start.Players {
		if !slices.ContainsFunc(placed, func(s league.Seat) bool {
			return s.Player == player.ID && s.Placing == start.Setup.Result.Placings[i]
		}) {
			return false
		}
	}
	return len(placed) == len(start.Players)
}
