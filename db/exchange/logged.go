package exchange

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/colorama/colorama/db/exchange/internal/cell"
	"github.com/colorama/colorama/score"
)

// Why logged games are skipped, beside the reasons that any file may have.
const (
	whyIgnored     = "marked as ignored"
	whyIncomplete  = "marked as incomplete"
	whyCooperative = "cooperative"
	whyAnonymous   = "won only by anonymous players"
	whyNamesake    = "two players with one name"
	whyBadName     = "a name that cannot be used"
	whyBadScore    = "a score that is not a number"
	whyTwice       = "in the file twice"
	whyTooMany     = "too many players"
)

// A loggedGame is what BG Stats and BoardGameGeek call a play, in the form that
// they have in common.
type loggedGame struct {
	// number is its place in the file, from 1.
	number      int
	uid         score.UID
	when, title string
	lowWins     score.Maybe[bool]
	// leftOut is set if the app itself says why the game does not count.
	leftOut string
	players []loggedPlayer
	// date and clock are read from when.
	date  score.Date
	clock string
}

// A loggedPlayer has no name if they are anonymous, and no team if they play alone.
type loggedPlayer struct {
	id, name, team, score string
	won                   bool
	rank                  score.Place
}

// A logReader turns logged games into ours.
type logReader struct {
	opts          Options
	names, titles Roll
	sieve         Sieve
	taken         map[score.UID]bool
	// blanked quotes the scores that were left blank.
	blanked []string
	// ids holds the id seen under each name, until a second puts the name in shared.
	ids    map[score.Name]string
	shared []score.Name
}

func readLog(log []loggedGame, opts Options) (file File, err error) {
	if err := sortByTime(log, opts.DateOrder); err != nil {
		return File{}, err
	}
	r := logReader{opts: opts, names: NewRoll(), titles: NewRoll(), sieve: NewSieve(opts), taken: map[score.UID]bool{}, ids: map[score.Name]string{}}
	for _, logged := range log {
		g := Game{UID: logged.uid, Date: logged.date, Where: fmt.Sprintf("play %d", logged.number)}
		if why := r.fill(&g, logged); why != "" {
			file.Skipped = append(file.Skipped, Skip{describe(g, logged, why), why})
		} else {
			file.Games = append(file.Games, g)
		}
	}
	if len(r.blanked) > 0 {
		file.Notes = append(file.Notes, "A score that is not a number was left blank: "+Some(r.blanked)+".")
	}
	if len(r.shared) > 0 {
		file.Notes = append(file.Notes, "Players who share a name were taken for one: "+Some(r.shared)+".")
	}
	return file, r.sieve.Missed()
}

// sortByTime reads each game's date, and puts the games in the order played.
func sortByTime(log []loggedGame, order DateOrder) error {
	dates := make([]string, len(log))
	for i, g := range log {
		dates[i] = g.when
	}
	calendar, err := cell.NewCalendar(order, cell.NoSerials, slices.Values(dates))
	if err != nil {
		return err
	}
	for i, text := range dates {
		if text == "" {
			continue
		}
		if log[i].date, err = calendar.Date(text); err != nil {
			return At(fmt.Sprintf("Play %d", log[i].number), err)
		}
		if colon := strings.IndexByte(text, ':'); colon >= len("00") {
			log[i].clock = text[colon-len("00"):]
		}
	}
	slices.SortStableFunc(log, func(a, b loggedGame) int { return cmp.Or(cmp.Compare(a.date, b.date), cmp.Compare(a.clock, b.clock)) })
	return nil
}

// fill completes a game, or says why it is skipped.
func (r *logReader) fill(g *Game, logged loggedGame) (why string) {
	title, err := r.titles.Name(fitted(cmp.Or(logged.title, "Unknown game")))
	if err != nil {
		return whyBadName
	}
	g.Result.Title = r.opts.Catalog.Title(title)
	switch {
	case !r.sieve.Takes(g.Result.Title):
		return WhyOtherGame
	case logged.leftOut != "":
		return logged.leftOut
	case r.taken[g.UID]:
		return whyTwice
	case len(logged.players) > score.MaxResultPlayers:
		return whyTooMany
	}
	if g.Result.LowWins = logged.lowWins.Value; !logged.lowWins.Known {
		g.Result.LowWins = r.opts.LowestWins(g.Result.Title)
	}
	seats, why := r.seat(logged.players)
	if why == "" {
		why = place(g, inTeams(seats))
	}
	if why != "" {
		return why
	}
	for _, text := range unreadScores(logged) {
		r.blanked = append(r.blanked, text+" in "+g.Where)
	}
	r.taken[g.UID] = g.UID != ""
	return ""
}

// seat gives each player a seat of their own.
func (r *logReader) seat(players []loggedPlayer) (seats []loggedSeat, why string) {
	var names []score.Name
	for _, p := range players {
		seats = append(seats, seatFor(p))
		if p.name == "" {
			continue
		}
		name, err := r.names.Name(fitted(p.name))
		if err != nil {
			return nil, whyBadName
		}
		if slices.Contains(names, name) {
			return nil, whyNamesake
		}
		names, seats[len(seats)-1].side = append(names, name), Side{name}
		if id, met := r.ids[name]; !met {
			r.ids[name] = p.id
		} else if id != "" && p.id != "" && id != p.id {
			r.ids[name], r.shared = "", append(r.shared, name)
		}
	}
	return seats, ""
}

// fitted puts a name on one line, and shortens one that is too long for us.
func fitted(name string) string {
	runes := []rune(strings.Join(strings.Fields(name), " "))
	if len(runes) <= score.MaxName {
		return string(runes)
	}
	// Expansions and editions differ at the end, so the middle gives way.
	const half = score.MaxName / 2
	return string(runes[:half]) + "…" + string(runes[len(runes)-half+1:])
}

// describe finds a skipped game for its owner.
func describe(g Game, logged loggedGame, why string) string {
	what := g.Where
	if g.Result.Title != "" {
		what += ", " + string(g.Result.Title)
	}
	if g.Date != 0 {
		what += " on " + g.Date.String()
	}
	if why == whyBadScore {
		what += ", with " + Some(unreadScores(logged))
	}
	return what
}

// unreadScores quotes the scores that are not numbers.
func unreadScores(logged loggedGame) (scores []string) {
	for _, p := range logged.players {
		if seatFor(p).unread {
			scores = append(scores, fmt.Sprintf("%.40q", p.score))
		}
	}
	return scores
}
