package cmd

import (
	"bytes"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/keeper"
	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// completing reports whether args are a shell's request for completions.
func completing(args []string) bool {
	return len(args) > 0 && (args[0] == cobra.ShellCompRequestCmd || args[0] == cobra.ShellCompNoDescRequestCmd)
}

// forCompletion keeps cobra from taking -20 for a flag, by spelling it with a
// true minus sign, which an entry reads the same.
func forCompletion(args []string) []string {
	args = slices.Clone(args)
	for i, arg := range args {
		if isNegative(arg) {
			args[i] = "−" + arg[1:]
		}
	}
	return args
}

// A source lists what may follow a command's words. After a tab, an item may
// have a description.
type source func(a *app, args []string) ([]string, error)

// addCompletions tells cobra what each command and flag takes. It is done only
// on request, since cobra keeps what it is told for as long as the process lasts.
func (a *app) addCompletions() {
	a.addCommands("")
	kinds, days := fixed(a.kindNames()...), fixed("today", "yesterday")
	flags := map[string]source{
		"league": leagueNames, "move-to": leagueNames, "id": gameIDs,
		"player": anyPlayer, "dealer": anyPlayer, "winner": anyPlayer, "why": anyPlayer, "add": anyPlayer, "drop": anyPlayer, "start": headStarts,
		"game": all(kinds, named(keeper.Client.PlayedTitles)), "title": knownTitles,
		"date": days, "since": days, "until": days, "date-order": fixed(exchange.DayFirst, exchange.MonthFirst),
		"sort": fixed(league.Orders()...), "rank": fixed(league.Orders()...), "points": fixed("opponents"), "by": fixed("standings"),
		"format": fixed(formats()...), "rows": fixed("games", "hands", "totals"),
	}
	words := map[string]source{
		"score": entryWords, "amend": amendmentWords, "new": newGameWords, "result": newGameWords, "seat": newGameWords, "night": first(1, days),
		"stats": first(2, playerNames), "player rename": first(1, playerNames), "player retire": first(1, playerNames),
		"player merge": first(2, playerNames), "player unmerge": first(1, formerNames),
		"league use": first(1, leagueNames), "league rename": first(1, leagueNames), "league adjust": first(1, playerNames),
		"game edit": first(1, gameIDs), "game void": first(1, gameIDs), "game restore": first(1, gameIDs), "game resume": first(1, gameIDs),
		"check": pairs, "hint": pairs, "deck remove": first(1, pairs),
		"rules": first(1, kinds), "completion": first(1, fixed(shells()...)), "help": first(1, fixed(a.commandNames()...)),
	}
	var walk func(*cobra.Command)
	walk = func(cmd *cobra.Command) {
		if from := words[strings.Join(path(cmd), " ")]; from != nil {
			cmd.ValidArgsFunction = a.completer(from)
		} else if !strings.Contains(cmd.Use, "FILE") {
			cmd.ValidArgsFunction = cobra.NoFileCompletions
		}
		for name, from := range flags {
			_ = cmd.RegisterFlagCompletionFunc(name, a.completer(from)) // it fails only for a flag that the command lacks, or shares
		}
		for _, child := range cmd.Commands() {
			walk(child)
		}
	}
	walk(a.root)
}

// completer offers a source's items. In the middle of a line there is no place
// for an error, so what cannot be read offers nothing.
func (a *app) completer(from source) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, partial string) ([]string, cobra.ShellCompDirective) {
		var items []string
		if a.load(cmd) == nil {
			items, _ = from(a, args)
		}
		items, directive := beginning(items, partial), cobra.ShellCompDirectiveNoFileComp|cobra.ShellCompDirectiveKeepOrder
		if len(items) > 0 && strings.HasSuffix(items[0], score.Equals) {
			directive |= cobra.ShellCompDirectiveNoSpace // a number follows
		}
		return items, directive
	}
}

// beginning keeps the items that start with what has been typed, in any letter case, and each only once.
func beginning(items []string, partial string) []string {
	partial, seen := score.Fold(partial), map[string]bool{}
	return slices.DeleteFunc(items, func(item string) bool {
		key := score.Fold(item)
		again := seen[key]
		seen[key] = true
		return again || !strings.HasPrefix(key, partial)
	})
}

// completeLine completes a line at the prompt, by asking just as a shell would.
func (a *app) completeLine(args []string, partial string) (items []string) {
	requests := [][]string{a.commandLine(args)}
	if len(args) == 0 {
		requests = append(requests, nil) // the line may become an entry or a command
	}
	for _, request := range requests {
		var answer bytes.Buffer
		line := newApp(a.ctx, a.process)
		line.addCompletions()
		line.root.SetOut(&answer)
		line.root.SetErr(io.Discard)
		line.root.SetArgs(forCompletion(slices.Concat([]string{cobra.ShellCompNoDescRequestCmd}, a.inherited, request, []string{partial})))
		if line.root.Execute() == nil {
			answers := strings.Split(strings.TrimSpace(answer.String()), "\n")
			items = append(items, answers[:len(answers)-1]...) // the last is a directive for a shell
		}
	}
	return items
}
