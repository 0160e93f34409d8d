package cli

type paperCommands struct{}
