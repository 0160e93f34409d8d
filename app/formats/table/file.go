package table

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"foothold/engine/base/fault"
)

// byteSize is a limit, in whole megabytes or gigabytes.
type byteSize int64

func (s byteSize) String() string {
	if s >= 1<<30 {
		return fmt.Sprintf("%d GB", s>>30)
	}
	return fmt.Sprintf("%d MB", s>>20)
}

// input is a file that the user named, which can be read more than once.
type input struct {
	*io.SectionReader
	io.Closer
}

// open refuses a file that is larger than most. what is its kind, such as "a table".
func open(path string, most byteSize, what string) (*input, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, unreadable(path, err)
	}
	if info.IsDir() {
		return nil, fault.New(fault.Invalid, "%s is a folder; choose a file in it.", path)
	}
	file, err := os.Open(filepath.Clean(path))
	if err != nil {
		return nil, unreadable(path, err)
	}
	content := io.NewSectionReader(file, 0, info.Size())
	if !info.Mode().IsRegular() { // a pipe
		var data []byte
		data, err = io.ReadAll(io.LimitReader(file, int64(most)+1))
		if err != nil {
			return nil, errors.Join(unreadable(path, err), file.Close())
		}
		content = io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data)))
	}
	if content.Size() > int64(most) {
		_ = file.Close()
		return nil, fault.New(fault.Invalid, "%s is larger than %s, the most that %s can be.", filepath.Base(path), most, what)
	}
	return &input{content, file}, nil
}

func (in *input) fromStart() io.Reader { return io.NewSectionReader(in, 0, in.Size()) }

func unreadable(path string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return fault.New(fault.NotFound, "There is no file %s.", path)
	}
	return fault.New(fault.Invalid, "%s cannot be read: %w.", path, fault.WithoutPath(err))
}

// ReadModel returns the bytes of a trained model's file.
func ReadModel(path string) ([]byte, error) {
	file, err := open(path, 256<<20, "a model")
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data := make([]byte, file.Size())
	if _, err := io.ReadFull(file, data); err != nil {
		return nil, unreadable(path, err)
	}
	return data, nil
}
