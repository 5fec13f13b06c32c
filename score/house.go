package score

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// HouseRules are a game's options by name, each spelt as it would be typed.
// A game turns them into its own typed [House].
type HouseRules map[string]string

// RulesOf spells out the values that some options have.
func RulesOf(options []Option) HouseRules {
	rules := HouseRules{}
	for _, option := range options {
		rules[option.Name] = option.Value.String()
	}
	return rules
}

// String lists the rules that have a value, in order of name: "decks 1, target 200".
func (rules HouseRules) String() string {
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(rules)) {
		if rules[name] != "" {
			parts = append(parts, name+" "+rules[name])
		}
	}
	return strings.Join(parts, ", ")
}

// Apply sets the options of a game that the rules name.
func (rules HouseRules) Apply(game string, options []Option) error {
	for _, name := range slices.Sorted(maps.Keys(rules)) {
		i := slices.IndexFunc(options, func(o Option) bool { return o.Name == name })
		if i < 0 {
			var names []string
			for _, option := range options {
				names = append(names, option.Name)
			}
			return Unclear("%s has no house rule called %s.", game, name).Try("It has %s.", List(names, "and"))
		}
		if err := options[i].Set(rules[name]); err != nil {
			return err
		}
	}
	return nil
}

// A House is one game's house rules, as a struct of its own.
type House interface {
	// Options binds each rule to its name.
	Options() []Option
	// Open sets the table for the players who start the game.
	Open(lineup Lineup) (AnyReferee, error)
}

// An Option is one house rule. The error from Value.Set says what the rule
// takes, as in "a whole number from 1 to 4".
type Option struct {
	Name, Help string
	Value      flag.Value
}

// Set changes the rule, or says what it takes.
func (o Option) Set(text string) error {
	if err := o.Value.Set(text); err != nil {
		return Unclear("%.40q is not a value for the house rule %s.", text, o.Name).Try("It takes %v.", err)
	}
	return nil
}

// IsSwitch reports whether the rule is only on or off.
func (o Option) IsSwitch() bool {
	_, ok := o.Value.(switchValue)
	return ok
}

// Between is a rule that takes a whole number from least to most.
func Between[N ~int](value *N, least, most N) flag.Value {
	return numberValue[N]{value: value, least: least, most: most}
}

// Limit is a rule that takes a positive number, or "none", which it holds as 0.
func Limit[N ~int](value *N) flag.Value {
	return numberValue[N]{value: value, least: 1, most: Billion - 1, optional: true}
}

type numberValue[N ~int] struct {
	value       *N
	least, most N
	optional    bool
}

func (v numberValue[N]) String() string {
	if v.optional && *v.value == 0 {
		return "none"
	}
	return strconv.Itoa(int(*v.value))
}

func (v numberValue[N]) Set(text string) error {
	if v.optional && Fold(text) == "none" {
		*v.value = 0
		return nil
	}
	n, err := ParseNumber(text)
	if err != nil || N(n) < v.least || N(n) > v.most {
		return fmt.Errorf("a whole number from %d to %d", v.least, v.most)
	}
	*v.value = N(n)
	return nil
}

// Switch is a rule that is on or off.
func Switch(value *bool) flag.Value { return switchValue{value} }

type switchValue struct{ value *bool }

func (v switchValue) String() string { return strconv.FormatBool(*v.value) }

func (v switchValue) Set(text string) error {
	on, err := strconv.ParseBool(Fold(text))
	if err != nil {
		return errors.New("true or false")
	}
	*v.value = on
	return nil
}

// OneOf is a rule that takes one of a few words.
func OneOf[S ~string](value *S, choices ...S) flag.Value { return choiceValue[S]{value, choices} }

type choiceValue[S ~string] struct {
	value   *S
	choices []S
}

func (v choiceValue[S]) String() string { return string(*v.value) }

func (v choiceValue[S]) Set(text string) error {
	choice := S(Fold(text))
	if !slices.Contains(v.choices, choice) {
		return errors.New(List(v.choices, "or"))
	}
	*v.value = choice
	return nil
}

// Titled is a rule that takes a name.
func Titled(value *Name) flag.Value { return nameValue{value} }

type nameValue struct{ value *Name }

func (v nameValue) String() string { return string(*v.value) }

func (v nameValue) Set(text string) error {
	if v.value.UnmarshalText([]byte(text)) != nil {
		return fmt.Errorf("a name of 1 to %d plain characters", MaxName)
	}
	return nil
}

// Overlay lays house rules over one another. The last wins.
func Overlay(layers ...HouseRules) HouseRules {
	rules := HouseRules{}
	for _, layer := range layers {
		maps.Copy(rules, layer)
	}
	return rules
}
