package cli

import (
	"os"

	"golang.org/x/sys/windows"
)

var attachConsole = windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole")

// JoinConsole lets the commands print and ask. Windows gives a program with a
// window no console, even when it is started from one.
func JoinConsole() {
	const parentProcess = uintptr(^uint32(0))
	if joined, _, _ := attachConsole.Call(parentProcess); joined == 0 {
		return // the parent has none, or this is a console build
	}
	os.Stdin = unlessRedirected(os.Stdin, "CONIN$")
	os.Stdout = unlessRedirected(os.Stdout, "CONOUT$")
	os.Stderr = unlessRedirected(os.Stderr, "CONOUT$")
}

// unlessRedirected opens the console in place of stream. It does so even for
// an inherited console handle, which package os took for a plain file at start
// and would write to in the wrong encoding.
func unlessRedirected(stream *os.File, device string) *os.File {
	handle := windows.Handle(stream.Fd())
	kind, _ := windows.GetFileType(handle) // a missing handle is of unknown type
	var mode uint32
	if kind != windows.FILE_TYPE_UNKNOWN && windows.GetConsoleMode(handle, &mode) != nil {
		return stream
	}
	console, err := os.OpenFile(device, os.O_RDWR, 0)
	if err != nil {
		return stream
	}
	return console
}
