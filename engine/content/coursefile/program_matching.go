package coursefile

import (
	"cmp"

	"foothold/engine/content/course"
	"foothold/engine/content/program"
)

// readMatches gives a target the right comparisons that its task calls for.
func (t *targetDraft) readMatches(v value) {
	switch t.Program.Task {
	case program.Identity:
		if !v.absent() {
			v.warnf(`In identity matching the match is the sample itself, so "matches" is ignored. Remove it, or use "task: non_identical".`)
		}
		if !t.Sample.IsVisible() {
			t.sample.errorf("%s needs a picture or some text as its sample.", quote(t.Name))
		}
		t.Matches, t.matches = []course.Stimulus{t.Sample}, []spot{t.sample}
	case program.Spoken:
		if t.Sample.Picture != "" {
			t.sample.errorf("The sample of %s is heard, so it cannot have a picture. Make the picture its match.", quote(t.Name))
		}
		t.Sample = cmp.Or(t.Sample, course.Stimulus{Text: t.Name})
		t.listMatches(v)
	case program.NonIdentical, program.Arbitrary:
		if t.Sample == (course.Stimulus{}) {
			t.sample.errorf("%s needs a picture, some text or a sound as its sample.", quote(t.Name))
		}
		t.listMatches(v)
	default:
		if !v.absent() {
			v.warnf(`Only a matching program has matches, so these are ignored. Give the program "procedure: matching", or remove them.`)
		}
	}
}

func (t *targetDraft) listMatches(v value) {
	for _, item := range v.filled() {
		match := item.stimulus()
		if !match.IsVisible() {
			item.errorf("A match of %s cannot be seen, so it could not be chosen. Give it a picture or some text.", quote(t.Name))
		}
		t.Matches, t.matches = append(t.Matches, match), append(t.matches, item.spot)
	}
	if len(t.Matches) == 0 {
		v.errorf("%s needs a match: the picture or text that is right for its sample.", quote(t.Name))
	}
}

// checkArray sees that there are targets enough to fill the screen, since the
// wrong comparisons in a trial are the other targets' matches.
func (p *programDraft) checkArray() {
	switch targets := len(p.targets); {
	case targets == 1:
		p.at.errorf("A matching program needs at least 2 targets, since each one's wrong comparisons are the others. Add one to %s.",
			quote(p.Name))
	case targets < p.Settings.Comparisons:
		p.lines["comparisons"].errorf("%d comparisons need as many targets, and %s has %d. Add targets, or start with fewer comparisons.",
			p.Settings.Comparisons, quote(p.Name), targets)
	}
}

func (p *programDraft) checkMatchCounts() {
	if p.Task != program.Arbitrary {
		return
	}
	first := p.targets[0]
	for _, t := range p.targets {
		switch count := len(t.Matches); {
		case count > 2:
			t.matches[2].errorf("An arbitrary target has one or two matches, B and C, and %s has %d. Remove the rest.", quote(t.Name), count)
		case count == 1 && len(first.Matches) == 2:
			t.matches[0].errorf("%s has one match and %s has two. Give every target of this program the same number.",
				quote(t.Name), quote(first.Name))
		case count == 2 && len(first.Matches) == 1:
			t.matches[1].errorf("%s has two matches and %s has one. Give every target of this program the same number.",
				quote(t.Name), quote(first.Name))
		}
	}
}

// checkDistinct finds a stimulus that two targets share, which would make a
// trial with two right answers.
func (p *programDraft) checkDistinct() {
	owners := map[course.Stimulus]*targetDraft{}
	claim := func(t *targetDraft, at spot, s course.Stimulus) {
		if owner, taken := owners[s]; !taken {
			owners[s] = t
		} else if owner != t && s != (course.Stimulus{}) {
			at.errorf("%s and %s have the same %s, so a learner could not tell which is meant. Change one of them.",
				quote(t.Name), quote(owner.Name), kindOf(s))
		}
	}
	for _, t := range p.targets {
		for i, match := range t.Matches {
			claim(t, t.matches[i], seen(match))
		}
		switch {
		case p.Task == program.Spoken && t.Sample.Sound != "":
			claim(t, t.sample, course.Stimulus{Sound: t.Sample.Sound})
		case p.Task != program.Identity:
			claim(t, t.sample, t.Sample)
		}
	}
}

// seen is the part of a comparison by which it is chosen.
func seen(s course.Stimulus) course.Stimulus {
	return course.Stimulus{Picture: s.Picture, Text: s.Text}
}

func kindOf(s course.Stimulus) string {
	switch {
	case s.Picture != "":
		return "picture"
	case s.Sound != "":
		return "sound"
	default:
		return "text"
	}
}
