package keeper

import (
	"context"
	"strings"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/score"
)

// A NewGame is what has been said of a game to start.
type NewGame struct {
	// Words are perhaps the game, and then the players. None is a rematch.
	Words []string
	Rules score.HouseRules
	// Date is zero for today.
	Date score.Date
}

// Start starts a game.
func (c Client) Start(ctx context.Context, n NewGame) (view.Update, error) {
	return c.change(ctx, func(ch *change) (*score.Game, error) {
		s, err := ch.newGame(Names(n.Words))
		if err != nil {
			return nil, err
		}
		s.rules, s.date = score.Overlay(s.rules, n.Rules), n.Date
		g, err := ch.start(s)
		if err != nil {
			return nil, err
		}
		ch.account.Setup, ch.account.Example = g.Opening()
		return g, ch.mentionOpenGame()
	})
}

// A start is what a new game needs.
type start struct {
	kind    *score.Kind
	players []string
	rules   score.HouseRules
	date    score.Date
}

// Names drops the punctuation from a list such as "Ann, Bob and Cy".
func Names(args []string) (list []string) {
	for _, arg := range args {
		if name := strings.TrimRight(arg, ",;: "); !strings.EqualFold(name, "and") && (name != "" || strings.TrimSpace(arg) == "") {
			list = append(list, name)
		}
	}
	return list
}

// newGame reads the words of new.
func (ch *change) newGame(words []string) (s start, err error) {
	if len(words) == 0 {
		return ch.rematch()
	}
	if s.kind, s.players, err = ch.kindIn(words); err != nil {
		return s, err
	}
	if s.kind == nil {
		s.kind = Kinds()[0]
	}
	s.rules, err = ch.client.houseRules(s.kind)
	return s, err
}

func (ch *change) rematch() (start, error) {
	last, err := ch.current()
	if err != nil {
		return start{}, err
	}
	if last == nil {
		return start{}, score.Unclear("There is no game to play again.").Try("Name the players, in the order that they sit: new Ann Bob Cy")
	}
	s := start{kind: last.Kind, rules: last.Setup.Rules}
	for _, finish := range last.Finishes {
		if finish.Place != 0 {
			s.players = append(s.players, string(finish.Side.Name()))
		}
	}
	s.players = append(s.players[1:], s.players[0])
	if s.kind != nil {
		return s, nil
	}
	// A result has no rules of its own, and only the pad can score a game that is not ours.
	var ours bool
	if s.kind, ours = Kinds().Find(last.Title); ours {
		s.rules, err = ch.client.houseRules(s.kind)
		return s, err
	}
	s.kind, _ = Kinds().Find("pad")
	s.rules = score.RulesOf(last.Setup.Result.Options())
	return s, nil
}

// start seats the players at a new game.
func (ch *change) start(s start) (*score.Game, error) {
	catalog, err := ch.Catalog()
	if err != nil {
		return nil, err
	}
	if len(s.players) > score.MaxWords {
		return nil, score.Unclear("That is too many words.").Try("%s is for %d players at most.", s.kind.Title, s.kind.MaxPlayers)
	}
	roster := make(score.Roster, len(s.players))
	for i, name := range s.players {
		if roster[i], err = s.kind.Admit(name, ch.Enrol); err != nil {
			return nil, score.Echo(score.AsRefusal(err), s.players, i)
		}
	}
	ch.makeCurrent, ch.movePrompt = true, true
	return score.Start(catalog, score.Setup{League: ch.league, Date: ch.date(s.date), Game: s.kind.Name, Rules: s.rules}, roster)
}

// mentionOpenGame says that the game that was current is kept.
func (ch *change) mentionOpenGame() error {
	focus, err := ch.Focus(ch.league)
	if current := focus.Current.Value; err == nil && current.Status == score.Open {
		ch.notes.Add("Game %d is still open, and is kept. Finish it with end --id %[1]d, or go back to it: game resume %[1]d", current.ID)
	}
	return err
}
