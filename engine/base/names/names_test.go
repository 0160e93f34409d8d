package names_test

import (
	"slices"
	"testing"

	"foothold/engine/base/names"
)

func TestOneNameHoweverItIsTyped(t *testing.T) {
	if a, b := names.Key(" ZOE\u0308\u00a0 Straße\n"), names.Key("zoë strasse"); a != b {
		t.Errorf("%q and %q differ", a, b)
	}
	if names.Key("Zoe") == names.Key("Zoë") {
		t.Error("an accent made no difference")
	}
}

func TestNamesSortAsPeopleExpect(t *testing.T) {
	want := []string{"2", "10", "adam", "Émile", "Zoë", "Мария", "美咲"}
	got := slices.Clone(want)
	slices.Reverse(got)
	slices.SortFunc(got, names.Compare)
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
