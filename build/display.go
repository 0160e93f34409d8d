package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"runtime"
)

func hasDisplay(goos string, getenv func(string) string) bool {
	return goos == "darwin" || goos == "windows" || getenv("DISPLAY") != "" || getenv("WAYLAND_DISPLAY") != ""
}

// runOnVirtualDisplay runs cmd with an X server of its own, so that tests never
// type into the developer's desktop. Other systems have only the real display.
func runOnVirtualDisplay(cmd *exec.Cmd) error {
	if runtime.GOOS != "linux" {
		return cmd.Run()
	}
	// With -displayfd the server takes a free display and prints its number once it is ready.
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset")
	var complaints bytes.Buffer
	server.Stderr = &complaints
	ready, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		return fmt.Errorf("starting Xvfb: %w", err)
	}
	stop := func() {
		_ = server.Process.Signal(os.Interrupt) // fails only if it has ended already
		_ = server.Wait()
	}
	var number int
	if _, err := fmt.Fscanln(ready, &number); err != nil {
		stop()
		return fmt.Errorf("Xvfb did not start: %s", &complaints)
	}
	defer stop()
	return withEnv(cmd, fmt.Sprintf("DISPLAY=:%d", number), "WAYLAND_DISPLAY=", "GDK_BACKEND=x11", "NO_AT_BRIDGE=1").Run()
}
