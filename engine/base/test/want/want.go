// Package want holds the comparisons that tests share.
package want

import (
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"foothold/engine/base/fault"
)

var everyField = cmp.Exporter(func(reflect.Type) bool { return true })

// Equal fails the test, and shows the difference, unless got and want are equal.
func Equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, everyField); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// Near fails the test unless got is within by of want.
func Near(t testing.TB, what string, got, want, by float64) {
	t.Helper()
	if !(math.Abs(got-want) <= by) { // a NaN is near nothing
		t.Errorf("%s is %.4f, want %.4f ± %g", what, got, want, by)
	}
}

// Mention fails the test unless text holds every part.
func Mention(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q does not mention %q", text, part)
		}
	}
}

// Refusal fails the test unless err has that code, and mentions every part.
func Refusal(t testing.TB, err error, code fault.Code, parts ...string) {
	t.Helper()
	if fault.CodeOf(err) != code {
		t.Fatalf("got %v (%s), want a refusal with the code %s", err, fault.CodeOf(err), code)
	}
	Mention(t, err.Error(), parts...)
}
