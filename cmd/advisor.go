package cmd

type glance struct{}
