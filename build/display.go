package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
)

func hasDisplay(goos string, getenv func(string) string) bool {
	return goos == "darwin" || goos == "windows" || getenv("DISPLAY") != "" || getenv("WAYLAND_DISPLAY") != ""
}

// runOnVirtualDisplays runs cmd with X servers of its own, so that tests never type
// into the developer's desktop. FOOTHOLD_DISPLAYS lists them, and DISPLAY is the
// first. Other systems have only the real display.
func runOnVirtualDisplays(count int, cmd *exec.Cmd) error {
	if runtime.GOOS != "linux" {
		return cmd.Run()
	}
	var displays []string
	for range count {
		display, stop, err := startDisplay()
		if err != nil {
			return err
		}
		defer stop() //nolint:gocritic // each lasts as long as cmd
		displays = append(displays, display)
	}
	return withEnv(cmd, "DISPLAY="+displays[0], "FOOTHOLD_DISPLAYS="+strings.Join(displays, " "),
		"WAYLAND_DISPLAY=", "GDK_BACKEND=x11", "NO_AT_BRIDGE=1").Run()
}

func startDisplay() (display string, stop func(), err error) {
	// With -displayfd the server takes a free display and prints its number once it is ready.
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset")
	var complaints bytes.Buffer
	server.Stderr = &complaints
	ready, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		return "", nil, fmt.Errorf("starting Xvfb: %w", err)
	}
	stop = func() {
		_ = server.Process.Signal(os.Interrupt) // fails only if it has ended already
		_ = server.Wait()
	}
	var number int
	if _, err := fmt.Fscanln(ready, &number); err != nil {
		stop()
		return "", nil, fmt.Errorf("Xvfb did not start: %s", &complaints)
	}
	return fmt.Sprintf(":%d", number), stop, nil
}
