package store

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"math"

	"github.com/fxamacker/cbor/v2"
	bolt "go.etcd.io/bbolt"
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
func latestKey() []byte  { return []byte{3} }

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

func (b bucket) encode(key []byte, value any) ([]byte, error) {
	payload, err := cbor.Marshal(value)
	return binary.BigEndian.AppendUint32(payload, b.checksum(key, payload)), err
}

func (b bucket) decode(key, sealed []byte, value any) error {
	payload, err := b.unseal(key, sealed)
	if err != nil {
		return err
	}
	return decoder.Unmarshal(payload, value)
}

func (b bucket) unseal(key, sealed []byte) ([]byte, error) {
	if sealed == nil {
		return nil, errMissing
	}
	end := len(sealed) - crc32.Size
	if end < 0 || binary.BigEndian.Uint32(sealed[end:]) != b.checksum(key, sealed[:end]) {
		return nil, errChecksum
	}
	return sealed[:end], nil
}

func (b bucket) get(tx *bolt.Tx, key []byte, value any) error {
	return b.decode(key, b.in(tx).Get(key), value)
}

func (b bucket) put(tx *bolt.Tx, key []byte, value any) error {
	sealed, err := b.encode(key, value)
	if err != nil {
		return err
	}
	return b.in(tx).Put(key, sealed)
}
