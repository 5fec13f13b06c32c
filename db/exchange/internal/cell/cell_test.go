package cell_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/colorama/colorama/db/exchange/internal/cell"
	"github.com/colorama/colorama/score"
)

// wantReadings checks spellings, parted by bars, against what they stand for.
// Those listed under no reading must be refused.
func wantReadings[T any](t *testing.T, read func(string) (T, error), readings map[string]string) {
	t.Helper()
	for want, spellings := range readings {
		for text := range strings.SplitSeq(spellings, "|") {
			if got, err := read(text); (err != nil) != (want == "") || err == nil && fmt.Sprint(got) != want {
				t.Errorf("%q: got %v, %v; want %q", text, got, err, want)
			}
		}
	}
}

func TestScores(t *testing.T) {
	wantReadings(t, cell.Decimal.Score, map[string]string{
		"1210":      "1210|+1210|01210|1,210|1 210|1\u202f210|1'210|1’210|1210.0|1210,00|1,210.00|1.210,0|1.21E+03|１２１０",
		"-15":       "-15|−15|–15|- 15|(15)|15-|'-15|-€15.00|$-15|(£15)|-15 €",
		"0":         "0|-0|-0.0",
		"0.125":     "0.125|0,125|.125",
		"21.7":      "21.7|21,7|21.699999999999999",
		"1.234":     "1.234",
		"1234567":   "1,234,567|1.234.567",
		"999999999": "999999999",
		"": "|-|.|49ish|about 5|NaN|inf|0x10|1_000|5 5|3-4|87+77|=5|1/2|50%|12:30|1,2,3|1,234,5|--5|-5-|(-5)|5²|½|①|1st|€|Ida61+Olaf48|" +
			"1000000000|-1000000000|1e9|1e999|999999999.9999999|99999999999999999999",
	})
}

func TestSums(t *testing.T) {
	wantReadings(t, cell.Sum, map[string]string{
		"164":  "164|87+77|87 + 77|+87+77+|87++77|170-6|170+-6|87+77=|2*82|4x40+4",
		"-6":   "-6|-2-4|3*-2|4-10",
		"21.7": "21,7|20,5+1,2",
		"":     "|+|49ish|5+x|5+5=10|5*|10/2|1 2|(5)+1|999999999+1|99999*99999",
	})
}

func TestPlaces(t *testing.T) {
	wantReadings(t, cell.Place, map[string]string{
		"2": "2|02|2.0|2.|2nd|2ND|Second|=2|2=|T2|T-2|#2|(2)|2nd place|joint 2nd|2e+00|2.5|2,50",
		"0": "0|0.0",
		"":  "|0.5|-2|−2|2.25|2-3|2/4|last|DNF|1000000000",
	})
}

func TestDates(t *testing.T) {
	wantReadings(t, func(text string) (score.Date, error) {
		calendar, _ := cell.NewCalendar("", cell.From1900, slices.Values([]string{text}))
		return calendar.Date(text)
	}, map[string]string{
		"2026-03-14": "2026-03-14|2026-3-14|2026/03/14|2026.03.14|20260314|14/03/2026|3/14/26|14.3.2026|14. 3. 2026|14-03-2026|" +
			"14 Mar 2026|14-Mar-26|March 14, 2026|Sat 14th of March 2026|2026 Mar 14|2026年3月14日|46095|46095.99|46094.99999999999|" +
			"2026-03-14 00:00:00|2026-03-14T23:59:59.999Z|2026-03-14T23:30:00+13:00|3/14/2026 7:05 PM|14 March 2026 at 7pm|" +
			"Sat, 14 Mar 2026 19:00:00 GMT|Sat Mar 14 19:00:00 EST 2026",
		"2024-02-29": "29/02/2024",
		"1999-09-30": "30 Sept 99",
		"":           "|today|2026|205|14/03|March 2026|14 March|2026-02-29|2026-14-03|31/04/2026|01/02/2026|14-03-26|14/03/202|19:30|NaN|1 May 2026 or so",
	})
}
