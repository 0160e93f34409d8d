package exchange

import (
	"io"
	"path/filepath"

	"foothold/engine/fault"
)

const maxModelBytes = 256 << 20

// ReadModel returns the bytes of a trained model's file.
func ReadModel(path string) ([]byte, error) {
	file, size, err := open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	if size > maxModelBytes {
		return nil, fault.New(fault.Invalid, "%s is larger than 256 MB, the most that a model can be.", filepath.Base(path))
	}
	data, err := io.ReadAll(io.LimitReader(file, maxModelBytes))
	if err != nil {
		return nil, unreadable(path, err)
	}
	return data, nil
}
