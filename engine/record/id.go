package record

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"math/rand/v2"
	"slices"

	"github.com/oklog/ulid/v2"
)

// ID names a learner, session or entry on every laptop. It is written as a ULID.
type ID [16]byte

// ParseID reads an id as String writes it.
func ParseID(text string) (ID, error) {
	id, err := ulid.ParseStrict(text)
	return ID(id), err
}

// Derive returns the id that parts always have under parent, so that doing the
// same thing twice, here or on another laptop, makes the same entry.
func Derive(parent ID, parts ...string) ID {
	var space [256]byte
	text := append(space[:0], parent[:]...)
	for _, part := range parts {
		text = append(binary.AppendUvarint(text, uint64(len(part))), part...)
	}
	sum := sha256.Sum256(text)
	return ID(sum[:16])
}

// Rand returns dice that always fall the same way for one id.
func (id ID) Rand() *rand.Rand { return rand.New(rand.NewChaCha8([32]byte(slices.Repeat(id[:], 2)))) }

// IsZero reports whether id names nothing.
func (id ID) IsZero() bool { return id == ID{} }

// Compare orders ids by their bytes.
func (id ID) Compare(other ID) int { return bytes.Compare(id[:], other[:]) }

func (id ID) String() string { return ulid.ULID(id).String() }

// MarshalText implements encoding.TextMarshaler.
func (id ID) MarshalText() ([]byte, error) { return ulid.ULID(id).MarshalText() }

// UnmarshalText implements encoding.TextUnmarshaler.
func (id *ID) UnmarshalText(text []byte) (err error) {
	*id, err = ParseID(string(text))
	return err
}
