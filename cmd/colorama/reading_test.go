//go:build unix

package main

import "testing"

const finnish = "Nro,Pvm,Kuka,Paikka,Pisteet\n1,1.2.26,Ann,2,9\n1,1.2.26,Bob,1,4\n2,1.2.26,Ann,1,2\n2,1.2.26,Bob,2,7\n"

func TestImportAsksWhichReading(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	h.put("one.csv", "Ann,Bob\n5,5\n4,-1\n")
	term := h.terminal("import one.csv")
	term.see("B Bob: 5, -1")
	term.answer("Which?", "9"+enter)
	term.answer("from 1 to 4", "1"+enter)
	term.see("1st Ann 4, 2nd Bob -1")
	term.answer("y or n?", "n"+enter)
	term.answer("Which?", "2"+enter)
	term.see("1st Ann 9, 2nd Bob 4")
	term.answer("y or n?", "y"+enter)
	term.see("--rows hands")
	term.see("Imported 1 game")
	term.exits(0)
}

func TestImportAsksAboutEachColumn(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	h.put("games.csv", finnish)
	term := h.terminal("import games.csv")
	term.answer("Which?", "7"+enter) // after three readings, each with its dates in two orders
	for _, answer := range [][2]string{{"A Nro", "11"}, {"B Pvm", "9"}, {"C Kuka", "1"}, {"D Paikka", ""}, {"E Pisteet", "3"}} {
		term.answer(answer[0], answer[1]+enter)
	}
	term.see("The day comes first")
	term.answer("Which?", "1"+enter)
	term.see("2026-02-01 colorama: 1st Bob 7, 2nd Ann 2")
	term.answer("y or n?", "y"+enter)
	term.see("--date-order dmy")
	term.see("Imported 2 games")
	term.exits(0)
}

func TestImportStoresNothingWithoutAYes(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	h.put("games.csv", finnish)
	term := h.terminal("import games.csv")
	term.answer("Which?", "1"+enter)
	term.answer("y or n?", enter)
	term.answer("Which?", enter)
	term.see("Nothing was recorded")
	term.exits(2)
	h.holds("games.csv")
}
