package cmd

import (
	"errors"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"
	"github.com/spf13/viper"

	"github.com/colorama/colorama/score"
)

// settings come from the flags, or else the environment, or else the config file.
type settings struct {
	db string
	// league is empty for the one in use, and id is 0 for the current game.
	league score.Name
	id     score.GameID
	json   bool
	// house holds the config file's house rules for each game.
	house map[score.Name]score.HouseRules
}

// standsAlone marks a command that works whatever is wrong with the settings.
func standsAlone() map[string]string { return map[string]string{"stands alone": "yes"} }

// configure loads the settings, if a command needs them.
func (a *app) configure(cmd *cobra.Command) error {
	if !cmd.HasParent() || cmd.Annotations["stands alone"] != "" || cmd.Name() == cobra.ShellCompRequestCmd {
		return nil
	}
	return a.load(cmd)
}

// load works out the settings for a command whose flags have been parsed.
func (a *app) load(cmd *cobra.Command) (err error) {
	v := viper.New()
	if err := a.readConfig(v, cmd); err != nil {
		return err
	}
	v.SetDefault("db", filepath.Join(xdg.DataHome, "colorama", "colorama.db"))
	for _, key := range []string{"db", "league", "id", "json"} {
		flag := cmd.Flag(key)
		switch {
		case flag == nil:
			continue
		case flag.Changed && strings.TrimSpace(flag.Value.String()) == "":
			return score.Unclear("--%s is empty.", key).Try("Give it a value, or leave it out.")
		case key != "json" && (key != "id" || !a.atPrompt()): // a table has taken the id as its own game
			err = errors.Join(err, v.BindEnv(key, envName(key)))
		}
		err = errors.Join(err, v.BindPFlag(key, flag))
	}
	a.db, a.json = expandHome(v.GetString("db")), v.GetBool("json")
	if league := v.GetString("league"); league != "" && err == nil {
		a.league, err = score.ParseName(league)
	}
	if id := v.GetString("id"); id != "" && err == nil {
		a.id, err = parseID(id)
	}
	return err
}

// envName is the variable for a setting: COLORAMA_FUNDEX_KITTY_ANTE.
func envName(parts ...string) string {
	return "COLORAMA_" + strings.ToUpper(strings.ReplaceAll(strings.Join(parts, "_"), "-", "_"))
}
