package cli

type misconceptionCommands struct{}
