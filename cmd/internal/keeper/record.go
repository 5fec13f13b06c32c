package keeper

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/games/fundex"
)

// An Entry is what a scorer has said of a hand.
type Entry struct {
	Words []string
	// Rules and Players are for the game that the entry may start. Without
	// Players, those that the words name are seated.
	Rules   score.HouseRules
	Players []string
}

// Record adds an entry to the game that it is for, or starts one of Colorama.
func (c Client) Record(ctx context.Context, e Entry) (view.Update, error) {
	return c.change(ctx, e.record)
}

// Try is Record with nothing kept and nothing doubted. With a refusal it returns
// the game that refused, if it had come as far as one.
func (c Client) Try(ctx context.Context, e Entry) (*score.Game, error) {
	c.Rehearsing, c.Sure = true, true
	return write(ctx, c, func(tx *leagueTx) (*score.Game, error) { return e.record(&change{leagueTx: tx}) })
}

// record adds the entry to the game that it is for, or starts one. With a
// refusal it returns the game that refused, if it had come as far as one.
func (e Entry) record(ch *change) (*score.Game, error) {
	ch.makeCurrent = true
	candidates, err := ch.candidates(e.Words)
	if err != nil {
		return nil, err
	}
	if len(candidates) == 0 {
		return e.begin(ch)
	}
	var refusals []error
	for _, g := range candidates {
		if err = e.add(ch, g); err == nil {
			// A prompt shows the game that its last entry went to.
			ch.movePrompt = ch.client.Game == 0
			return g, ch.doubtHand(g)
		}
		refusals = append(refusals, err)
	}
	// The first open game is the one that the words fit best.
	i := max(slices.IndexFunc(candidates, isOpen), 0)
	return candidates[i], refusals[i]
}

func (e Entry) add(ch *change, g *score.Game) error {
	for _, name := range slices.Sorted(maps.Keys(e.Rules)) {
		if g.ID != 0 && g.Status() == score.Open && e.Rules[name] != g.Setup.Rules[name] {
			return score.Unclear("Game %d has its house rules already, and --%s is for a new game.", g.ID, name).
				Offer("To change them", score.Do("game edit", g.ID.String()).With(name, e.Rules[name]))
		}
	}
	if err := g.Add(e.Words, ch.enrol); err != nil {
		return err
	}
	ch.reportEntry(g, len(g.Entries)-1)
	return nil
}

// doubtHand doubts an entry for a game that has long been left, and the same hand twice running.
func (tx *leagueTx) doubtHand(g *score.Game) error {
	sitting, err := tx.Sitting(g.ID)
	if err == nil && sitting.Status == score.Open && !sitting.Recent {
		tx.doubt(slip{
			reason:   fmt.Sprintf("This is for game %d, left open on %s.", g.ID, g.Setup.Date),
			question: "Carry on with it?", instead: score.Advice{Text: "For a new game with the same players", Action: score.Do("new").On(g.ID)},
		})
	}
	if g.RepeatsHand() {
		tx.doubt(slip{reason: fmt.Sprintf("This %s is the same as the last.", g.Kind.Hand), question: "Record it again?"})
	}
	return err
}

// ErrNobodySeated is the cause of a refusal to start a game without its players.
var ErrNobodySeated = errors.New("nobody is seated")

// begin starts a game of Colorama with the entry as its first.
func (e Entry) begin(ch *change) (g *score.Game, err error) {
	kind, players := Kinds()[0], e.Players
	phrase, strangers, err := kind.Introduce(e.Words)
	if err != nil {
		return nil, err
	}
	if players == nil {
		for _, word := range strangers {
			players = append(players, word.Text)
		}
		if len(players) < kind.MinPlayers {
			refusal := score.Illegal("No game is under way, and a new one needs at least %d players.", kind.MinPlayers).
				Try("Name everyone, and after each name say what they did, as in Ann 7/0 Bob 2/4.")
			refusal.Illegal, refusal.Cause = len(phrase.Words) > len(strangers), ErrNobodySeated
			return nil, refusal
		}
	}
	p, err := ch.plan(NewGame{Game: kind.Name, Players: players, Rules: e.Rules})
	if err != nil {
		return nil, err
	}
	if g, err = ch.start(p); err != nil {
		return nil, err
	}
	ch.did("Started a game of %s.", kind.Title)
	ch.movePrompt = true
	if err = e.add(ch, g); err != nil && e.Players == nil {
		err = cmp.Or(misread(g, phrase, strangers), err)
	}
	return g, err
}

// misread explains a refused first entry in which a word of a game was taken
// for a player's name. It is nil if there is none.
func misread(g *score.Game, phrase score.Phrase, strangers []score.Word) error {
	typed := phrase.Texts()
	for _, word := range strangers {
		refusal := score.Unclear("%q is not a word of %s.", word.Text, g.Kind.Title)
		expected := slices.DeleteFunc(g.Next(typed[:word.At.From]).Choices(), func(next string) bool {
			return len(word.Key) < len("out") || g.Kind.Classify(next) == score.Foreign || score.Slips(word.Key, next) > 1
		})
		switch {
		case len(expected) > 0:
			return phrase.Echo(refusal.Mark(word.At).Try("Did you mean %s? If it is a player, start the game with new.", expected[0]))
		case fundex.LooksLikeCards([]string{word.Text}):
			return phrase.Echo(refusal.Mark(word.At).Try("For Michigan Rummy, start the game first, with new fundex and the players' names."))
		}
	}
	return nil
}
