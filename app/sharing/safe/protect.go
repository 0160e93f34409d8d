package safe

import (
	"cmp"

	"foothold/app/storage/settings"
	"foothold/engine/base/fault"
)

// Protection says what putting the records under a passphrase did.
type Protection struct {
	Learners int `json:"learners"`
	Trials   int `json:"trials"`
	// RecoveryCode is empty if the one from before still holds, and has been confirmed.
	RecoveryCode string `json:"recovery_code"`
	Swept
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
func (k *Keeper) ProtectionStatus() ProtectionStatus {
	chosen := k.config.Settings.Get()
	return ProtectionStatus{k.IsProtected(), !k.IsProtected() && !chosen.Unprotected, k.Recovered(), chosen.LockMinutes, k.UnconfirmedCode() != ""}
}

// IsProtected reports whether the records are encrypted.
func (k *Keeper) IsProtected() bool { return k.Store.Key() != nil }

// Admit checks a passphrase or recovery code against records that are open already.
func (k *Keeper) Admit(given string) error {
	if !k.IsProtected() {
		return nil
	}
	key, byCode, err := k.Store.Key().Ring.Unlock(given)
	if err == nil {
		k.remember(key, byCode)
	}
	return err
}

// Protect encrypts the records and their backups under a new key, so that an
// earlier passphrase opens neither. It closes the records.
//
// Once they are encrypted it no longer fails, since the caller must get the
// recovery code: what remains to be done is in the result.
func (k *Keeper) Protect(task Task, passphrase string, newCode bool) (Protection, error) {
	old := k.Store.Key()
	key, code, err := old.Successor(passphrase, newCode)
	if err != nil {
		return Protection{}, err
	}
	code = cmp.Or(code, k.UnconfirmedCode())
	if err := k.holdCode(key, code); err != nil {
		return Protection{}, fault.New(fault.Internal, "Nothing was changed. %v", err)
	}
	protection, rest := Protection{RecoveryCode: code}, unfinished{DropAsides: old == nil}
	for _, row := range k.Store.Rows() {
		protection.Learners++
		protection.Trials += row.Trials
	}
	if old != nil {
		rest.OldKey = old.Secret()
	}
	if protection.Swept, err = k.rework(task, key, rest); err != nil {
		return Protection{}, err
	}
	_ = k.config.Settings.Change(func(v *settings.Values) { v.Unprotected = false }) // it only decides whether to ask
	return protection, nil
}

// GoWithout notes the user's choice to leave the records unencrypted.
func (s *Safe) GoWithout() error {
	return s.config.Settings.Change(func(v *settings.Values) { v.Unprotected = true })
}

// SetLockMinutes sets how long the window may stand idle. 0 is for ever.
func (s *Safe) SetLockMinutes(minutes int) error {
	if minutes < 0 {
		return fault.New(fault.Invalid, "The minutes cannot be negative.")
	}
	return s.config.Settings.Change(func(v *settings.Values) { v.LockMinutes = minutes })
}
