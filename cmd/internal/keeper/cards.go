package keeper

import (
	"context"
	"slices"

	"github.com/colorama/colorama/db"
	cards "github.com/colorama/colorama/rules/colorama"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games"
	"github.com/colorama/colorama/score/games/colorama"
)

// cardRules are what a question about cards goes by: the deck, and the set-up of
// the game under way, if there is one.
type cardRules struct {
	deck  cards.Deck
	setup score.Setup
}

// keptCards are a prompt's card rules, for as long as nothing that they depend on
// changes. Reading them takes longer than finding the best split.
type keptCards struct {
	cardRules
	source cardSource
}

type cardSource struct {
	store          *db.Store
	version        int64
	league         score.Name
	addressed, own score.GameID
}

// cardRules needs no database.
func (c Client) cardRules(ctx context.Context) (r cardRules, err error) {
	source := cardSource{store: c.Store, league: c.League, addressed: c.Game}
	if c.Prompt != nil {
		source.own = c.Prompt.game
		if source.version, err = c.Store.Version(ctx); err != nil || source == c.Prompt.cards.source {
			return c.Prompt.cards.cardRules, err
		}
	}
	if !c.Store.Exists() && c.League == "" && c.Game == 0 {
		return r, nil
	}
	r, err = read(ctx, c, func(tx *leagueTx) (cardRules, error) {
		g, err := tx.current()
		if err != nil {
			return r, err
		}
		return tx.cardRules(g)
	})
	if c.Prompt != nil && err == nil {
		c.Prompt.cards = keptCards{r, source}
	}
	return r, err
}

func (tx *leagueTx) cardRules(current *score.Game) (r cardRules, err error) {
	if current != nil && (isOpen(current) || tx.client.Game != 0) {
		r.setup = current.Setup
	}
	r.deck, err = tx.Deck()
	return r, err
}

// house gives a game's rules: those of the game under way, or else the owner's.
// Any that are given with the question are Colorama's.
func (r cardRules) house(c Client, kind *score.Kind, given score.HouseRules) (rules score.HouseRules, err error) {
	if rules = r.setup.Rules; r.setup.Game != kind.Name {
		rules, err = c.houseRules(kind)
	}
	if kind.Name == colorama.Name {
		rules = score.Overlay(rules, given)
	}
	return rules, err
}

func (r cardRules) advisor(c Client, given score.HouseRules) (colorama.Advisor, error) {
	rules, err := r.house(c, colorama.Kind(r.deck), given)
	if err != nil {
		return colorama.Advisor{}, err
	}
	return colorama.NewAdvisor(r.deck, rules)
}

// Check says whether cards, of any game, are one combination.
func (c Client) Check(ctx context.Context, words []string, rules score.HouseRules) (score.Verdict, error) {
	r, err := c.cardRules(ctx)
	if err != nil {
		return score.Verdict{}, err
	}
	return games.All(r.deck).Check(words, func(kind *score.Kind) (score.HouseRules, error) { return r.house(c, kind, rules) })
}

// Hint finds the best use of a Colorama hand, and of a discard pile given top card first.
func (c Client) Hint(ctx context.Context, hand, pile []string, rules score.HouseRules) (colorama.Hint, error) {
	r, err := c.cardRules(ctx)
	if err != nil {
		return colorama.Hint{}, err
	}
	advisor, err := r.advisor(c, rules)
	if err != nil {
		return colorama.Hint{}, err
	}
	return advisor.Hint(hand, pile)
}

// Worth values an entry that is only Colorama cards, with no name. Any other
// entry is for [Client.Record], and isCards is then false.
func (c Client) Worth(ctx context.Context, e Entry) (worth colorama.Worth, isCards bool, err error) {
	p, strangers, err := Kinds()[0].Lex(e.Words)
	if err != nil || len(strangers) > 0 || len(p.Words) == 0 ||
		slices.ContainsFunc(p.Words, func(w score.Word) bool { return w.Is(score.Joins) || colorama.GoesRound(w) && len(p.Words) > 1 }) {
		return worth, false, err
	}
	isCards, err = read(ctx, c, func(tx *leagueTx) (bool, error) {
		g, err := tx.current()
		if err != nil || g != nil && isOpen(g) && isSurelyFor(g, p) {
			return false, err
		}
		r, err := tx.cardRules(g)
		if err != nil {
			return false, err
		}
		advisor, err := r.advisor(c, e.Rules)
		if err != nil {
			return false, err
		}
		var refusal error
		if worth, refusal = advisor.Worth(e.Words); refusal == nil || g == nil {
			return true, refusal
		}
		if isHand, err := tx.mayBeHand(g, p); isHand || err != nil {
			return false, err
		}
		return true, refusal
	})
	return worth, isCards, err
}

// isSurelyFor reports whether words are for an open game, though they look like
// cards: a player's name may, and in another game a number is not one, nor is 5-3
// among figures.
func isSurelyFor(g *score.Game, p score.Phrase) bool {
	scores := every(p, score.IsNumber) || every(p, score.IsFigure) && slices.ContainsFunc(p.Words, colorama.IsRange)
	return colorama.GoesRound(p.Words[0]) || g.Kind.Name != colorama.Name && scores || g.Affinity(p.Texts()) > 0
}

// mayBeHand reports whether words that failed as cards could be a hand of the
// current game, or of another table's.
func (tx *leagueTx) mayBeHand(current *score.Game, p score.Phrase) (bool, error) {
	if current.Kind != nil && current.Kind.Name != colorama.Name && len(p.Words) > 1 && every(p, score.IsFigure) {
		return true, nil
	}
	rivals, err := tx.rivals(current)
	return slices.ContainsFunc(rivals, func(g *score.Game) bool { return mayTake(g, p.Texts()) }), err
}

func every(p score.Phrase, is func(key string) bool) bool {
	return !slices.ContainsFunc(p.Words, func(w score.Word) bool { return !is(w.Key) })
}
