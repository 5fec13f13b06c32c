package main

import (
	"testing"
	"time"
)

const tappedHand = "Ann laid 5 left 3 Bob laid 7 out"

func TestThreePhonesSendTheirParts(t *testing.T) {
	r := newRoom(t, "new Ann Bob Cy")
	ann, bob, cy := r.player("Ann"), r.player("Bob"), r.player("Cy")
	ann.tap("Cards laid: 5")
	cy.takes(3, func() {
		cy.count("7/Out")
		cy.tap("Send +35")
	})
	ann.shows("Waiting for Ann, Bob.")
	ann.tap("Cards left: 3", "Send +10")
	bob.shows("Waiting for Bob.")

	bob.count("6/Out")
	bob.tap("Send +30")
	for _, p := range []*handset{ann, bob, cy} {
		p.shows("cannot both end the hand")
	}
	r.hasEntries()
	cy.tap("Cards left: 1", "Send +30")
	for _, p := range []*handset{ann, bob, cy} {
		p.shows("is saved.")
	}
	r.hasEntries("Ann laid 5 left 3 Bob laid 6 out Cy laid 7 left 1")
}

func TestTheScorerFillsInForThoseWithoutAPhone(t *testing.T) {
	r := newRoom(t, "new Ann Bob")
	ann, scorer := r.player("Ann"), r.scorer()
	ann.count("5/3")
	ann.tap("Send +10")
	scorer.shows("Waiting for Bob.")
	scorer.count("7/Out")
	scorer.tap("Save hand 1")
	ann.shows("is saved.")
	scorer.shows("is saved.")
	r.hasEntries(tappedHand)
	r.run("undo")
	ann.lacks("is saved.")
	scorer.lacks("is saved.")
}

func TestAPartIsDroppedWithAWord(t *testing.T) {
	r := newRoom(t, "new Ann Bob")
	ann := r.player("Ann")
	ann.count("5/3")
	ann.tap("Send +10")
	ann.shows("Waiting for Bob.")
	r.run("score Ann=40 Bob=5")
	ann.shows("moved on without your part")
	ann.tap("Send +10")
	ann.shows("Waiting for Bob.")
	r.hasEntries("Ann=40 Bob=5")
}

func TestTwoScorersSaveAtOnce(t *testing.T) {
	r := newRoom(t, "new Ann Bob")
	first, second := r.scorer(), r.scorer()
	first.count("5/3 7/Out")
	second.count("4/3 7/Out")
	second.set(networkCut) // so that it saves without having seen the other's hand
	second.tap("Save hand 1")
	first.tap("Save hand 1")
	first.shows("Hand 1 is saved.")
	second.set(networkUp)
	second.shows("Someone else changed the game first")
	second.tap("No")
	second.shows("4 laid · 3 left")
	r.hasEntries(tappedHand)
	second.tap("Save hand 2", "Save mine as well")
	second.shows("is saved.")
	r.hasEntries(tappedHand, "Ann laid 4 left 3 Bob laid 7 out")
}

func TestADoubleTapActsOnce(t *testing.T) {
	r := newRoom(t, "new fundex Ann Bob")
	p := r.scorer()
	key := p.find("Passes: Bob")
	p.tap("Passes: Bob")
	p.shows("antes") // the first tap has been answered, so the second would be a new request
	p.press(key, 150*time.Millisecond)
	p.tap("Passes: Ann")
	p.shows("Ann pays")
	r.hasEntries("Bob pass", "Ann pass")
}

func TestTheNetworkIsCutDuringASave(t *testing.T) {
	r := newRoom(t, "new Ann Bob")
	p := r.scorer()
	p.count("5/3 7/Out")
	p.network.Store(networkCutsAtSave)
	p.tap("Save hand 1")
	p.shows("Out of touch")
	p.shows("Hand 1 is not saved yet")
	p.set(networkUp)
	p.shows("Hand 1 is saved.")
	r.hasEntries(tappedHand)
}

func TestTapsWaitInOrderForTheNetwork(t *testing.T) {
	r := newRoom(t, "new fundex Ann Bob", "score ante")
	p := r.scorer()
	p.set(networkCut)
	p.tap("Passes: Bob", "Passes: Bob", "A♥ 2 yellow", "Who won it: Ann")
	p.shows("So will 2 more.")
	r.hasEntries("ante")
	p.set(networkUp)
	p.shows("Ann takes 2 yellow")
	r.hasEntries("ante", "Bob pass", "Bob pass", "Ann AH")
}

func TestAPhoneWakesOnAHangingNetwork(t *testing.T) {
	r := newRoom(t, "new Ann Bob")
	p := r.scorer()
	p.count("5/3")
	p.network.Store(networkHanging)
	p.await(`document.dispatchEvent(new Event("visibilitychange")) && !document.body.innerText.includes("Live")`)
	p.count("7/Out")
	p.tap("Save hand 1")
	p.shows("Out of touch")
	p.lacks("is saved")
	r.hasEntries()
	p.set(networkUp)
	p.shows("Hand 1 is saved.")
	p.shows("Live")
	r.hasEntries(tappedHand)
}

func TestAReloadWipesNothing(t *testing.T) {
	r := newRoom(t, "new Ann Bob")
	p := r.scorer()
	p.count("5/3")
	p.tap("Cards laid: 7")
	p.reload()
	p.tap("Cards left: Out")

	r.server.kill()
	p.tap("Save hand 1")
	p.shows("Hand 1 is not saved yet")
	p.network.Store(networkCutsAtSave)
	r.start()
	p.shows("+35")
	p.set(networkUp)
	p.reload()
	p.shows("last hand +35")
	p.lacks("Saving")
	r.hasEntries(tappedHand)
}

func TestARestartWipesNothing(t *testing.T) {
	r := newRoom(t, "new Ann Bob")
	ann, bob := r.player("Ann"), r.player("Bob")
	ann.count("5/3")
	ann.tap("Send +10")
	bob.shows("Waiting for Bob.")
	bob.tap("Cards laid: 7")
	r.server.kill()
	ann.shows("Out of touch")
	bob.shows("Out of touch")
	r.start()
	bob.tap("Cards left: Out", "Send +35")
	ann.shows("is saved.")
	r.hasEntries(tappedHand)
}
