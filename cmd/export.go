package cmd

import (
	"bytes"
	"cmp"
	"io"
	"iter"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/score"
)

// A format is a kind of file that games are exported as.
type format string

const (
	asJSON format = "json"
	asCSV  format = "csv"
	asXLSX format = "xlsx"
)

func formats() []format { return []format{asJSON, asCSV, asXLSX} }

// A written is the result of a command that makes a file.
type written struct {
	File  string `json:"file"`
	Games int    `json:"games"`
}

func (a *app) exportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "export [FILE]",
		Short: "Write the games out as JSON, CSV or xlsx",
		Long: `Write every league, or only the one given with --league. JSON holds everything,
entries included, and is the way to another machine. CSV and xlsx hold the
results that count. With no file, the export is printed.`,
		Example: "  colorama export league.json\n  colorama export results.xlsx --league club\n  colorama export --format csv",
		Args:    takes(0, 1),
	}
	var chosen format
	parsedFlag(cmd, &chosen, oneOf(formats()...), "format", "the `FORMAT`: json, csv or xlsx")
	force := addForceFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		// A league from the environment or the config must not make an export partial unawares.
		oneLeague := cmd.Flags().Changed("league")
		if len(args) == 0 || args[0] == "-" {
			return a.printExport(cmp.Or(chosen, asJSON), oneLeague)
		}
		result := written{File: args[0]}
		if extension := strings.TrimPrefix(filepath.Ext(result.File), "."); chosen == "" {
			if chosen, err = oneOf(formats()...)(cmp.Or(extension, string(asJSON))); err != nil {
				return score.Unclear("The name %s does not say which format to write.", result.File).
					Try("End it in .json, .csv or .xlsx, or add --format.")
			}
		}
		if err := a.writeFile(result.File, *force, func(w io.Writer) (err error) {
			result.Games, err = a.export(w, chosen, oneLeague)
			return err
		}); err != nil {
			return err
		}
		return a.say(result, "Wrote %s to %s.", score.Count(result.Games, "game"), result.File)
	}
	return cmd
}

func (a *app) printExport(f format, oneLeague bool) error {
	if f == asXLSX && (a.json || isTerminal(os.Stdout)) {
		return score.Unclear("A workbook cannot be printed.").Try("Name a file for it: export results.xlsx")
	}
	var out bytes.Buffer
	if _, err := a.export(&out, f, oneLeague); err != nil {
		return err
	}
	if a.json && f == asJSON {
		// JSON has line breaks only between its values.
		return a.print(append(bytes.ReplaceAll(out.Bytes(), []byte("\n"), nil), '\n'))
	}
	return a.document(out.Bytes(), a.json)
}

func (a *app) export(w io.Writer, f format, oneLeague bool) (games int, err error) {
	return read(a, func(v visit) (games int, err error) {
		var league score.LeagueID
		if oneLeague {
			league = v.league.ID
		}
		switch f {
		case asCSV:
			err = exchange.WriteCSV(w, counting(v.Results(league), &games))
		case asXLSX:
			err = exchange.WriteXLSX(w, counting(v.Results(league), &games))
		default:
			var head exchange.Archive
			if head, err = v.FrontMatter(league); err == nil {
				err = exchange.WriteArchive(w, head, counting(v.Records(league), &games))
			}
		}
		return games, err
	})
}

func counting[T any](items iter.Seq2[T, error], n *int) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		items(func(item T, err error) bool {
			*n++
			return yield(item, err)
		})
	}
}
