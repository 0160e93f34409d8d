//go:build !linux

package disk

import (
	"errors"
	"os"
)

func hiddenDraft(string) (draft, error) { return draft{}, errors.ErrUnsupported }

func isHidden(*os.File) bool { return false }
