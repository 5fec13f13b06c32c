package exchange

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/colorama/colorama/db/exchange/internal/cell"
	"github.com/colorama/colorama/db/exchange/internal/grid"
	"github.com/colorama/colorama/score"
)

// joinDate makes one column of dates out of three headed day, month and year,
// in a sheet that has no other.
func (h *header) joinDate() {
	var parts [3]int
	for i, heading := range []string{"day", "month", "year"} {
		parts[i] = slices.IndexFunc(h.Cells, func(text string) bool { return score.Fold(text) == heading })
		if parts[i] < 0 || h.meanings[parts[i]].role != period || h.has(dateRole) {
			return
		}
	}
	h.meanings[parts[0]] = meaning{role: dateRole}
	rows := h.grid.Rows
	h.grid.Rows = func(yield func(grid.Row, error) bool) {
		for r, err := range rows {
			// A row of headings or of totals has no number in any of the three.
			if slices.ContainsFunc(parts[:], func(i int) bool { return i < len(r.Cells) && cell.Digits(r.Cells[i]) }) {
				var date [len(parts)]string
				r.Cells = append(r.Cells, make([]string, max(slices.Max(parts[:])+1-len(r.Cells), 0))...)
				for i, column := range parts {
					date[i], r.Cells[column] = r.Cells[column], ""
				}
				if month, _ := strconv.Atoi(date[1]); 1 <= month && month <= 12 {
					date[1] = time.Month(month).String() // which leaves no doubt of the order
				}
				r.Cells[parts[0]] = strings.Join(date[:], " ")
			}
			if !yield(r, err) {
				return
			}
		}
	}
}
