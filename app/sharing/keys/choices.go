package keys

import (
	"foothold/app/storage/settings"
	"foothold/app/storage/vault"
	"foothold/engine/base/fault"
)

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
