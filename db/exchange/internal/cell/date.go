package cell

import (
	"errors"
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/colorama/colorama/score"
)

// An Order says how to read a date such as 01/02/2027. Empty is not known.
type Order string

// The orders.
const (
	DayFirst   Order = "dmy"
	MonthFirst Order = "mdy"
	YearFirst  Order = "ymd"
)

// ErrOrder is the cause of refusing a date whose day and month cannot be told apart.
var ErrOrder = errors.New("the order of day and month is not known")

// An Epoch is the year from which a spreadsheet counts its days.
type Epoch int

// The epochs. With NoSerials a bare count of days is not a date.
const (
	NoSerials Epoch = 0
	From1900  Epoch = 1900
	From1904  Epoch = 1904
)

// A Calendar reads the dates of one column, which are all in one order.
type Calendar struct {
	epoch Epoch
	// orders are those still possible, and because is what ruled out the rest.
	orders  []Order
	because string
}

// NewCalendar takes the order given, or else works it out from the column.
func NewCalendar(order Order, epoch Epoch, column iter.Seq[string]) (Calendar, error) {
	c := Calendar{epoch: epoch, orders: []Order{DayFirst, MonthFirst, YearFirst}}
	if order = Order(score.Fold(string(order))); order != "" {
		if !slices.Contains(c.orders, order) {
			return c, score.Unclear("%.20q is not an order for dates.", order).Try("Use --date-order dmy or --date-order mdy.")
		}
		return Calendar{epoch, []Order{order}, "--date-order " + string(order)}, nil
	}
	for text := range column {
		written := c.parse(text)
		fit := slices.DeleteFunc(slices.Clone(c.orders), func(o Order) bool { return written.in(o) == 0 })
		if len(fit) > 0 && len(fit) < len(c.orders) {
			c.orders, c.because = fit, fmt.Sprintf("the date %.40q", text)
		}
	}
	return c, nil
}

// Date reads a date. A time of day and its zone are passed over.
func (c Calendar) Date(text string) (score.Date, error) {
	written := c.parse(text)
	var date score.Date
	for _, order := range c.orders {
		switch other := written.in(order); {
		case date == 0:
			date = other
		case other != 0 && other != date:
			refusal := score.Unclear("The date %.40q could be %s or %s.", text, date, other).
				Offer("If the day comes first", score.Again.With("date-order", string(DayFirst))).
				Offer("If the month comes first", score.Again.With("date-order", string(MonthFirst)))
			refusal.Cause = ErrOrder
			return 0, refusal
		}
	}
	switch {
	case date != 0:
		return date, nil
	case written.valid():
		return 0, score.Unclear("The date %.40q has its day and month in another order than %s.", text, c.because).
			Try("Write every date in one way, such as 2027-01-02.")
	}
	return 0, score.Unclear("%.40q is not a date.", text).Try("Write the year, month and day, as in 2027-01-02.")
}

// IsDate reports whether text is a date in any order.
func (e Epoch) IsDate(text string) bool { return Calendar{epoch: e}.parse(text).valid() }

// readings are what a date comes to in each order, zero where it cannot be.
type readings struct{ dmy, mdy, ymd score.Date }

func only(date score.Date) readings { return readings{date, date, date} }

func (r readings) valid() bool { return r != readings{} }

func (r readings) in(order Order) score.Date {
	switch order {
	case DayFirst:
		return r.dmy
	case MonthFirst:
		return r.mdy
	}
	return r.ymd
}

var timeOfDay = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:t|\b)\d{1,2}(?:(?::\d\d){1,2}(?:[.,]\d+)?(?: ?[ap]\.?m\b\.?)?| ?[ap]\.?m\b\.?)` +
		`(?: ?(?:z|utc|gmt|[a-z]{1,3}[sd]t|[cew]et)\b)?(?: ?[+-]\d\d?(?::?\d\d)?)?`)
})

// IsTime reports whether text is a time of day, or a length of time, and nothing more.
func IsTime(text string) bool {
	return strings.ContainsAny(text, ":mM") && timeOfDay().FindString(score.Fold(text)) == score.Fold(text)
}

func (c Calendar) parse(text string) readings {
	const longest = 80
	if len(text) > longest {
		return readings{}
	}
	if t, err := time.Parse(time.DateOnly, text); err == nil {
		return only(score.DateOf(t))
	}
	if days, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64); err == nil {
		return only(c.fromNumber(days))
	}
	text = timeOfDay().ReplaceAllString(score.Fold(text), " ")
	var numbers []string
	month := ""
	for _, word := range Words(text) {
		switch named := monthNamed(word); {
		case Digits(word):
			numbers = append(numbers, word)
		case named != 0 && month == "":
			month = strconv.Itoa(int(named))
		case !isFiller(word):
			return readings{}
		}
	}
	switch {
	case month != "" && len(numbers) == 2 && len(numbers[0]) == 4:
		return only(day(numbers[0], month, numbers[1]))
	case month != "" && len(numbers) == 2:
		return only(day(numbers[1], month, numbers[0]))
	case month != "" || len(numbers) != 3:
		return readings{}
	case len(numbers[0]) == 4:
		return only(day(numbers[0], numbers[1], numbers[2]))
	}
	r := readings{dmy: day(numbers[2], numbers[1], numbers[0]), mdy: day(numbers[2], numbers[0], numbers[1])}
	// A short year comes first only where the date is shaped like 26-03-14.
	if strings.Contains(text, "-") || slices.Equal(c.orders, []Order{YearFirst}) {
		r.ymd = day(numbers[0], numbers[1], numbers[2])
	}
	return r
}

// fromNumber reads 20270102, or a count of days.
func (c Calendar) fromNumber(n float64) score.Date {
	if digits := strconv.FormatFloat(n, 'f', -1, 64); len(digits) == 8 && Digits(digits) {
		return day(digits[:4], digits[4:6], digits[6:])
	}
	return c.epoch.After(n)
}

// After is the date that a count of days stands for, or zero unless it falls
// in about 1950 to 2100.
func (e Epoch) After(days float64) score.Date {
	if inRange := days >= 18000 && days < 73000; !inRange || e == NoSerials {
		return 0
	}
	start := time.Date(1899, time.December, 30, 0, 0, 0, 0, time.UTC)
	if e == From1904 {
		start = time.Date(1904, time.January, 1, 0, 0, 0, 0, time.UTC)
	}
	const slack = 1e-6 // arithmetic can leave midnight a moment short
	return score.DateOf(start.AddDate(0, 0, int(days+slack)))
}

// day is the date with these numbers, or zero if there is none.
func day(year, month, day string) score.Date {
	layout := "2006 1 2"
	if len(year) == 2 {
		layout = "06 1 2"
	}
	t, err := time.Parse(layout, year+" "+month+" "+day)
	if err != nil || t.Year() < 1900 {
		return 0
	}
	return score.DateOf(t)
}

func shortens(word, name string) bool {
	return len(word) >= 3 && strings.HasPrefix(strings.ToLower(name), word)
}

func monthNamed(word string) time.Month {
	for month := time.January; month <= time.December; month++ {
		if shortens(word, month.String()) {
			return month
		}
	}
	return 0
}

// isFiller reports whether a word can stand in a date and adds nothing to it.
func isFiller(word string) bool {
	for weekday := time.Sunday; weekday <= time.Saturday; weekday++ {
		if shortens(word, weekday.String()) {
			return true
		}
	}
	return isOrdinalEnding(word) || slices.Contains([]string{"of", "the", "at", "年", "月", "日"}, word)
}
