package exchange

import (
	"bytes"
	"io"
	"path/filepath"

	"golang.org/x/text/transform"

	"foothold/engine/fault"
)

const maxTextBytes = 16 << 20

// ReadText returns a text file that is not a table, with its lines ending in line feeds.
func ReadText(path string) (string, error) {
	file, _, err := open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, maxTextBytes+1))
	switch {
	case err != nil:
		return "", unreadable(path, err)
	case len(data) > maxTextBytes:
		return "", fault.New(fault.Invalid, "%s is larger than 16 MB, the most that can be read; split it.", filepath.Base(path))
	}
	text, _, err := transform.Bytes(toUTF8(), data)
	if text = withLineFeeds(text); err != nil {
		return "", fault.New(fault.Invalid, "%s is not UTF-8 text at line %d; save it again as UTF-8.", filepath.Base(path), bytes.Count(text, []byte("\n"))+1)
	}
	return string(text), nil
}
