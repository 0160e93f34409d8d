// Package modelfile is the file format of trained models: a line that names the
// contents and their version, the contents as CBOR, and a SHA-256 of both.
package modelfile

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"math"
	"strconv"

	"github.com/fxamacker/cbor/v2"

	"foothold/engine/base/fault"
)

// Format is one kind of file.
type Format struct {
	Name    string // as people would say it, such as "prediction model"
	Version int
}

var (
	// Sorted maps make equal models equal files.
	encoder, _ = cbor.EncOptions{Sort: cbor.SortCoreDeterministic}.EncMode()
	decoder, _ = cbor.DecOptions{
		MaxArrayElements: math.MaxInt32, MaxMapPairs: math.MaxInt32, UTF8: cbor.UTF8DecodeInvalid,
	}.DecMode()
)

// opening returns the bytes with which every file of this kind starts.
func (f Format) opening() []byte { return []byte("Foothold " + f.Name + " ") }

// Encode returns the file that holds value.
func (f Format) Encode(value any) ([]byte, error) {
	body, err := encoder.Marshal(value)
	if err != nil {
		return nil, err
	}
	file := append(fmt.Appendf(f.opening(), "%d\n", f.Version), body...)
	sum := sha256.Sum256(file)
	return append(file, sum[:]...), nil
}

// Decode reads what Encode wrote.
func (f Format) Decode(file []byte, value any) error {
	if !bytes.HasPrefix(file, f.opening()) {
		return fault.New(fault.Invalid, "This is not a Foothold %s.", f.Name)
	}
	end := len(file) - sha256.Size
	if end < len(f.opening()) || sha256.Sum256(file[:end]) != [sha256.Size]byte(file[end:]) {
		return f.Damaged("it does not match its checksum")
	}
	version, body, _ := bytes.Cut(file[len(f.opening()):end], []byte("\n"))
	if string(version) != strconv.Itoa(f.Version) {
		return fault.New(fault.TooNew, "This %s was written by another release of Foothold; train it again with this one.", f.Name)
	}
	if err := decoder.Unmarshal(body, value); err != nil {
		return f.Damaged(err.Error())
	}
	return nil
}

// Damaged returns the error for a file that cannot be used, for the given reason.
func (f Format) Damaged(reason string) error {
	return fault.New(fault.Damaged, "The %s is damaged (%s); train it again.", f.Name, reason)
}
