package view

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/colorama/colorama/score"
	"github.com/colorama/colorama/score/league"
)

// Adjustments are a league's, and what a command has just done to them.
type Adjustments struct {
	League      score.Name   `json:"league"`
	Adjustments []Adjustment `json:"adjustments"`
	// Added or Deleted is the one that the command was about.
	Added   *Adjustment `json:"added,omitempty"`
	Deleted *Adjustment `json:"deleted,omitempty"`
	Noted
}

// An Adjustment is points given or taken outside any game.
type Adjustment struct {
	N      int        `json:"n"`
	Name   score.Name `json:"name"`
	Date   score.Date `json:"date"`
	Points float64    `json:"points"`
	Reason string     `json:"reason"`
}

// NewAdjustments lists a season's adjustments for the players that of selects, without the deleted ones.
func NewAdjustments(season league.Season, of func(score.PlayerID) bool) []Adjustment {
	all := []Adjustment{}
	for _, a := range season.Adjustments {
		if !a.Deleted && of(a.Player.ID) {
			all = append(all, NewAdjustment(a))
		}
	}
	return all
}

// NewAdjustment presents one.
func NewAdjustment(a league.Adjustment) Adjustment {
	return Adjustment{a.Number, a.Player.Name, a.Date, a.Points, a.Reason}
}

// Gain is the points, with their sign.
func (a Adjustment) Gain() string {
	return strings.Replace("+"+score.Total(a.Points).String(), "+-", "-", 1)
}

// Removal is the action that takes the adjustment back.
func (a Adjustment) Removal() score.Action {
	return score.Do("league adjust").With("delete", strconv.Itoa(a.N))
}

// A Closing is the end of a season.
type Closing struct {
	League    score.Name   `json:"league"`
	Champions []score.Name `json:"champions"`
	Standings Standings    `json:"-"`
	Noted
}

// Crown says who the champions are: "Ann is the champion".
func Crown(champions []score.Name) string {
	if len(champions) == 1 {
		return fmt.Sprintf("%s is the champion", champions[0])
	}
	return score.List(champions, "and") + " are joint champions"
}
