package learner

import "foothold/engine/record"

// Remark is what has been said of a trial since it was answered.
type Remark struct {
	Explanation string       `cbor:"Explanation"`
	Label       record.Label `cbor:"Label"`
}

// Remarks are found by the id of their trial.
type Remarks map[record.ID]Remark

// RemarksOf returns the explanations and labels that stand in a log.
func RemarksOf(log []record.Entry) Remarks {
	var remarks Remarks
	decisions := decisionsOf(CountedOnce(log))
	for i := range decisions {
		remarks.take(&decisions[i])
	}
	return remarks
}

func (r *Remarks) take(e *record.Entry) {
	if !isRemark(e) {
		return
	}
	if *r == nil {
		*r = Remarks{}
	}
	if e.Label != nil {
		(*r)[e.Label.Of] = Remark{(*r)[e.Label.Of].Explanation, *e.Label}
	} else {
		(*r)[e.Explanation.Of] = Remark{e.Explanation.Text, (*r)[e.Explanation.Of].Label}
	}
}

func isRemark(e *record.Entry) bool { return e.Explanation != nil || e.Label != nil }

// AwaitsLabel reports whether there is an explanation that the instructor has yet to read.
func (r Remark) AwaitsLabel() bool { return r.Explanation != "" && r.Label.Reasoning == "" }

// Shows returns the id of the misconception that a trial shows, if it shows one.
// The instructor overrules the answer itself, unless they could not tell.
func (r Remark) Shows(t *record.Trial) string {
	switch {
	case r.Label.Reasoning == record.Mistaken || r.Label.Reasoning == record.Sound:
		return r.Label.Misconception
	case t.Outcome == record.Incorrect && !t.Slip:
		return t.Misconception
	}
	return ""
}
