// Package want holds the comparison that tests share.
package want

import (
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var everyField = cmp.Exporter(func(reflect.Type) bool { return true })

// Equal fails the test, and shows the difference, unless got and want are equal.
func Equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, everyField); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}
