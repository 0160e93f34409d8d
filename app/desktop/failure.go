package desktop

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"runtime/debug"

	"foothold/engine/base/fault"
)

// Failure is an error as the frontend gets it.
type Failure struct {
	Code    fault.Code `json:"code"`
	Message string     `json:"message"`
}

func failureOf(err error) *Failure {
	if errors.Is(err, context.Canceled) {
		return &Failure{fault.Invalid, "Cancelled. Nothing was changed."}
	}
	return &Failure{fault.CodeOf(err), err.Error()}
}

// formatError writes JSON text, because Wails' runtime makes an Error of a string.
func formatError(err error) any {
	text, _ := json.Marshal(failureOf(err))
	return string(text)
}

func ownFault(cause any) error {
	return fault.New(fault.Internal, "Foothold has a fault here, and could not finish (%v). What was saved before is safe.", cause)
}

// recovered turns a panic into an error. Wails would give no answer, and every later write would wait behind it.
func recovered[T any](call func() (T, error)) (result T, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			fmt.Fprintf(os.Stderr, "%s", debug.Stack())
			err = ownFault(cause)
		}
	}()
	return call()
}
