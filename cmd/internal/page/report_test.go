package page

import (
	"strings"

	"github.com/colorama/colorama/cmd/internal/keeper"
	"github.com/colorama/colorama/score/league"
)

func (c *club) report() string {
	c.t.Helper()
	report, err := keeper.Client{Store: c.Store}.Report(c.t.Context(), keeper.Filter{}, league.Ranking{})
	c.must(err)
	var page strings.Builder
	c.must(WriteReport(&page, report))
	return page.String()
}
