// Package archive is the file that backups and bundles share: three lines of
// header, and then a tar of items, compressed with Zstandard and, if there is a
// key, encrypted with age.
package archive

import (
	"archive/tar"
	"bufio"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/klauspost/compress/zstd"

	"foothold/app/storage/store"
	"foothold/app/storage/vault"
	"foothold/engine/base/fault"
)

const (
	firstLine = "foothold-backup %d\n"
	version   = 1

	// LargestItem bounds what is held in memory at once.
	LargestItem = 256 << 20
	// Real records shrink about tenfold.
	mostExpansion, leastAllowance = 200, 64 << 20
	window                        = 1 << 20
)

// Write writes items to w, encrypted unless key is nil.
func Write(w io.Writer, key *vault.Key, items store.Items) error {
	return Seal(w, key, func(w io.Writer) error {
		compressed, err := zstd.NewWriter(w, zstd.WithEncoderLevel(zstd.SpeedFastest),
			zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(window))
		if err != nil {
			return err
		}
		files := tar.NewWriter(compressed)
		for item, err := range items {
			if err == nil {
				err = files.WriteHeader(&tar.Header{Name: item.Name, Size: int64(len(item.Content)), Mode: 0o600})
			}
			if err == nil {
				_, err = files.Write(item.Content)
			}
			if err != nil {
				return err
			}
		}
		return errors.Join(files.Close(), compressed.Close())
	})
}

// Seal writes the header, and whatever write produces, encrypted unless key is nil.
func Seal(w io.Writer, key *vault.Key, write func(io.Writer) error) error {
	var ring *vault.Ring
	if key != nil {
		ring = &key.Ring
	}
	line, err := json.Marshal(ring)
	if err != nil {
		return err
	}
	if _, err := fmt.Fprintf(w, firstLine+"%s\n%x\n", version, line, sha256.Sum256(line)); err != nil {
		return err
	}
	encrypted, err := key.Encrypt(w)
	if err != nil {
		return err
	}
	if err := write(encrypted); err != nil {
		return err
	}
	return encrypted.Close()
}

// File is an archive that is open for reading, once.
type File struct {
	Ring *vault.Ring // nil if it is not encrypted

	file *os.File
	rest *bufio.Reader
	size int64
	read int64
}

// Open reads an archive's header.
func Open(path string) (*File, error) {
	info, err := os.Stat(path)
	if err == nil && !info.Mode().IsRegular() {
		return nil, fault.New(fault.Invalid, "%s is not a file.", path)
	}
	f := &File{}
	f.file, err = os.Open(path)
	if err != nil {
		return nil, fault.New(fault.NotFound, "The file cannot be read: %w.", err)
	}
	f.size, f.rest = info.Size(), bufio.NewReaderSize(counted{f}, 1<<16)
	if err := f.readHeader(); err != nil {
		return nil, errors.Join(err, f.Close())
	}
	return f, nil
}

type counted struct{ *File }

func (c counted) Read(p []byte) (int, error) {
	n, err := c.file.Read(p)
	c.read += int64(n)
	return n, err
}

// Close releases the file.
func (f *File) Close() error { return f.file.Close() }

// Share returns how much of the file has been read.
func (f *File) Share() float64 { return float64(f.read) / float64(f.size) }

func (f *File) readHeader() error {
	var lines [3]string
	for i := range lines {
		line, _ := f.rest.ReadSlice('\n') // one that is cut short or overlong fails below
		lines[i] = string(line)
	}
	var written int
	if _, err := fmt.Sscanf(lines[0], firstLine, &written); err != nil || written < 1 {
		return fault.New(fault.Invalid, "%s is not a Foothold backup or bundle, or its beginning is damaged.", f.file.Name())
	}
	if written > version {
		return fault.New(fault.TooNew, "%s is in format %d, from a newer Foothold; this one reads format %d. Update Foothold to open it.",
			f.file.Name(), written, version)
	}
	ring := []byte(lines[1][:max(len(lines[1])-1, 0)])
	if lines[2] != fmt.Sprintf("%x\n", sha256.Sum256(ring)) || json.Unmarshal(ring, &f.Ring) != nil {
		return f.Damaged(errors.New("its header does not match its checksum"))
	}
	return nil
}

// Damaged returns the error for a file that fails a check.
func (f *File) Damaged(cause error) error {
	if errors.Is(cause, io.ErrUnexpectedEOF) || errors.Is(cause, io.EOF) {
		cause = errors.New("it has been cut short")
	}
	return fault.New(fault.Damaged, "%s is damaged: %w.", f.file.Name(), cause)
}

// Unsealed returns what Seal was given.
func (f *File) Unsealed(key *vault.Key) (io.Reader, error) { return key.Decrypt(f.rest) }

// Items yields what Write was given. Only its end shows that all before was sound.
func (f *File) Items(key *vault.Key) store.Items {
	return func(yield func(store.Item, error) bool) {
		if err := f.each(key, func(item store.Item) bool { return yield(item, nil) }); err != nil {
			yield(store.Item{}, f.Damaged(err))
		}
	}
}

func (f *File) each(key *vault.Key, visit func(store.Item) bool) error {
	compressed, err := f.Unsealed(key)
	if err != nil {
		return err
	}
	plain, err := zstd.NewReader(compressed, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(window))
	if err != nil {
		return err
	}
	defer plain.Close()
	errHuge := errors.New("it unpacks to far more than any records could")
	allowed := &io.LimitedReader{R: plain, N: leastAllowance + mostExpansion*f.size}
	files := tar.NewReader(allowed)
	for count := 0; ; count++ {
		header, err := files.Next()
		switch {
		case allowed.N == 0:
			return errHuge
		case errors.Is(err, io.EOF) && count > 0:
			_, err = io.Copy(io.Discard, allowed)
			if allowed.N == 0 { // the checksum comes last
				return errHuge
			}
			return err
		case err != nil:
			return err
		case header.Typeflag != tar.TypeReg || len(header.PAXRecords) > 1 || !fs.ValidPath(header.Name) || !filepath.IsLocal(header.Name):
			return fmt.Errorf("it holds %q, which is a link or leads outside its folder", header.Name)
		case header.Size > min(LargestItem, allowed.N):
			return errHuge
		}
		item := store.Item{Name: header.Name, Content: make([]byte, header.Size)}
		if _, err := io.ReadFull(files, item.Content); err != nil {
			return err
		}
		if !visit(item) {
			return nil
		}
	}
}
