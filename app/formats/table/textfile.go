package table

import (
	"errors"
	"io"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"foothold/engine/base/fault"
)

// asText obeys a byte-order mark, and fails with encoding.ErrInvalidUTF8 on
// anything else that is not UTF-8.
func asText(file io.Reader) io.Reader {
	return transform.NewReader(file, transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator))
}

var lineFeeds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// ReadText returns a text file that is not a table, with its lines ending in line feeds.
func ReadText(path string) (string, error) {
	file, err := open(path, 16<<20, "a text file")
	if err != nil {
		return "", err
	}
	defer file.Close()
	data, err := io.ReadAll(asText(file))
	text := lineFeeds.Replace(string(data))
	switch {
	case errors.Is(err, encoding.ErrInvalidUTF8):
		return "", fault.New(fault.Invalid, "%s is not UTF-8 text at line %d; save it again as UTF-8.",
			filepath.Base(path), strings.Count(text, "\n")+1)
	case err != nil:
		return "", unreadable(path, err)
	}
	return text, nil
}
