package cmd

import (
	"bytes"
	"cmp"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/score"
)

// formats are the kinds of file that games are exported as.
func formats() []exchange.Format {
	return []exchange.Format{exchange.JSON, exchange.Delimited, exchange.Workbook}
}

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
	var chosen exchange.Format
	parsedFlag(cmd, &chosen, oneOf(formats()...), "format", "the `FORMAT`: json, csv or xlsx")
	force := addForceFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		// A league from the environment or the config must not make an export partial unawares.
		oneLeague := cmd.Flags().Changed("league")
		if len(args) == 0 || args[0] == "-" {
			return a.printExport(cmp.Or(chosen, exchange.JSON), oneLeague)
		}
		result := written{File: args[0]}
		if extension := strings.TrimPrefix(filepath.Ext(result.File), "."); chosen == "" {
			if chosen, err = oneOf(formats()...)(cmp.Or(extension, string(exchange.JSON))); err != nil {
				return score.Unclear("The name %s does not say which format to write.", result.File).
					Try("End it in .json, .csv or .xlsx, or add --format.")
			}
		}
		if err := a.writeFile(result.File, *force, func(w io.Writer) (err error) {
			if chosen == exchange.Delimited {
				if _, err := io.WriteString(w, exchange.ByteOrderMark); err != nil {
					return err
				}
			}
			result.Games, err = a.client().Export(a.ctx, w, chosen, oneLeague)
			return err
		}); err != nil {
			return err
		}
		return a.say(result, "Wrote %s to %s.", score.Count(result.Games, "game"), result.File)
	}
	return cmd
}

func (a *app) printExport(f exchange.Format, oneLeague bool) error {
	if f == exchange.Workbook && (a.json || isTerminal(os.Stdout)) {
		return score.Unclear("A workbook cannot be printed.").Offer("Name a file for it", score.Do("export", "results.xlsx"))
	}
	var out bytes.Buffer
	if _, err := a.client().Export(a.ctx, &out, f, oneLeague); err != nil {
		return err
	}
	return a.document(out.Bytes(), a.json && f != exchange.JSON)
}
