package exchange

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/colorama/colorama/score"
)

// bgReader turns the plays of one export into ours.
type bgReader struct {
	opts            Options
	players         map[string]bgPlayer
	games           map[string]bgGame
	names, titles   roll
	sieve           sieve
	taken           map[score.UID]bool
	withoutTheScore []string
	// ids holds the id seen under each name, until a second puts the name in shared.
	ids    map[score.Name]string
	shared []score.Name
}

func readBGStats(text []byte, opts Options) (File, error) {
	var export bgExport
	if err := unmarshal(text, &export); err != nil {
		return File{}, err
	}
	r := bgReader{
		opts: opts, players: map[string]bgPlayer{}, games: map[string]bgGame{},
		names: newRoll(), titles: newRoll(), sieve: newSieve(opts), taken: map[score.UID]bool{}, ids: map[score.Name]string{},
	}
	for _, player := range export.Players {
		r.players[player.ID.id()] = player
	}
	for _, game := range export.Games {
		r.games[game.ID.id()] = game
	}
	plays, err := inOrder(export.Plays, opts.DateOrder)
	if err != nil {
		return File{}, err
	}
	var file File
	for _, p := range plays {
		play := Play{UID: p.uid(), Date: p.date, Where: fmt.Sprintf("play %d", p.number)}
		if why := r.fill(&play, p.bgPlay); why != "" {
			file.Skipped = append(file.Skipped, Skip{describe(play, p.bgPlay, why), why})
		} else {
			file.Plays = append(file.Plays, play)
		}
	}
	if len(r.withoutTheScore) > 0 {
		file.Notes = append(file.Notes, "A score that is not a number was left blank: "+some(r.withoutTheScore)+".")
	}
	if len(r.shared) > 0 {
		file.Notes = append(file.Notes, "Players who share a name were taken for one: "+some(r.shared)+".")
	}
	if err := r.sieve.missed(); err != nil {
		return File{}, err
	}
	return file, nil
}

// fill completes a play, or says why it is skipped.
func (r *bgReader) fill(play *Play, p bgPlay) (why string) {
	game := r.games[p.GameRefID.id()]
	title, err := r.titles.name(fitted(cmp.Or(game.Name, "Unknown game")))
	if err != nil {
		return whyBadName
	}
	play.Result.Title = r.opts.Catalog.Title(title)
	switch {
	case !r.sieve.takes(play.Result.Title):
		return whyOtherGame
	case p.Ignored.on():
		return whyIgnored
	case game.Cooperative.on():
		return whyCooperative
	case r.taken[play.UID]:
		return whyTwice
	case len(p.PlayerScores) > score.MaxResultPlayers:
		return whyTooMany
	}
	names, why := r.seat(p)
	if why != "" {
		return why
	}
	lowWins, points := p.scoring(game, r.opts.LowestWins(play.Result.Title))
	showings, unread := p.showings(points)
	open := count(showings, showing.open)
	switch {
	case open > 1 && slices.ContainsFunc(unread, func(i int) bool { return showings[i].open() }):
		return whyBadScore
	case open == len(showings) && count(showings, showing.scored) < 2:
		return whyNoResult
	}
	// Anonymous players take their places, and then the rest close up.
	var named []showing
	for i, place := range places(showings, lowWins) {
		if names[i] != "" {
			play.Players = append(play.Players, names[i])
			named = append(named, showing{Placing: score.Placing{Total: showings[i].Total, Place: place}})
		}
	}
	if !slices.ContainsFunc(named, showing.first) {
		return whyAnonymous
	}
	play.Result.LowWins = lowWins
	for i, place := range places(named, lowWins) {
		play.Result.Placings = append(play.Result.Placings, score.Placing{Total: named[i].Total, Place: place})
	}
	for _, text := range p.quote(unread) {
		r.withoutTheScore = append(r.withoutTheScore, text+" in "+play.Where)
	}
	r.taken[play.UID] = play.UID != ""
	return ""
}

// seat names each player of a play, or leaves the name empty.
func (r *bgReader) seat(p bgPlay) (names []score.Name, why string) {
	names = make([]score.Name, len(p.PlayerScores))
	for i, s := range p.PlayerScores {
		player := r.players[s.PlayerRefID.id()]
		if s.PlayerRefID == "" || player.IsAnonymous.on() || player.Name == "" {
			continue
		}
		name, err := r.names.name(fitted(player.Name))
		if err != nil {
			return nil, whyBadName
		}
		if slices.Contains(names, name) {
			return nil, whyNamesake
		}
		names[i] = name
		if id, met := r.ids[name]; !met {
			r.ids[name] = player.ID.id()
		} else if id != "" && id != player.ID.id() {
			r.ids[name], r.shared = "", append(r.shared, name)
		}
	}
	if count(names, func(n score.Name) bool { return n != "" }) < 2 {
		return nil, whyTooFew
	}
	return names, ""
}

// fitted puts a name on one line, and shortens one that is too long for us.
func fitted(name scalar) string {
	runes := []rune(strings.Join(strings.Fields(string(name)), " "))
	if len(runes) <= score.MaxName {
		return string(runes)
	}
	// Expansions and editions differ at the end, so the middle gives way.
	const half = score.MaxName / 2
	return string(runes[:half]) + "…" + string(runes[len(runes)-half+1:])
}

// describe finds a skipped play for its owner.
func describe(play Play, p bgPlay, why string) string {
	what := play.Where
	if play.Result.Title != "" {
		what += ", " + string(play.Result.Title)
	}
	if play.Date != 0 {
		what += " on " + play.Date.String()
	}
	if why == whyBadScore {
		_, unread := p.showings(true)
		what += ", with " + some(p.quote(unread))
	}
	return what
}
