package cmd

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/cmd/internal/text"
	"github.com/colorama/colorama/cmd/internal/view"
	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/db/exchange/sheet"
	"github.com/colorama/colorama/score"
)

// addReadingFlags adds the flags that say how to read a sheet.
func addReadingFlags(cmd *cobra.Command, opts *sheet.Options) {
	flags := cmd.Flags()
	flags.StringVar(&opts.Columns, "columns", "", "a `LIST` of what a sheet's columns hold, as in date=A,player=B,score=C or date=A,players=B:E")
	parsedFlag(cmd, &opts.Rows, oneOf(sheet.RowGames, sheet.RowHands, sheet.RowTotals), "rows", "`WHAT` a sheet's rows are: games, hands or totals")
	flags.BoolVar(&opts.NoHeadings, "no-headings", false, "a sheet's first row is a result")
	flags.StringArrayVar(&opts.Ignore, "ignore", nil, "a `COLUMN` to pass over; can be repeated")
	flags.StringVar(&opts.Sheet, "sheet", "", "the `NAME` of a workbook's sheet")
}

// withReading makes an import, which must use opts as they are at each call. On
// a terminal it asks what the sheet leaves open, and shows the first games before it stores any.
func (a *app) withReading(opts *sheet.Options, run func(dryRun bool) (view.Receipt, error)) (view.Receipt, error) {
	receipt, first := run(a.dryRun)
	if !a.interactive() || !answerable(*opts, first) {
		return receipt, first
	}
	typed, args := *opts, slices.Clip(a.args)
	for err := first; ; {
		if !answerable(*opts, err) { // so start again
			*opts, a.args, err = typed, args, first
		}
		answer, stopped := a.askReading(score.AsRefusal(err))
		if stopped != nil {
			return view.Receipt{}, stopped
		}
		// From now on, advice repeats the line as if the answer had been typed with it.
		*opts, _ = withFlags(*opts, answer)
		a.args = slices.Concat(a.argsWithout(answer.Args()), answer.Args())
		if receipt, err = run(true); err != nil {
			if !answerable(*opts, err) {
				a.complain(err)
			}
			continue
		}
		if a.dryRun {
			return receipt, nil
		}
		if right, stopped := a.askIfRight(receipt); stopped != nil {
			return view.Receipt{}, stopped
		} else if right {
			return run(false)
		}
	}
}

// withFlags applies an action's flags, if all of them are about how to read a sheet.
func withFlags(opts sheet.Options, action score.Action) (_ sheet.Options, ok bool) {
	for _, flag := range action.Flags {
		switch flag.Name {
		case "columns":
			opts.Columns = flag.Value
		case "rows":
			opts.Rows = sheet.Rows(flag.Value)
		case "no-headings":
			opts.NoHeadings = true
		case "ignore":
			opts.Ignore = append(slices.Clip(opts.Ignore), flag.Value)
		case "sheet":
			opts.Sheet = flag.Value
		case "low-wins":
			opts.LowWins = score.Some(true)
		case "date-order":
			opts.DateOrder = exchange.DateOrder(flag.Value)
		default:
			return opts, false
		}
	}
	return opts, action.Verb == score.Again.Verb && action.Flags != nil
}

// answerable reports whether an error is a refusal that some answer would put right.
func answerable(opts sheet.Options, err error) bool {
	refusal, refused := errors.AsType[*score.Refusal](err)
	if _, undecided := errors.AsType[*sheet.Undecided](err); undecided || !refused {
		return undecided
	}
	return refusal.Offers != nil && !slices.ContainsFunc(refusal.Offers, func(offer score.Advice) bool {
		_, ok := withFlags(opts, offer.Action)
		return !ok
	})
}

// askReading turns a refusal's offers into a question.
func (a *app) askReading(refusal *score.Refusal) (score.Action, error) {
	var choices []string
	for _, offer := range refusal.Offers {
		choice := strings.TrimPrefix(strings.TrimPrefix(offer.Text, "If "), "To ")
		choices = append(choices, strings.ToUpper(choice[:1])+choice[1:])
	}
	question := score.Refusal{What: refusal.What, Details: refusal.Details, Fix: refusal.Fix}
	undecided, byColumn := errors.AsType[*sheet.Undecided](refusal)
	if byColumn {
		question.Fix, choices = "", append(choices, "Something else: ask me about each column")
	}
	a.complain(&question)
	if len(choices) == 1 && byColumn {
		return a.askColumns(undecided)
	}
	a.aside(func(s *text.Screen) { s.Choices(choices) })
	switch choice, err := a.askNumber("Which? (Enter to stop) ", len(choices)); {
	case err != nil:
		return score.Action{}, err
	case choice == 0:
		return score.Action{}, score.Unclear("Stopped.")
	case choice > len(refusal.Offers):
		return a.askColumns(undecided)
	default:
		return refusal.Offers[choice-1].Action, nil
	}
}

// askNumber asks until the answer is a number up to most, or blank for 0.
func (a *app) askNumber(question string, most int) (int, error) {
	for {
		answer, err := a.ask(question, nil)
		if err != nil || len(answer) == 0 {
			return 0, err
		}
		if n, _ := strconv.Atoi(answer[0]); len(answer) == 1 && 1 <= n && n <= most {
			return n, nil
		}
		a.aside(func(s *text.Screen) { s.Say("Type a number from 1 to %d.", most) })
	}
}

func (a *app) askIfRight(receipt view.Receipt) (bool, error) {
	if a.yes || receipt.Reading == nil {
		return true, nil
	}
	a.aside(func(s *text.Screen) { s.FirstGames(*receipt.Reading) })
	return a.confirm("Is that how the sheet begins?")
}
