package store

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/fnv"
	"io"
	"os"
	"slices"

	"github.com/natefinch/atomic"
	bolt "go.etcd.io/bbolt"

	"foothold/engine/base/fault"
)

// bbolt starts its file with two meta pages, written in turn. If the newer fails
// its checksum, bbolt falls back on the older without a word, and the next write
// destroys the evidence. This is their layout, which its API does not show.
const (
	metaOffset = 16
	metaLength = 56 // followed by its FNV-1a checksum
)

var errLostCommit = errors.New("one of its two tables of contents is unreadable, so the very last change may be missing")

// readMetaPages returns the start of the file, or nothing if it cannot be read.
func (s *Store) readMetaPages() []byte {
	file, err := os.Open(s.path)
	if err != nil {
		return nil
	}
	defer file.Close()
	pages := make([]byte, 2*s.db.Info().PageSize)
	if _, err := io.ReadFull(file, pages); err != nil {
		return nil
	}
	return pages
}

func (s *Store) hasBothMetaPages() bool {
	for page := range slices.Chunk(s.readMetaPages(), s.db.Info().PageSize) {
		sum := fnv.New64a()
		_, _ = sum.Write(page[metaOffset:][:metaLength])
		if sum.Sum64() != binary.NativeEndian.Uint64(page[metaOffset+metaLength:]) {
			return false
		}
	}
	return true
}

// noticeLostCommit refuses the file once, having set a copy aside. After that it
// opens as it stood one change earlier.
func (s *Store) noticeLostCommit() error {
	if s.hasBothMetaPages() {
		return nil
	}
	sum := sha256.Sum256(s.readMetaPages())
	aside := fmt.Sprintf("%s.damaged-%x", s.path, sum[:4])
	if _, err := os.Stat(aside); err == nil {
		// Any commit replaces the unreadable page. Until then a check would advise going back to a backup.
		return s.update(func(*bolt.Tx) error { return nil })
	}
	file, err := os.Open(s.path)
	if err == nil {
		defer file.Close()
		err = atomic.WriteFile(aside, file)
	}
	if err != nil {
		return damaged(s.path, errLostCommit)
	}
	return fault.New(fault.Damaged,
		"The records at %s are damaged: %w. A copy is now at %s. Open them again to carry on, and check the latest session.",
		s.path, errLostCommit, aside)
}
