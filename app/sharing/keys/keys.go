// Package keys keeps the records from strangers: their passphrase, their recovery
// code, and the lock on an idle window.
package keys

import (
	"cmp"

	"foothold/app/sharing/backup"
	"foothold/app/storage/settings"
	"foothold/app/storage/store"
	"foothold/app/storage/vault"
	"foothold/engine/base/fault"
)

// Keys is the passphrase and recovery code of open records.
type Keys struct {
	Store   *store.Store
	Cache   *vault.KeyCache
	Choices Choices
	Sweeper backup.Sweeper
}

// Protection says what putting the records under a passphrase did.
type Protection struct {
	Learners int `json:"learners"`
	Trials   int `json:"trials"`
	// RecoveryCode is empty if the one from before still holds, and has been confirmed.
	RecoveryCode string `json:"recovery_code"`
	backup.Swept
}

// ProtectionStatus is how the records are protected.
type ProtectionStatus struct {
	Protected bool `json:"protected"`
	// Undecided is set until the user has either chosen a passphrase or gone without.
	Undecided   bool `json:"undecided"`
	Recovered   bool `json:"recovered"`
	LockMinutes int  `json:"lockMinutes"`
	// CodeUnconfirmed is set until the user says that they have the recovery code.
	CodeUnconfirmed bool `json:"codeUnconfirmed"`
}

// ProtectionStatus returns how the records are protected.
func (k Keys) ProtectionStatus() ProtectionStatus {
	chosen := k.Choices.Settings.Get()
	return ProtectionStatus{
		Protected: k.IsProtected(), Undecided: !k.IsProtected() && !chosen.Unprotected, Recovered: k.Recovered(),
		LockMinutes: chosen.LockMinutes, CodeUnconfirmed: k.UnconfirmedCode() != "",
	}
}

// IsProtected reports whether the records are encrypted.
func (k Keys) IsProtected() bool { return k.Store.Key() != nil }

// Recovered reports whether the records were opened with the recovery code, and
// so presumably need a new passphrase.
func (k Keys) Recovered() bool { return k.Cache.Recovered() }

// UnconfirmedCode returns the recovery code if the user has yet to say that they have it.
func (k Keys) UnconfirmedCode() string { return k.Choices.Codes.For(k.Store.Key()) }

// Admit checks a passphrase or recovery code against records that are open already.
func (k Keys) Admit(given string) error {
	if !k.IsProtected() {
		return nil
	}
	key, byCode, err := k.Store.Key().Ring.Unlock(given)
	if err == nil {
		k.Cache.Remember(key, byCode)
	}
	return err
}

// Protect encrypts the records and their backups under a new key, so that an
// earlier passphrase opens neither. It closes the records.
//
// Once they are encrypted it no longer fails, since the caller must get the
// recovery code: what remains to be done is in the result.
func (k Keys) Protect(task backup.Task, passphrase string, newCode bool) (Protection, error) {
	key, code, err := k.Store.Key().Successor(passphrase, newCode)
	if err != nil {
		return Protection{}, err
	}
	code = cmp.Or(code, k.UnconfirmedCode())
	if err := k.Choices.Codes.Hold(key, code); err != nil {
		return Protection{}, fault.New(fault.Internal, "Nothing was changed. %v", err)
	}
	protection := Protection{RecoveryCode: code}
	for _, row := range k.Store.Rows() {
		protection.Learners++
		protection.Trials += row.Trials
	}
	protection.Swept, err = k.Sweeper.Rekey(task, key)
	if err != nil {
		return Protection{}, err
	}
	_ = k.Choices.Settings.Change(func(v *settings.Values) { v.Unprotected = false }) // it only decides whether to ask
	return protection, nil
}

// Choices are what the user can say about protection, whether or not the records are open.
type Choices struct {
	Settings *settings.File
	Codes    vault.HeldCodes
}

// ConfirmCode notes that the user has the recovery code, which is never shown again.
func (c Choices) ConfirmCode() error { return c.Codes.DropExcept(nil) }

// GoWithout notes the user's choice to leave the records unencrypted.
func (c Choices) GoWithout() error {
	return c.Settings.Change(func(v *settings.Values) { v.Unprotected = true })
}

// SetLockMinutes sets how long the window may stand idle. 0 is for ever.
func (c Choices) SetLockMinutes(minutes int) error {
	if minutes < 0 {
		return fault.New(fault.Invalid, "The minutes cannot be negative.")
	}
	return c.Settings.Change(func(v *settings.Values) { v.LockMinutes = minutes })
}
