package score

import (
	"maps"
	"slices"
	"strconv"
	"strings"
)

// The house rules that belong to a title, rather than to one game of it.
const (
	RuleTitle   = "title"
	RuleTarget  = "target"
	RuleLowWins = "low-wins"
)

// TitleRules are the direction and the target of a game that we do not referee.
type TitleRules struct {
	Title Name       `json:"title"`
	Rules HouseRules `json:"rules"`
}

// wellKnown are games that families score on a pad. Many are played to more than
// one total, so a target here is only the usual one, and 0 is none.
var wellKnown = []struct {
	title   Name
	lowWins bool
	target  int
}{
	{"Hearts", true, 100}, {"Golf", true, 0}, {"Skyjo", true, 100}, {"Cabo", true, 100},
	{"Five Crowns", true, 0}, {"Phase 10", true, 0}, {"Mexican Train", true, 0}, {"6 nimmt!", true, 66},
	{"No Thanks!", true, 0}, {"Contract Rummy", true, 0},
	{"Spades", false, 500}, {"Uno", false, 500}, {"Gin Rummy", false, 100}, {"Canasta", false, 5000},
	{"Cribbage", false, 121}, {"Euchre", false, 10}, {"Farkle", false, 10000}, {"Flip 7", false, 200},
	{"Dutch Blitz", false, 75}, {"Oh Hell", false, 0}, {"Wizard", false, 0}, {"Whist", false, 0},
	{"Pinochle", false, 0}, {"Yahtzee", false, 0}, {"Scrabble", false, 0}, {"Rummikub", false, 0},
	{"Tripoley", false, 0}, {"Rummoli", false, 0},
}

// Titles is the one place that says which way a title runs, and to what total.
type Titles struct {
	// Catalog holds the games that we referee, which have rules of their own.
	Catalog Catalog
	// Taught is what titles were last given by flag.
	Taught []TitleRules
	// Settings are the owner's rules for the pad.
	Settings HouseRules
}

// Rules gives a title's direction and target, as far as anything states them.
// What was taught beats the settings, which beat the well-known games.
func (t Titles) Rules(title Name) HouseRules {
	rules := HouseRules{}
	if kind, ours := t.Catalog.Find(title); ours && kind.Name != Pad {
		return rules
	}
	for _, known := range wellKnown {
		if plainKey(known.title) == plainKey(title) {
			if rules[RuleLowWins] = strconv.FormatBool(known.lowWins); known.target > 0 {
				rules[RuleTarget] = strconv.Itoa(known.target)
			}
		}
	}
	maps.Copy(rules, t.Settings.OfTitle())
	if i := slices.IndexFunc(t.Taught, func(r TitleRules) bool { return r.Title.Key() == title.Key() }); i >= 0 {
		maps.Copy(rules, t.Taught[i].Rules.OfTitle())
	}
	return rules
}

// LowWins reports whether a title's lowest total wins.
func (t Titles) LowWins(title Name) bool {
	low, _ := strconv.ParseBool(Fold(t.Rules(title)[RuleLowWins])) // unstated is false
	return low
}

// OfTitle picks out the rules that belong to a title.
func (rules HouseRules) OfTitle() HouseRules {
	picked := maps.Clone(rules)
	maps.DeleteFunc(picked, func(name, _ string) bool { return name != RuleTarget && name != RuleLowWins })
	return picked
}

// Pad is the name of the kind that scores any title.
const Pad Name = "pad"

// WellKnown lists the titles that are known without being played.
func WellKnown() []Name {
	titles := make([]Name, len(wellKnown))
	for i, known := range wellKnown {
		titles[i] = known.title
	}
	return titles
}

// FindTitle picks the title that some text spells, with or without its spaces
// and its exclamation mark: "phase10" is Phase 10.
func FindTitle(text string, titles []Name) (Name, bool) {
	key := plainKey(Name(text))
	if i := slices.IndexFunc(titles, func(title Name) bool { return plainKey(title) == key }); i >= 0 && key != "" {
		return titles[i], true
	}
	return "", false
}

var titlePunctuation = strings.NewReplacer(" ", "", "!", "", "-", "")

func plainKey(title Name) string { return titlePunctuation.Replace(title.Key()) }
