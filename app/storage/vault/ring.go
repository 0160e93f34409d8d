package vault

import (
	"crypto/rand"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"filippo.io/age"
	"golang.org/x/text/unicode/norm"

	"foothold/engine/base/fault"
)

const (
	shortestPassphrase = 8
	mostWork           = 19 // a file could ask for gigabytes
	// codeWork is slight, since a recovery code is 120 random bits.
	codeWork   = 10
	codeLength = 24
)

// Work is log2 of scrypt's cost for a new passphrase: 128 MB, and well under a
// second. Only tests change it.
var Work = 17

// Ring is a key, locked up. It is stored beside what the key protects.
type Ring struct {
	Fingerprint  string `json:"fingerprint"   cbor:"1,keyasint"` // tells one key from another
	ByPassphrase []byte `json:"by_passphrase" cbor:"2,keyasint"`
	// The code opens RecoveryKey, and that opens ByRecoveryKey. So a new key can
	// be put within reach of a code that is lying in a drawer.
	RecoveryKey   []byte `json:"recovery_key,omitempty"    cbor:"3,keyasint,omitempty"`
	ByRecoveryKey []byte `json:"by_recovery_key,omitempty" cbor:"4,keyasint,omitempty"`
}

// New returns a fresh key under a passphrase, with no recovery code.
func New(passphrase string) (*Key, error) { return fresh(passphrase, "", nil) }

// Successor returns a fresh key under a passphrase. It keeps k's recovery code,
// unless k has none or a new one is wanted: then it returns the new code.
func (k *Key) Successor(passphrase string, newCode bool) (next *Key, code string, err error) {
	if k != nil && k.recovery != "" && !newCode {
		next, err = fresh(passphrase, k.recovery, k.Ring.RecoveryKey)
		return next, "", err
	}
	code = rand.Text()[:codeLength]
	identity, err := age.GenerateHybridIdentity()
	if err != nil {
		return nil, "", err
	}
	locked, err := wrapUnder(code, codeWork, identity.String())
	if err != nil {
		return nil, "", err
	}
	next, err = fresh(passphrase, identity.Recipient().String(), locked)
	return next, inGroups(code), err
}

// CheckPassphrase says why a new passphrase will not do, if it will not.
func CheckPassphrase(passphrase string) error {
	if utf8.RuneCountInString(strings.TrimSpace(passphrase)) < shortestPassphrase {
		return fault.New(fault.Invalid, "A passphrase needs at least %d characters. A few unrelated words are best.", shortestPassphrase)
	}
	return nil
}

func fresh(passphrase, recovery string, recoveryKey []byte) (*Key, error) {
	if err := CheckPassphrase(passphrase); err != nil {
		return nil, err
	}
	k, err := Throwaway()
	if err != nil {
		return nil, err
	}
	k.recovery, k.Ring.RecoveryKey = recovery, recoveryKey
	k.Ring.ByPassphrase, err = wrapUnder(norm.NFKC.String(passphrase), Work, k.Secret())
	if err != nil || recovery == "" {
		return k, err
	}
	recipient, err := age.ParseHybridRecipient(recovery)
	if err == nil {
		k.Ring.ByRecoveryKey, err = wrap(k.Secret(), recipient)
	}
	return k, err
}

// Unlock returns the key, given its passphrase or its recovery code, and says which that was.
func (r Ring) Unlock(given string) (key *Key, byCode bool, err error) {
	if given == "" {
		return nil, false, fault.New(fault.Protected, "Give the passphrase or the recovery code.")
	}
	secret, err := r.byCode(given)
	byCode = err == nil
	if !byCode {
		secret, err = unwrapUnder(norm.NFKC.String(given), r.ByPassphrase)
	}
	if _, wrong := errors.AsType[*age.NoIdentityMatchError](err); wrong {
		return nil, false, fault.New(fault.Protected, "That is neither the passphrase nor the recovery code.")
	}
	if err == nil {
		key, err = ParseKey(secret)
	}
	if err != nil || !key.Fits(r) {
		return nil, false, fault.New(fault.Damaged, "The stored key is damaged, so the passphrase cannot open it.")
	}
	key.Ring = r
	return key, byCode, nil
}

// HasCode reports whether a recovery code leads to the key.
func (r Ring) HasCode() bool { return len(r.RecoveryKey) > 0 }

// asWritten undoes what copying a code by hand does to it. Its alphabet has no 0, 1 or 8.
var asWritten = strings.NewReplacer("-", "", " ", "", "\n", "", "0", "O", "1", "I", "8", "B")

func (r Ring) byCode(code string) (string, error) {
	text, err := unwrapUnder(asWritten.Replace(strings.ToUpper(code)), r.RecoveryKey)
	if err != nil {
		return "", err
	}
	identity, err := age.ParseHybridIdentity(text)
	if err != nil {
		return "", err
	}
	return unwrap(r.ByRecoveryKey, identity)
}

func inGroups(code string) string {
	var groups []string
	for group := range slices.Chunk([]byte(code), 4) {
		groups = append(groups, string(group))
	}
	return strings.Join(groups, "-")
}

func wrapUnder(passphrase string, work int, secret string) ([]byte, error) {
	recipient, err := age.NewScryptRecipient(passphrase)
	if err != nil {
		return nil, err
	}
	recipient.SetWorkFactor(work)
	return wrap(secret, recipient)
}

func unwrapUnder(passphrase string, wrapped []byte) (string, error) {
	identity, err := age.NewScryptIdentity(passphrase)
	if err != nil {
		return "", err
	}
	identity.SetMaxWorkFactor(mostWork)
	return unwrap(wrapped, identity)
}
