package score

import (
	"slices"
	"strconv"
	"strings"
)

// A Verb is something that a scorekeeper can be asked to do, such as "undo" or
// "game restore".
type Verb string

// An Action is a request that advice suggests. It is data, so that a terminal
// can print it as a command, a phone show it as a button, and a test run it.
// The zero Action is nothing to do.
type Action struct {
	Verb  Verb     `json:"verb"`
	Words []string `json:"words,omitempty"`
	// Game is the game that it is for, or 0 for the current one.
	Game  GameID `json:"id,omitempty"`
	Flags []Flag `json:"flags,omitempty"`
}

// A Flag is an option of an action. One that is only switched on has no value.
type Flag struct {
	Name  string `json:"name"`
	Value string `json:"value,omitempty"`
}

// Again is the request that was just made, to which advice adds flags or a game.
var Again = Action{Verb: "again"}

// Do makes an action.
func Do(verb Verb, words ...string) Action { return Action{Verb: verb, Words: words} }

// On addresses the action to a game.
func (a Action) On(id GameID) Action {
	a.Game = id
	return a
}

// With adds a flag.
func (a Action) With(name, value string) Action {
	a.Flags = append(slices.Clip(a.Flags), Flag{name, value})
	return a
}

// Args spells the action as arguments. Those of [Again] are only what it adds.
func (a Action) Args() (args []string) {
	if a.Verb != Again.Verb {
		args = strings.Fields(string(a.Verb))
	}
	args = append(args, a.Words...)
	for _, flag := range a.Flags {
		if args = append(args, "--"+flag.Name); flag.Value != "" {
			args = append(args, flag.Value)
		}
	}
	if a.Game != 0 {
		args = append(args, "--id", a.Game.String())
	}
	return args
}

// String is the action as it is typed at the prompt.
func (a Action) String() string { return Typed(a.Args()) }

// String is the id as it is typed.
func (id GameID) String() string { return strconv.FormatInt(int64(id), 10) }

// Advice is a remark, and perhaps what to do about it. With an action, Text
// leads up to it and has no full stop: "To put it back".
type Advice struct {
	Text   string `json:"text"`
	Action Action `json:"action,omitzero"`
}

// String is the advice in plain text, for where no command can be typed.
func (a Advice) String() string {
	switch a.Action.Verb {
	case "":
		return a.Text
	case Again.Verb:
		return a.Text + ", add: " + a.Action.String()
	}
	return a.Text + ": " + a.Action.String()
}
