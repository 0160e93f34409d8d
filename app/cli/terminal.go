package cli

import (
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// progressBar shows the share that is done, on a terminal only. done clears it away.
func (s *session) progressBar(title string) (progress func(share float64), done func()) {
	if !isTerminal(s.Stderr) {
		return nil, func() {}
	}
	const steps = 1000
	bar := progressbar.NewOptions(steps,
		progressbar.OptionSetWriter(s.Stderr),
		progressbar.OptionSetDescription(title),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)
	return func(share float64) { _ = bar.Set(int(share * steps)) }, func() { _ = bar.Finish() }
}
