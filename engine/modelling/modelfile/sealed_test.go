package modelfile_test

import (
	"maps"
	"slices"
	"testing"

	"foothold/engine/base/fault"
	"foothold/engine/modelling/modelfile"
)

func TestAFileReadsBackOnlyIfWholeAndOfItsOwnKind(t *testing.T) {
	format, weights := modelfile.Format{Name: "model", Version: 1}, map[string]float64{"a": 1, "ب": -2.5}
	file, err := format.Encode(weights)
	if err != nil {
		t.Fatal(err)
	}
	var got map[string]float64
	if err := format.Decode(file, &got); err != nil || !maps.Equal(got, weights) {
		t.Fatalf("read back %v, %v", got, err)
	}
	for at := range file {
		want := fault.Damaged
		if at < len("Foothold model ") {
			want = fault.Invalid
		}
		flipped := slices.Clone(file)
		flipped[at] ^= 1
		for how, damaged := range map[string][]byte{"flipped": flipped, "cut": file[:at]} {
			if code := fault.CodeOf(format.Decode(damaged, &got)); code != want {
				t.Errorf("%s at %d: %q, want %q", how, at, code, want)
			}
		}
	}
	for other, want := range map[modelfile.Format]fault.Code{{Name: "classifier", Version: 1}: fault.Invalid, {Name: "model"}: fault.TooNew} {
		if code := fault.CodeOf(other.Decode(file, &got)); code != want {
			t.Errorf("read as %v: %q, want %q", other, code, want)
		}
	}
}
