//go:build !windows

package cli

// JoinConsole has work to do only on Windows.
func JoinConsole() {}
