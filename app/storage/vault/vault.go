// Package vault holds the key to protected records, and the two ways to it: a
// passphrase and a recovery code. Keys are wrapped and files encrypted with age;
// stored values are sealed with XChaCha20-Poly1305.
package vault

import (
	"bytes"
	"crypto/cipher"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"strings"

	"filippo.io/age"
	"golang.org/x/crypto/chacha20poly1305"
)

// Key opens one set of records. A nil Key stands for none: it leaves data as it is.
type Key struct {
	Ring     Ring
	identity *age.HybridIdentity
	recovery string // the recipient that the recovery code stands for, if there is one
	values   cipher.AEAD
}

// Throwaway returns a key that no passphrase leads to, for scratch files.
func Throwaway() (*Key, error) {
	identity, err := age.GenerateHybridIdentity()
	if err != nil {
		return nil, err
	}
	return ParseKey(identity.String())
}

// Secret is the key as text. It leaves out the Ring.
func (k *Key) Secret() string { return k.identity.String() + " " + k.recovery }

// ParseKey reads a Secret.
func ParseKey(secret string) (*Key, error) {
	text, recovery, _ := strings.Cut(secret, " ")
	identity, err := age.ParseHybridIdentity(text)
	if err != nil {
		return nil, err
	}
	derived, err := hkdf.Key(sha256.New, []byte(text), nil, "foothold stored values", chacha20poly1305.KeySize)
	if err != nil {
		return nil, err
	}
	values, err := chacha20poly1305.NewX(derived)
	fingerprint := sha256.Sum256([]byte(identity.Recipient().String()))
	return &Key{Ring{Fingerprint: hex.EncodeToString(fingerprint[:])}, identity, recovery, values}, err
}

// Fits reports whether ring leads to k.
func (k *Key) Fits(ring Ring) bool { return k != nil && k.Ring.Fingerprint == ring.Fingerprint }

// Seal encrypts a value, and binds it to the place where it is stored.
func (k *Key) Seal(place, value []byte) []byte {
	if k == nil {
		return value
	}
	nonce := make([]byte, k.values.NonceSize(), k.values.NonceSize()+len(value)+k.values.Overhead())
	_, _ = rand.Read(nonce) // it never fails
	return k.values.Seal(nonce, nonce, value, place)
}

// Unseal is the reverse of Seal.
func (k *Key) Unseal(place, sealed []byte) ([]byte, error) {
	if k == nil {
		return sealed, nil
	}
	if size := k.values.NonceSize(); len(sealed) >= size {
		if value, err := k.values.Open(nil, sealed[:size], sealed[size:], place); err == nil {
			return value, nil
		}
	}
	return nil, errors.New("a stored value has been altered since it was encrypted")
}

// Encrypt returns a writer of an age stream. Closing it leaves w open.
func (k *Key) Encrypt(w io.Writer) (io.WriteCloser, error) {
	if k == nil {
		return unclosed{w}, nil
	}
	return age.Encrypt(w, k.identity.Recipient())
}

// Decrypt is the reverse of Encrypt.
func (k *Key) Decrypt(r io.Reader) (io.Reader, error) {
	if k == nil {
		return r, nil
	}
	return age.Decrypt(r, k.identity)
}

type unclosed struct{ io.Writer }

func (unclosed) Close() error { return nil }

func wrap(secret string, to age.Recipient) ([]byte, error) {
	var wrapped bytes.Buffer
	w, err := age.Encrypt(&wrapped, to)
	if err != nil {
		return nil, err
	}
	_, err = io.WriteString(w, secret)
	err = errors.Join(err, w.Close())
	return wrapped.Bytes(), err
}

func unwrap(wrapped []byte, with age.Identity) (string, error) {
	r, err := age.Decrypt(bytes.NewReader(wrapped), with)
	if err != nil {
		return "", err
	}
	secret, err := io.ReadAll(r)
	return string(secret), err
}
