package cmd

import (
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/colorama/colorama/db/exchange"
	"github.com/colorama/colorama/score"
)

// addDateFlag defines a flag that takes a day.
func addDateFlag(cmd *cobra.Command, date *score.Date, name, usage string) {
	parsedFlag(cmd, date, parseDate, name, usage)
}

// addPeriodFlags defines --since and --until, which also take a month or a year, and include all of it.
func addPeriodFlags(cmd *cobra.Command, since, until *score.Date) {
	parsedFlag(cmd, since, func(text string) (score.Date, error) {
		first, _, err := parsePeriod(text)
		return first, err
	}, "since", "only games from this `DATE`, month or year on")
	parsedFlag(cmd, until, func(text string) (score.Date, error) {
		_, last, err := parsePeriod(text)
		return last, err
	}, "until", "only games up to this `DATE`, month or year")
}

// parseDate reads a day as it is typed.
func parseDate(text string) (score.Date, error) {
	switch score.Fold(text) {
	case "today":
		return score.DateOf(time.Now()), nil
	case "yesterday":
		return score.DateOf(time.Now().AddDate(0, 0, -1)), nil
	}
	date, err := exchange.ParseDate(text, "")
	if err != nil {
		return 0, score.Unclear("%s", score.AsRefusal(err).What).Try("Type today, yesterday, or the year, month and day, as in 2027-01-02.")
	}
	return date, nil
}

// parsePeriod reads a year, a month or a day, and gives its first and last days.
func parsePeriod(text string) (first, last score.Date, err error) {
	text = strings.TrimSpace(text)
	if year, err := time.Parse("2006", text); err == nil {
		return score.DateOf(year), score.DateOf(year.AddDate(1, 0, -1)), nil
	}
	for _, layout := range []string{"2006-1", "2006/1", "1/2006", "1-2006", "1.2006", "Jan 2006", "January 2006", "Jan-2006", "Jan", "January"} {
		month, err := time.Parse(layout, text)
		if err != nil {
			continue
		}
		if now := time.Now(); month.Year() == 0 { // the latest that has begun
			if month = month.AddDate(now.Year(), 0, 0); month.Month() > now.Month() {
				month = month.AddDate(-1, 0, 0)
			}
		}
		return score.DateOf(month), score.DateOf(month.AddDate(0, 1, -1)), nil
	}
	first, err = parseDate(text)
	return first, first, err
}
