package cmd

import (
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/score"
)

// A ruleFlags gives the house rules that have been typed as flags.
type ruleFlags func() score.HouseRules

// options are the house rules of some games, each with its default in its help.
func options(kinds ...*score.Kind) (all []score.Option) {
	for _, kind := range kinds {
		for _, option := range kind.House(kind.MinPlayers).Options() {
			if value := option.Value.String(); value != "" {
				option.Help += " (" + value + ")"
			}
			if len(kinds) > 1 {
				option.Help = string(kind.Name) + ": " + option.Help
			}
			all = append(all, option)
		}
	}
	return all
}

// addRuleFlags defines a flag for each house rule. The game checks the values.
func addRuleFlags(cmd *cobra.Command, options []score.Option) ruleFlags {
	flags := cmd.Flags()
	for _, option := range options {
		switch twin := flags.Lookup(option.Name); {
		case twin != nil:
			twin.Usage += "\n" + option.Help
		case option.IsSwitch():
			flags.Bool(option.Name, false, option.Help)
		default:
			parsedFlag(cmd, new(string), func(text string) (string, error) { return text, nil }, option.Name, option.Help)
		}
	}
	return func() score.HouseRules {
		rules := score.HouseRules{}
		for _, option := range options {
			if flag := flags.Lookup(option.Name); flag.Changed {
				rules[option.Name] = flag.Value.String()
			}
		}
		return rules
	}
}

// houseRules are the owner's for a game: the environment's, laid over the config file's.
func (a *app) houseRules(kind *score.Kind) (score.HouseRules, error) {
	rules := score.Overlay(a.house[kind.Name])
	for _, option := range options(kind) {
		names := []string{envName(string(kind.Name), option.Name), envName(option.Name)}
		i := slices.IndexFunc(names, func(name string) bool { return os.Getenv(name) != "" })
		if i < 0 {
			continue
		}
		rules[option.Name] = os.Getenv(names[i])
		if err := option.Set(rules[option.Name]); err != nil {
			refusal := score.AsRefusal(err)
			return nil, score.Unclear("In %s: %s", names[i], refusal.What).Try("%s", refusal.Fix)
		}
	}
	return rules, nil
}
