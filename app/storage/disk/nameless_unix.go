//go:build unix

package disk

import "os"

// Nameless returns a file on dir's disk that goes when it is closed, or when the program is killed.
func Nameless(dir string) (*os.File, error) {
	file, err := os.CreateTemp(dir, draftPrefix+"*")
	if err != nil {
		return nil, err
	}
	if err := os.Remove(file.Name()); err != nil {
		_ = file.Close()
		return nil, err
	}
	return file, nil
}
