//go:build !linux || !(dev || production) || bindings

package desktop

func settleWebView(string) {}

func keepOutOfRecentFiles(string) {}
