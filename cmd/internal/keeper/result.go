package keeper

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/score"
)

// Result logs a game that was played without us.
func (c Client) Result(ctx context.Context, n NewGame) (view.Update, error) {
	return c.change(ctx, func(ch *change) (*score.Game, error) {
		result, roster, err := ch.readResult(Names(n.Words), n.Rules)
		if err != nil {
			return nil, err
		}
		ch.makeCurrent = true
		ch.did("Logged the result.")
		return score.Start(Kinds(), score.Setup{League: ch.league, Date: ch.date(n.Date), Result: result}, roster)
	})
}

func (ch *change) readResult(words []string, rules score.HouseRules) (*score.Result, score.Roster, error) {
	kind, words, err := ch.kindIn(words)
	if err != nil {
		return nil, nil, err
	}
	if _, titled := rules["title"]; titled && kind != nil && kind.Name != "pad" {
		return nil, nil, score.Unclear("The game is named twice: %s, and --title.", kind.Name).Try("Leave one out.")
	}
	result := &score.Result{Title: cmp.Or(kind, Kinds()[0]).Name}
	if kind != nil && kind.Name == "pad" {
		owners, err := ch.client.houseRules(kind)
		if err != nil {
			return nil, nil, err
		}
		delete(owners, "target") // the pad's other rules are a result's too
		rules = score.Overlay(owners, rules)
	}
	if result, err = result.Under(rules); err != nil {
		return nil, nil, err
	}
	var roster score.Roster
	for i := 0; i < len(words); i++ {
		player, total, used, err := ch.readFinisher(words[i:])
		if err != nil {
			return nil, nil, score.Echo(score.AsRefusal(err), words, i)
		}
		roster, i = append(roster, player), i+used-1
		result.Placings = append(result.Placings, score.Placing{Total: total, Place: score.Place(len(roster))})
		if len(roster) > score.MaxResultPlayers {
			break // and be refused for their number
		}
	}
	unscored := slices.IndexFunc(result.Placings, func(p score.Placing) bool { return !p.Total.Known })
	switch {
	case result.Rank():
	case slices.ContainsFunc(result.Placings, func(p score.Placing) bool { return p.Total.Known }):
		return nil, nil, score.Unclear("Some players have a score, and %s has none.", roster[unscored].Name()).
			Try("Give everyone a score, as in Ann=205, or nobody. If that is the game's name, type it after --title.")
	case kind == nil && rules["title"] == "":
		return nil, nil, score.Unclear("With no scores, it is not clear that this is a finishing order.").
			Try("Give everyone a score, as in Ann=205, or put the game first: result colorama Ann Bob")
	}
	return result, roster, nil
}

// readFinisher reads "Ann", "Ann=205" or "Ann 205" off the front of some words.
func (ch *change) readFinisher(words []string) (player score.Side, total score.Maybe[score.Total], used int, err error) {
	text, used := words[0], 1
	if cut := strings.LastIndex(text, "="); cut >= 0 {
		text, total.Known = text[:cut], true
		total.Value, err = exchange.ParseScore(words[0][cut+1:])
	} else if len(words) > 1 {
		if next, notScore := exchange.ParseScore(words[1]); notScore == nil || score.IsNumber(words[1]) {
			total, used, err = score.Some(next), 2, notScore
		}
	}
	if err != nil {
		return player, total, used, err
	}
	name, err := score.ParseSide(text)
	if err == nil {
		player, err = ch.Enrol(name)
	}
	return player, total, used, err
}
