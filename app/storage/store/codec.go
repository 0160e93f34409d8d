package store

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"math"

	"github.com/fxamacker/cbor/v2"
	bolt "go.etcd.io/bbolt"

	"foothold/app/storage/vault"
)

// bucket is one table of the file. Its name is a single byte.
type bucket byte

const (
	metaBucket     bucket = iota + 1
	headBucket            // slot → head
	snapshotBucket        // slot → learner.State
	logBucket             // slot, page → entries
	estimateBucket        // slot, page → estimates
	versionBucket         // hash → course.Source
	mediaBucket           // name made of the hash → a picture or sound
	keptBucket            // name → a value of the whole practice
)

func buckets() []bucket {
	return []bucket{metaBucket, headBucket, snapshotBucket, logBucket, estimateBucket, versionBucket, mediaBucket, keptBucket}
}

func formatKey() []byte  { return []byte{1} }
func stagingKey() []byte { return []byte{2} }
func ringKey() []byte    { return []byte{3} }

func slotKey(slot uint64) []byte { return binary.BigEndian.AppendUint64(make([]byte, 0, 16), slot) }

func pageKey(slot, page uint64) []byte { return binary.BigEndian.AppendUint64(slotKey(slot), page) }

var (
	errMissing  = errors.New("a stored value is missing")
	errChecksum = errors.New("a stored value does not match its checksum")

	castagnoli = crc32.MakeTable(crc32.Castagnoli)
	// Whatever was written must read back: no size limits, and text as it came.
	decoder, _ = cbor.DecOptions{
		MaxArrayElements: math.MaxInt32, MaxMapPairs: math.MaxInt32, UTF8: cbor.UTF8DecodeInvalid,
	}.DecMode()
)

func (b bucket) name() []byte { return []byte{byte(b)} }

func (b bucket) in(tx *bolt.Tx) *bolt.Bucket { return tx.Bucket(b.name()) }

// checksum covers where a value belongs too, so one in the wrong place fails.
func (b bucket) checksum(key, payload []byte) uint32 {
	return crc32.Update(crc32.Update(uint32(b), castagnoli, key), castagnoli, payload)
}

// verified strips a stored value's checksum. It needs no key.
func (b bucket) verified(key, sealed []byte) ([]byte, error) {
	if sealed == nil {
		return nil, errMissing
	}
	end := len(sealed) - crc32.Size
	if end < 0 || binary.BigEndian.Uint32(sealed[end:]) != b.checksum(key, sealed[:end]) {
		return nil, errChecksum
	}
	return sealed[:end], nil
}

// codec is the one way between values and stored bytes: CBOR, then encryption if
// the records are protected, then a checksum.
type codec struct{ key *vault.Key }

// keyFor leaves the meta bucket readable, since it says how to read the rest.
func (c codec) keyFor(b bucket) *vault.Key {
	if b == metaBucket {
		return nil
	}
	return c.key
}

func (c codec) seal(b bucket, key, payload []byte) []byte {
	payload = c.keyFor(b).Seal(append(b.name(), key...), payload)
	return binary.BigEndian.AppendUint32(payload, b.checksum(key, payload))
}

func (c codec) unseal(b bucket, key, sealed []byte) ([]byte, error) {
	payload, err := b.verified(key, sealed)
	if err != nil {
		return nil, err
	}
	return c.keyFor(b).Unseal(append(b.name(), key...), payload)
}

func (c codec) encode(b bucket, key []byte, value any) ([]byte, error) {
	payload, err := cbor.Marshal(value)
	return c.seal(b, key, payload), err
}

func (c codec) decode(b bucket, key, sealed []byte, value any) error {
	payload, err := c.unseal(b, key, sealed)
	if err != nil {
		return err
	}
	return decoder.Unmarshal(payload, value)
}

func (c codec) get(tx *bolt.Tx, b bucket, key []byte, value any) error {
	return c.decode(b, key, b.in(tx).Get(key), value)
}

func (c codec) put(tx *bolt.Tx, b bucket, key []byte, value any) error {
	sealed, err := c.encode(b, key, value)
	if err != nil {
		return err
	}
	return b.in(tx).Put(key, sealed)
}
