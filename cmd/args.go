package cmd

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/colorama/colorama/score"
)

// amongWords marks a flag whose place among the words matters, so that it is
// passed on as one of them.
const amongWords = "among words"

// arrange puts the command first, then its flags, then its words after a "--".
// That keeps "Bob -20" from being read as a flag, and lets a switch be followed
// by true or false. It also finds --json, which a failure to parse must obey.
func arrange(root *cobra.Command, args []string) (arranged []string, json bool) {
	cmd, rest, _ := root.Find(args) // a command that does not exist is refused by its parent
	var flags, words []string
	for len(rest) > 0 {
		arg := rest[0]
		rest = rest[1:]
		name, value, joined := strings.Cut(arg, "=")
		switch flag := cmd.Flag(strings.TrimPrefix(name, "--")); {
		case arg == "--":
			words, rest = append(words, rest...), nil
		case !isFlag(arg):
			words = append(words, arg)
		case flag == nil:
			flags = append(flags, arg)
		case flag.Annotations[amongWords] != nil:
			words = append(words, name, value)
		case joined:
			flags = append(flags, arg)
		case len(rest) > 0 && (flag.NoOptDefVal == "" || isSwitchWord(rest[0])):
			flags, rest = append(flags, arg+"="+rest[0]), rest[1:]
		case flag.NoOptDefVal == "":
			return slices.Concat(path(cmd), flags, []string{arg}), asksForJSON(flags) // refused for lack of a value
		default:
			flags = append(flags, arg)
		}
	}
	return slices.Concat(path(cmd), flags, []string{"--"}, words), asksForJSON(flags)
}

func path(cmd *cobra.Command) []string { return strings.Fields(cmd.CommandPath())[1:] }

func isFlag(arg string) bool { return len(arg) > 1 && arg[0] == '-' && !isNegative(arg) }

func isNegative(arg string) bool {
	return len(arg) > 1 && arg[0] == '-' && ('0' <= arg[1] && arg[1] <= '9' || arg[1] == '.')
}

func isSwitchWord(word string) bool { return word == "true" || word == "false" }

func asksForJSON(flags []string) (json bool) {
	for _, flag := range flags {
		if name, value, joined := strings.Cut(flag, "="); name == "--json" {
			on, _ := strconv.ParseBool(value)
			json = on || !joined
		}
	}
	return json
}

// badFlag explains a flag that does not exist, or has a value that cannot be.
func badFlag(cmd *cobra.Command, err error) error {
	help := "Type " + cmd.CommandPath() + " --help to see what it takes."
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		var names []string
		cmd.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, "--"+flag.Name) })
		name := "--" + unknown.GetSpecifiedName()
		if short := unknown.GetSpecifiedShortnames(); short != "" {
			name = "-" + short
		}
		return score.Unclear("%s has no flag %.40s.", cmd.Name(), name).Try("%s", score.DidYouMean(name, names, help))
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		if refusal, ok := errors.AsType[*score.Refusal](err); ok {
			help = refusal.Fix
		}
		return score.Unclear("%.40q is not a value for --%s.", invalid.GetValue(), invalid.GetFlag().Name).Try("%s", help)
	}
	if missing, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return score.Unclear("--%s needs a value after it.", missing.GetFlag().Name).Try("%s", help)
	}
	return err
}

// many is no upper bound on a command's words.
const many = -1

// takes checks the number of a command's words.
func takes(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		usage := strings.TrimSuffix(cmd.UseLine(), " [flags]")
		switch {
		case len(args) < least:
			return score.Unclear("%s needs more than that.", cmd.Name()).Try("Type it like this: %s", usage)
		case most != many && len(args) > most:
			return score.Echo(score.Unclear("%.40q is one word too many for %s.", args[most], cmd.Name()), args, most).
				Try("Type it like this: %s", usage)
		}
		return nil
	}
}

// A parsed flag is one whose value is read by a function of ours.
type parsed[T any] struct {
	value *T
	parse func(string) (T, error)
	text  string
}

// parsedFlag defines a flag, which leaves value alone unless it is given.
func parsedFlag[T any](cmd *cobra.Command, value *T, parse func(string) (T, error), name, usage string) {
	cmd.Flags().Var(&parsed[T]{value: value, parse: parse}, name, usage)
}

func (p *parsed[T]) String() string { return p.text }
func (p *parsed[T]) Type() string   { return "VALUE" }

func (p *parsed[T]) Set(text string) (err error) {
	p.text = text
	*p.value, err = p.parse(text)
	return err
}

// atLeast reads a whole number.
func atLeast(least int) func(string) (int, error) {
	return func(text string) (int, error) {
		n, err := score.ParseNumber(text)
		if err == nil && n < least {
			err = score.Unclear("%d is too small.", n).Try("Type a number from %d up.", least)
		}
		return n, err
	}
}

// oneOf reads one of a few words.
func oneOf[S ~string](choices ...S) func(string) (S, error) {
	return func(text string) (choice S, err error) {
		if err := score.OneOf(&choice, choices...).Set(text); err != nil {
			return choice, score.Unclear("%.40q is not one of the choices.", text).Try("Type %v.", err)
		}
		return choice, nil
	}
}
