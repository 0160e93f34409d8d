package desktop

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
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

const ownFault = "Foothold has a fault here, and could not finish (%v). What was saved before is safe."

// answered makes sure that a call gets an answer. Wails gives none after a panic,
// so every later write would wait behind it, and it ends the program without a
// word at a result that JSON cannot hold, such as a NaN.
func answered[T any](call func() (T, error)) (result T, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			fmt.Fprintf(os.Stderr, "%s", debug.Stack())
			err = fault.New(fault.Internal, ownFault, cause)
		}
	}()
	if result, err = call(); err != nil {
		return result, err
	}
	if err := json.NewEncoder(io.Discard).Encode(result); err != nil {
		return result, fault.New(fault.Internal, ownFault, err)
	}
	return result, nil
}
