package cmd

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/adrg/xdg"
	"github.com/pelletier/go-toml/v2"
	"github.com/spf13/cobra"
	"github.com/spf13/viper"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/colorama/colorama/score"
)

// maxConfig bounds the config file, and so how deep the TOML parser can recurse.
const maxConfig = 1 << 20

// readConfig loads the config file and checks every key. Only a file named by
// the flag has to exist.
func (a *app) readConfig(v *viper.Viper, cmd *cobra.Command) error {
	flag := cmd.Flag("config")
	file := filepath.Join(xdg.ConfigHome, "colorama", "config.toml")
	if named := os.Getenv(envName("config")); flag.Changed {
		file = expandHome(flag.Value.String())
	} else if named != "" {
		file = expandHome(named)
	}
	data, err := readFile(file, maxConfig)
	if errors.Is(err, fs.ErrNotExist) && !flag.Changed {
		return nil
	}
	if err != nil {
		return err
	}
	v.SetConfigType("toml")
	if err := v.ReadConfig(transform.NewReader(bytes.NewReader(data), unicode.BOMOverride(transform.Nop))); err != nil {
		refusal := score.Unclear("The config file %s cannot be read: %v.", file, cause(err))
		if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ := syntax.Position()
			refusal.What += fmt.Sprintf(" Line %d is: %.60s", line, bytes.Split(data, []byte("\n"))[min(line-1, bytes.Count(data, []byte("\n")))])
		}
		return refusal.Try(`Write each setting as key = value, with text in quotes: chips = "20y10r5b"`)
	}
	for _, key := range slices.Sorted(slices.Values(v.AllKeys())) {
		if err := a.adopt(v, key, filepath.Dir(file)); err != nil {
			refusal := score.AsRefusal(err)
			return score.Unclear("In the config file %s, at %s: %s", file, key, refusal.What).Try("%s", refusal.Fix)
		}
	}
	return nil
}

// adopt checks one key of the config file, and takes it if it is a house rule.
func (a *app) adopt(v *viper.Viper, key, folder string) error {
	text, isText := v.Get(key).(string)
	game, rule, nested := strings.Cut(key, ".")
	switch kind, isGame := a.kinds.Find(score.Name(game)); {
	case isGame && nested:
		return a.adoptRule(kind, rule, v.Get(key))
	case key == "json":
		if _, ok := v.Get(key).(bool); !ok {
			return score.Unclear("The value is not true or false.").Try("Write it with no quotes: json = true")
		}
		return nil
	case key != "db" && key != "league":
		return score.Unclear("There is no such setting.").
			Try("The settings are db, league and json. House rules go under the game's name, such as [colorama].")
	case !isText || strings.TrimSpace(text) == "":
		return score.Unclear("The value is not a name.").Try(`Write one in quotes: %s = "club"`, key)
	case key == "league":
		_, err := score.ParseName(text)
		return err
	}
	// The file is the same wherever the command is run from.
	if text = expandHome(text); !filepath.IsAbs(text) {
		text = filepath.Join(folder, text)
	}
	return v.MergeConfigMap(map[string]any{key: text})
}

// adoptRule checks a house rule from the config file, where a list stands for
// its items with commas between.
func (a *app) adoptRule(kind *score.Kind, rule string, value any) error {
	text := fmt.Sprint(value)
	if list, ok := value.([]any); ok {
		text = ""
		for _, item := range list {
			text += fmt.Sprintf(",%v", item)
		}
		text = strings.TrimPrefix(text, ",")
	}
	if a.house == nil {
		a.house = map[score.Name]score.HouseRules{}
	}
	a.house[kind.Name] = score.Overlay(a.house[kind.Name], score.HouseRules{rule: text})
	_, err := kind.Adopt(a.house[kind.Name], kind.MinPlayers)
	return err
}
