package cmd

import (
	"slices"
	"strings"
	"unicode"

	"github.com/colorama/colorama/score"
)

// spell writes an action as a command that works where it is shown. At the
// prompt it has no "colorama", and in a shell it is quoted for one. It keeps the
// flags that say which database and league the line was for.
func (a *app) spell(action score.Action) string {
	args := action.Args()
	if action.Verb == score.Again.Verb {
		args = slices.Concat(a.argsWithout(args), args)
	} else {
		for _, name := range []string{"db", "config", "league"} {
			flag := a.root.PersistentFlags().Lookup(name)
			if flag.Changed && !slices.Contains(args, "--"+name) && !slices.Contains(a.inherited, "--"+name+"="+flag.Value.String()) {
				args = append(args, "--"+name, flag.Value.String())
			}
		}
	}
	if a.atPrompt() {
		return score.Typed(args)
	}
	for i, arg := range args {
		args[i] = shellWord(arg)
	}
	return a.root.Name() + " " + strings.Join(args, " ")
}

// argsWithout is the line as it was typed, less the flags that others replace.
// --ignore is the one flag that adds to itself.
func (a *app) argsWithout(others []string) (args []string) {
	cmd, _, _ := a.root.Find(a.args) // at worst it is the root, which has fewer flags
	for i := 0; i < len(a.args); i++ {
		name, _, joined := strings.Cut(a.args[i], "=")
		flag := cmd.Flag(strings.TrimPrefix(name, "--"))
		switch {
		case slices.Contains(a.inherited, a.args[i]):
		case !isFlag(name) || flag == nil || flag.Name == "ignore" || !slices.Contains(others, name):
			args = append(args, a.args[i])
		case !joined && flag.NoOptDefVal == "":
			i++ // its value
		}
	}
	return args
}

// shellWord quotes an argument, if a shell would make anything else of it.
func shellWord(arg string) string {
	special := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("+-./:=,_@%", r)
	}
	switch {
	case arg != "" && arg[0] != '=' && !strings.ContainsFunc(arg, special):
		return arg
	case !strings.ContainsAny(arg, "\"$`\\!“”"):
		return `"` + arg + `"`
	}
	return "'" + strings.ReplaceAll(arg, "'", `'\''`) + "'"
}
