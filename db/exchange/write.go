package exchange

import (
	"bufio"
	"io"
	"iter"
	"strconv"
	"strings"

	"github.com/colorama/colorama/score"
)

// ByteOrderMark starts a CSV file, so that Excel reads it as UTF-8.
const ByteOrderMark = "\ufeff"

const exportHeadings = "league,match,date,game,player,score,place,side,low_wins"

// An exportRow is one player's part in a game.
type exportRow struct {
	*Game
	score.Placing
	// side is empty for one who plays alone.
	player, side score.Name
}

func eachRow(games iter.Seq2[Game, error], write func(exportRow) error) error {
	for g, err := range games {
		if err != nil {
			return err
		}
		for seat, side := range g.Sides {
			row := exportRow{Game: &g, Placing: g.Result.Placings[seat]}
			if len(side) > 1 {
				row.side = side.Name()
			}
			for _, row.player = range side {
				if err := write(row); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// WriteCSV writes a row for each player in each game.
func WriteCSV(w io.Writer, games iter.Seq2[Game, error]) error {
	out := bufio.NewWriter(w)
	if _, err := out.WriteString(exportHeadings + "\n"); err != nil {
		return err
	}
	err := eachRow(games, func(r exportRow) error {
		total := ""
		if r.Total.Known {
			total = r.Total.Value.String()
		}
		_, err := out.WriteString(strings.Join([]string{
			CSVName(r.League), string(r.UID), r.Date.String(), CSVName(r.Result.Title), CSVName(r.player),
			total, strconv.Itoa(int(r.Place)), CSVName(r.side), strconv.FormatBool(r.Result.LowWins),
		}, ",") + "\n")
		return err
	})
	if err != nil {
		return err
	}
	return out.Flush()
}

// CSVName is a name as a cell that no spreadsheet runs. Unlike encoding/csv it
// quotes for every separator that one may split at, and not just the comma.
func CSVName(name score.Name) string {
	text := Escape(string(name))
	if strings.ContainsAny(text, `",;|`) {
		return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	return text
}
