package score

import (
	"fmt"
	"time"
)

// A Date is a calendar day with no time zone, held as the number yyyymmdd so
// that dates compare as numbers do. The zero Date is no date.
type Date int32

// DateOf is the day that t falls on in its own time zone.
func DateOf(t time.Time) Date {
	year, month, day := t.Date()
	return Date(year*10000 + int(month)*100 + day)
}

// ParseDate reads a date written as 2027-01-02.
func ParseDate(text string) (Date, error) {
	t, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return 0, Unclear("%.40q is not a date.", text).Try("Type the year, month and day, as in 2027-01-02.")
	}
	return DateOf(t), nil
}

// String writes the date as 2027-01-02.
func (d Date) String() string { return fmt.Sprintf("%04d-%02d-%02d", d/10000, d/100%100, d%100) }

// MarshalText implements encoding.TextMarshaler.
func (d Date) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (d *Date) UnmarshalText(text []byte) (err error) {
	*d, err = ParseDate(string(text))
	return err
}
