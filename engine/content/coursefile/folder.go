package coursefile

import (
	"errors"
	"io"
	"io/fs"
	"path"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var (
	errTooLarge = errors.New("file too large")
	errTooMuch  = errors.New("course too large")
	errNotFile  = errors.New("not a file")
	errLink     = errors.New("link leaves the folder")
)

// encodingError is the first line of a file that is not UTF-8 text.
type encodingError struct{ line int }

func (encodingError) Error() string { return "not UTF-8" }

// folder is where a course's files are, by slash-separated path.
type folder interface {
	content(name string) (string, error)
	find(media string) error
}

// liveFolder is the folder in which an author works.
type liveFolder struct {
	fsys fs.FS
	dir  string
}

func (f liveFolder) content(name string) (string, error) {
	info, err := f.stat(name)
	if err != nil {
		return "", err
	}
	if info.Size() > maxFileBytes {
		return "", errTooLarge
	}
	file, err := f.fsys.Open(path.Join(f.dir, name))
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	content, err := io.ReadAll(io.LimitReader(file, maxFileBytes+1))
	return string(content), err
}

func (f liveFolder) find(media string) error {
	_, err := f.stat(media)
	return err
}

func (f liveFolder) stat(name string) (fs.FileInfo, error) {
	info, err := fs.Stat(f.fsys, path.Join(f.dir, name))
	switch {
	case err == nil && !info.Mode().IsRegular(): // opening a pipe would wait for ever
		return nil, errNotFile
	case err == nil || errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrPermission):
		return info, err
	case f.hasLink(name): // os.Root does not export the error that it gives
		return nil, errLink
	default: // a name too long to exist, say
		return nil, fs.ErrNotExist
	}
}

func (f liveFolder) hasLink(name string) bool {
	walked := f.dir
	for step := range strings.SplitSeq(name, "/") {
		walked = path.Join(walked, step)
		info, err := fs.Lstat(f.fsys, walked)
		if err != nil {
			return false
		}
		if info.Mode()&fs.ModeSymlink != 0 {
			return true
		}
	}
	return false
}

// keptFolder is the text of a kept version, which has no media.
type keptFolder map[string]string

func (f keptFolder) content(name string) (string, error) {
	content, ok := f[name]
	if !ok {
		return "", fs.ErrNotExist
	}
	return content, nil
}

func (keptFolder) find(string) error { return nil }

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// load returns a file as UTF-8 with plain line ends, and keeps it in the Source.
// With an encodingError it returns the text too.
func (r *reader) load(name string) (string, error) {
	if text, ok := r.source.Files[name]; ok {
		return text, nil
	}
	if r.spent > maxTotalBytes {
		return "", errTooMuch
	}
	content, err := r.folder.content(name)
	if err != nil {
		return "", err
	}
	if len(content) > maxFileBytes {
		return "", errTooLarge
	}
	r.spent += len(content)
	if r.spent > maxTotalBytes {
		return "", errTooMuch
	}
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), content)
	if err != nil {
		return "", encodingError{line: 1}
	}
	text = strings.TrimLeft(text, "\ufeff")
	if strings.Contains(text, "\r") {
		text = lineEnds.Replace(text)
	}
	if err := checkEncoding(text); err != nil {
		return text, err
	}
	if len(text) > maxFileBytes { // UTF-16 can grow, and Restore must accept what is kept
		return "", errTooLarge
	}
	r.source.Files[name] = text
	return text, nil
}

func checkEncoding(text string) error {
	number := 0
	for line := range strings.Lines(text) {
		number++
		if !utf8.ValidString(line) || strings.Contains(line, "\x00") {
			return encodingError{line: number}
		}
	}
	return nil
}

// refuse explains why the file that is named at a spot cannot be used.
func (r *reader) refuse(at spot, name string, err error) {
	if encoding, ok := errors.AsType[encodingError](err); ok {
		r.top(name).onLine(encoding.line).errorf("This line is not UTF-8 text. Save the file again as plain text, with the encoding UTF-8.")
		return
	}
	at.errorf("%s %s", quote(name), obstacle(err))
}

// obstacle completes a sentence about a file that cannot be used.
func obstacle(err error) string {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "is missing. Put the file there, or correct its name."
	case errors.Is(err, fs.ErrPermission):
		return "cannot be opened, because you lack permission. Allow yourself to read it."
	case errors.Is(err, errTooLarge):
		return "is larger than the limit of 16 MB a file. Split it into smaller files."
	case errors.Is(err, errTooMuch):
		return "takes the text past the limit of 64 MB for one course or academy. Split it into separate courses."
	case errors.Is(err, errNotFile):
		return "is not a file. Correct the name."
	case errors.Is(err, errLink):
		return "goes through a link that leaves the course's folder. Copy the file itself into the folder."
	default:
		return "cannot be read (" + err.Error() + "). Check that it opens in another program."
	}
}

// within returns the path, within the Source, of a file that is named at a spot.
// It reports an error, and is false, if that is outside the folder.
func (s spot) within(typed string) (string, bool) {
	if len(typed) > maxPathBytes {
		s.errorf("%s is past the limit of 1,000 bytes for a path. Give the file and its folders shorter names.", quote(typed))
		return "", false
	}
	slashed := strings.ReplaceAll(typed, `\`, "/")
	name := path.Join(path.Dir(s.file), slashed)
	if path.IsAbs(slashed) || scheme(slashed) != "" || name == ".." || strings.HasPrefix(name, "../") {
		s.errorf("%s is outside the course's folder. Copy the file into the folder, and give its path from there.", quote(typed))
		return "", false
	}
	return name, true
}
