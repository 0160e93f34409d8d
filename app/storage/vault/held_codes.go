package vault

import (
	"os"
	"path/filepath"

	"foothold/app/storage/disk"
)

// HeldCodes keeps a new recovery code in a folder until the user says that they have it. It is
// sealed under the key that it leads to, and is not in the records, so no backup carries it.
type HeldCodes struct{ Dir string }

const heldCodePrefix = "recovery-code-"

var heldCodePlace = []byte("recovery code")

func (h HeldCodes) path(key *Key) string {
	return filepath.Join(h.Dir, heldCodePrefix+key.Ring.Fingerprint[:16])
}

// Hold comes before the records are put under key, so that no crash falls between the two.
func (h HeldCodes) Hold(key *Key, code string) error {
	if code == "" {
		return nil
	}
	return disk.SaveBytes(h.path(key), key.Seal(heldCodePlace, []byte(code)))
}

// For returns the code that is held for key, if any. key may be nil.
func (h HeldCodes) For(key *Key) string {
	if key == nil {
		return ""
	}
	sealed, _ := os.ReadFile(h.path(key))
	code, _ := key.Unseal(heldCodePlace, sealed) // nothing, if there is no file
	return string(code)
}

// DropExcept spares the one that is held for key, which may be nil.
func (h HeldCodes) DropExcept(key *Key) error {
	for _, path := range disk.Matching(h.Dir, heldCodePrefix+"*") {
		if key != nil && path == h.path(key) {
			continue
		}
		if err := os.Remove(path); err != nil {
			return err
		}
	}
	return nil
}
