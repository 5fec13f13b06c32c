package keeper

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/colorama/colorama/score"
)

// titleWords is the most words that a title may be typed as without quotes.
const titleWords = 4

// Titles says which way each title runs.
func (c Client) Titles(ctx context.Context) (score.Titles, error) {
	return read(ctx, c, (*leagueTx).titles)
}

func (tx *leagueTx) titles() (titles score.Titles, err error) {
	titles.Catalog = Kinds()
	if titles.Settings, err = tx.client.houseRules(pad()); err != nil {
		return titles, err
	}
	titles.Taught, err = tx.TaughtTitles()
	return titles, err
}

func pad() *score.Kind {
	kind, _ := Kinds().Find(score.Pad)
	return kind
}

// A namedGame is a kind of game and, on the pad, its title. The zero one is unnamed.
type namedGame struct {
	kind  *score.Kind
	title score.Name
}

// name is what the league calls the game.
func (g namedGame) name() score.Name { return cmp.Or(g.title, cmp.Or(g.kind, Kinds()[0]).Name) }

// gameOfTitle is the kind with a name, or else the pad under that title.
func gameOfTitle(title score.Name) namedGame {
	if kind, ours := Kinds().Find(title); ours {
		return namedGame{kind: kind}
	}
	return namedGame{pad(), title}
}

// gameOf finds which game is meant, if any is named, and the words for its players.
func (tx *leagueTx) gameOf(n NewGame) (game namedGame, players []string, err error) {
	if game.kind, players = LeadingKind(Kinds(), Names(n.Words)); n.Game != "" {
		game = gameOfTitle(n.Game)
	}
	if game.kind == nil || game.kind.Name == score.Pad {
		game, players, err = tx.titleOf(game, players, n.Rules)
	} else if _, hasTitle := n.Rules[score.RuleTitle]; hasTitle {
		err = score.Unclear("The game is named twice: %s, and --title.", game.kind.Name).Try("Leave one out.")
	}
	return game, append(players, n.Players...), err
}

// titleOf gives the pad, or a game that is not named, any title that the flags,
// the first words or the settings have for it.
func (tx *leagueTx) titleOf(game namedGame, words []string, flags score.HouseRules) (_ namedGame, players []string, err error) {
	known, err := tx.knownTitles()
	if err != nil {
		return game, nil, err
	}
	flagged, hasTitle := flags[score.RuleTitle]
	title, players, err := tx.leadingTitle(known, words)
	switch {
	case err != nil:
	case title != "" && (!hasTitle || score.Fold(flagged) == title.Key()):
		game = namedGame{pad(), title}
	case game.kind == nil:
		players, err = words, tx.doubtGameWords(Kinds(), known, words)
	case game.title == "" && !hasTitle:
		players, err = words, tx.doubtGameWords(nil, known, words)
	default:
		players = words
	}
	if err != nil || game.kind == nil && !hasTitle {
		return game, players, err
	}
	settings, err := tx.client.houseRules(pad())
	if text := cmp.Or(flagged, string(game.title), settings[score.RuleTitle]); err == nil && (text != "" || hasTitle) {
		game.title, err = score.ParseName(text)
		tx.doubtTitle(known, game.title)
	}
	return namedGame{pad(), game.title}, players, err
}

// knownTitles are those that have been played, and then the well-known ones.
func (tx *leagueTx) knownTitles() ([]score.Name, error) {
	played, err := tx.Titles()
	ours := func(title score.Name) bool { return gameOfTitle(title).title == "" }
	return append(slices.DeleteFunc(played, ours), score.WellKnown()...), err
}

// leadingTitle takes a known title off the front of some words, unless a player has that name.
func (tx *leagueTx) leadingTitle(known []score.Name, words []string) (score.Name, []string, error) {
	for n := min(titleWords, len(words)); n > 0; n-- {
		text := strings.Join(words[:n], " ")
		title, ok := score.FindTitle(text, known)
		if !ok || n < len(words) && score.IsNumber(words[n]) { // in "Uno 50", Uno has scored
			continue
		}
		if player, err := tx.Knows(score.Name(text)); !player || err != nil {
			return title, words[n:], err
		}
	}
	return "", words, nil
}

// teach remembers the direction and the target that flags give a title.
func (tx *leagueTx) teach(title score.Name, flags score.HouseRules) error {
	if title == "" || gameOfTitle(title).title == "" {
		return nil
	}
	return tx.TeachTitle(score.TitleRules{Title: title, Rules: flags.OfTitle()})
}

// doubtTitle doubts a new title that is one letter from a known one.
func (tx *leagueTx) doubtTitle(known []score.Name, title score.Name) {
	if near, ok := nearTitle(known, title); ok && !slices.ContainsFunc(known, func(t score.Name) bool { return t.Key() == title.Key() }) {
		tx.doubt(slip{
			reason: string(title) + " is a new title, one letter from " + string(near) + ".", question: "Is it another game?",
			instead: score.Advice{Text: "If you meant " + string(near), Action: score.Again.With(score.RuleTitle, string(near))},
		})
	}
}

func nearTitle(known []score.Name, title score.Name) (score.Name, bool) {
	i := slices.IndexFunc(known, func(other score.Name) bool { return score.Slips(title.Key(), other.Key()) <= 1 })
	if i < 0 {
		return "", false
	}
	return known[i], true
}
