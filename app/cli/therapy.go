package cli

// therapyCommands are the commands about therapy programs.
type therapyCommands struct{}
