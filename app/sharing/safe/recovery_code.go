package safe

import (
	"os"
	"path/filepath"

	"foothold/app/storage/vault"
)

// A new recovery code is held until the user says that they have it. It is sealed
// under the key that it leads to, and is not in the records, so no backup carries it.

const heldCodePrefix = "recovery-code-"

var heldCodePlace = []byte("recovery code")

func (s *Safe) heldCodePath(key *vault.Key) string {
	return filepath.Join(s.config.Dir, heldCodePrefix+key.Ring.Fingerprint[:16])
}

// holdCode comes before the records are put under key, so that no crash falls between the two.
func (s *Safe) holdCode(key *vault.Key, code string) error {
	if code == "" {
		return nil
	}
	return writeFile(s.heldCodePath(key), key.Seal(heldCodePlace, []byte(code)))
}

// UnconfirmedCode returns the recovery code if the user has yet to say that they have it.
func (k *Keeper) UnconfirmedCode() string {
	key := k.Store.Key()
	if key == nil {
		return ""
	}
	sealed, _ := os.ReadFile(k.heldCodePath(key))
	code, _ := key.Unseal(heldCodePlace, sealed) // nothing, if there is no file
	return string(code)
}

// ConfirmCode notes that the user has the recovery code, which is never shown again.
func (s *Safe) ConfirmCode() error { return s.dropCodesExcept(nil) }

// dropCodesExcept spares the one that is held for key, which may be nil.
func (s *Safe) dropCodesExcept(key *vault.Key) error {
	for _, path := range matching(s.config.Dir, heldCodePrefix+"*") {
		if key != nil && path == s.heldCodePath(key) {
			continue
		}
		if err := os.Remove(path); err != nil {
			return err
		}
	}
	return nil
}
