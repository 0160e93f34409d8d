package learner_test

import (
	"bytes"
	"compress/gzip"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/fxamacker/cbor/v2"

	"foothold/engine/base/test/must"
	"foothold/engine/learner"
	"foothold/engine/record"
	"foothold/engine/record/anylog"
)

var recordGolden = flag.Bool("record", false, "write the golden file of a new learner.Engine")

type golden struct {
	Log   []record.Entry
	State *learner.State
}

// A snapshot is trusted for as long as its engine number is the present one.
func TestTheFoldChangesOnlyWithItsEngineNumber(t *testing.T) {
	path := fmt.Sprintf("testdata/engine-%d.cbor.gz", learner.Engine)
	if *recordGolden {
		writeGolden(path)
	}
	file, err := os.Open(path)
	if err != nil {
		t.Fatalf("Run this test once with -record, and delete the last engine's file: %v", err)
	}
	defer file.Close()
	var cases []golden
	must.Do(cbor.NewDecoder(must.Get(gzip.NewReader(file))).Decode(&cases))
	for n, c := range cases {
		if diff := diffStates(c.State, learner.Fold(c.Log, nil)); diff != "" {
			t.Fatalf("Log %d leads to another state than it did. If it should, raise learner.Engine.\n%s", n, diff)
		}
	}
}

// writeGolden never replaces a file, or a changed fold could keep its number.
func writeGolden(path string) {
	var cases []golden
	add := func(log []record.Entry) { cases = append(cases, golden{log, learner.Fold(log, nil)}) }
	dice := rand.New(rand.NewPCG(1, 2))
	for range 30 {
		add(anylog.New(dice, 100))
	}
	for _, s := range []study{ // which go on for long enough to be mastered, or stuck
		{learner: learns, answers: 40},
		{learner: steady(0.5), answers: 130},
		{learner: steady(0.9), answers: 30, undated: true},
		{learner: rising(0.1), answers: 120, asTarget: true},
		{learner: steady(0.4), answers: 500, tallied: true},
	} {
		s.form = typed
		add(s.log(dice))
	}
	var packed bytes.Buffer
	zip := gzip.NewWriter(&packed)
	must.Do(cbor.NewEncoder(zip).Encode(cases))
	must.Do(zip.Close())
	file := must.Get(os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600))
	must.Get(packed.WriteTo(file))
	must.Do(file.Close())
}
