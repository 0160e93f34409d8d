package evidence

import (
	"math"
	"slices"

	"foothold/engine/record"
)

const (
	// worthwhileGain, in the share right from one session to the next, is what a
	// stretch of sessions must be long enough to show before it can be called flat.
	worthwhileGain = 0.04
	// The standard errors at which a gain is beyond chance, and at which it is a sign of one.
	clearly, probably = 3, 1.5
	// ceiling is a share right that leaves nothing to improve on.
	ceiling = 0.85

	// An undated table has no sessions, so its answers are cut into some of this size.
	undatedSession = 10
	// Beyond mostSpans, the oldest sessions are pooled. The latest keptApart never are.
	mostSpans, keptApart = 40, 28
)

// trend is the share right, session by session.
type trend struct {
	Spans   []span    `cbor:"1,keyasint,omitempty"` // oldest first
	Session record.ID `cbor:"2,keyasint,omitzero"`  // the latest
}

// span is one session, or several old ones pooled.
type span struct {
	_            struct{}   `cbor:",toarray"`
	From         record.Day // its first day
	Sessions     int
	Right, Total int
}

// NewTrend looks for improvement from the next answer on, and not among those before.
func (e *Evidence) NewTrend() { e.Trend = trend{} }

func (t *trend) add(o Observation) {
	n := len(t.Spans)
	isNew := n == 0 || o.Session != t.Session || o.Day != t.Spans[n-1].From
	if n > 0 && o.Day == 0 {
		isNew = t.Spans[n-1].Total >= undatedSession
	}
	if isNew {
		t.Spans = append(pooled(t.Spans), span{From: o.Day, Sessions: 1})
	}
	latest := &t.Spans[len(t.Spans)-1]
	latest.Right += o.Right + o.Allowed
	latest.Total += o.Total
	t.Session = o.Session
}

// pooled makes room for one more span, by joining the two old neighbours with the fewest sessions.
func pooled(spans []span) []span {
	if len(spans) < mostSpans {
		return spans
	}
	at := 0
	for i := range len(spans) - keptApart - 1 {
		if spans[i].Sessions+spans[i+1].Sessions < spans[at].Sessions+spans[at+1].Sessions {
			at = i
		}
	}
	spans[at].Sessions += spans[at+1].Sessions
	spans[at].Right += spans[at+1].Right
	spans[at].Total += spans[at+1].Total
	return slices.Delete(spans, at+1, at+2)
}

// Plateau is a stretch of sessions, up to the latest, that gains less than half of what is worthwhile.
type Plateau struct {
	Since    record.Day // zero if it began undated
	Sessions int
	// Level is unset if the counts do show a slight gain, which may be real.
	Level bool
	// Falling is set if they clearly show a loss.
	Falling bool
}

// Plateau returns the longest, if the learner is on one and has not just broken out of it.
func (e *Evidence) Plateau() (Plateau, bool) {
	const (
		brokenOut  = 0.9 // the chance of knowing
		slightGain = 0.1 // in the share right, from end to end
	)
	if e.Knows() >= brokenOut {
		return Plateau{}, false
	}
	spans := e.Trend.Spans
	for first := range spans {
		stretch := fit(spans[first:], 0)
		if !stretch.isFlat() || turnsUp(spans[first:]) {
			continue
		}
		// Some stretch of a long rise looks flat by chance, so look as far back again.
		longer := fit(spans[max(2*first-len(spans), 0):], 0)
		if longer.slope >= worthwhileGain*3/4 {
			continue
		}
		isLevel := stretch.gain() < slightGain && !longer.rises(clearly)
		return Plateau{Since: spans[first].From, Sessions: stretch.sessions, Level: isLevel, Falling: stretch.falls(clearly)}, true
	}
	return Plateau{}, false
}

// turnsUp reports whether a clear rise begins anywhere among some sessions.
func turnsUp(spans []span) bool {
	for from := range len(spans) - 1 {
		if fit(spans, from).rises(clearly) {
			return true
		}
	}
	return false
}

// IsStalled reports whether a fair number of answers, in more than one session, have left the
// evidence against the learner, with no sign of a rise. It tells long before a Plateau can, and says less.
func (e *Evidence) IsStalled() bool {
	const fairNumber, goodShare = 15, 2.0 / 3
	if len(e.Trend.Spans) < 2 || !e.IsAgainst() {
		return false
	}
	whole := fit(e.Trend.Spans, 0)
	return whole.answers >= fairNumber && whole.share < goodShare && !whole.rises(probably)
}

// line is the share right against the session, by least squares over the answers.
type line struct {
	slope, standardError float64
	share                float64
	sessions, answers    int
}

func (l line) rises(standardErrors float64) bool { return l.slope > standardErrors*l.standardError }

func (l line) falls(standardErrors float64) bool { return l.slope < -standardErrors*l.standardError }

func (l line) gain() float64 { return l.slope * float64(l.sessions-1) }

// isFlat reports whether the line is nearer to level than to a worthwhile gain,
// and rests on enough answers to have shown one clearly.
func (l line) isFlat() bool {
	return l.slope < worthwhileGain/2 && clearly*l.standardError <= worthwhileGain && l.share < ceiling
}

// fit returns the line that is level up to one span, and straight from there.
func fit(spans []span, from int) (l line) {
	// With nearly all wrong or all right, a count says too little of its own spread.
	const leastVariance = 0.1
	var n, sumX, sumXX, sumY, sumXY, passed float64
	for i, s := range spans {
		x := 0.0
		if i > from {
			x = passed + float64(spans[from].Sessions+s.Sessions)/2
			passed += float64(s.Sessions)
		}
		n += float64(s.Total)
		sumX += x * float64(s.Total)
		sumXX += x * x * float64(s.Total)
		sumY += float64(s.Right)
		sumXY += x * float64(s.Right)
		l.sessions += s.Sessions
		l.answers += s.Total
	}
	l.share = sumY / n
	spread := sumXX - sumX*sumX/n
	if spread <= 0 { // a single session
		l.standardError = math.Inf(1)
		return l
	}
	l.slope = (sumXY - sumX*l.share) / spread
	l.standardError = math.Sqrt(max(l.share*(1-l.share), leastVariance) / spread)
	return l
}
