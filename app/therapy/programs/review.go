package programs

import (
	"fmt"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"foothold/engine/base/names"
	"foothold/engine/base/words"
	"foothold/engine/content/coursefile"
	"foothold/engine/content/program"
)

const maxTargets = 500

// Review is what a form means, and what is wrong with it.
type Review struct {
	Criterion string    `json:"criterion"` // as a sentence
	Findings  []Finding `json:"findings"`
}

// Finding is something wrong with one field.
type Finding struct {
	Severity coursefile.Severity `json:"severity"`
	Field    string              `json:"field"`  // the key in the course file; "targets" for their list
	Target   int                 `json:"target"` // its index, or -1 for the program
	Message  string              `json:"message"`
}

func (f Finding) isError() bool { return f.Severity == coursefile.Error }

func programError(field, message string) Finding {
	return Finding{Severity: coursefile.Error, Field: field, Target: -1, Message: message}
}

// Review says what saving a form would find.
func (e *Editor) Review(f Form) (Review, error) {
	f, err := e.withIDs(f.tidied())
	if err != nil {
		return Review{}, err
	}
	_, findings, err := e.examine(f)
	return Review{Criterion: describe(f.Settings, f.Procedure), Findings: findings}, err
}

// examine returns no revision if the form cannot be written at all, and then an
// error is among the findings.
func (e *Editor) examine(f Form) (*revision, []Finding, error) {
	findings := slices.Concat(checkNames(f), settingFindings(f.Settings, f.Procedure))
	switch {
	case len(f.Targets) == 0:
		return nil, append(findings, programError("targets", "Add something to teach.")), nil
	case len(f.Targets) > maxTargets:
		return nil, append(findings, programError("targets", "A program can have at most 500 targets. Split this one.")), nil
	}
	r, err := e.revise(f)
	if err != nil {
		return nil, nil, err
	}
	// The form's own words for a field stand in place of the reader's, which speak of the file.
	own := len(findings)
	for _, finding := range r.findings() {
		if !slices.ContainsFunc(findings[:own], func(o Finding) bool {
			return o.isError() && o.Field == finding.Field && o.Target == finding.Target
		}) {
			findings = append(findings, finding)
		}
	}
	return r, append(findings, e.checkKept(f)...), nil
}

func checkNames(f Form) []Finding {
	var findings []Finding
	if f.Name == "" {
		findings = append(findings, programError("name", "Give the program a name."))
	}
	taken := map[string]bool{}
	for i, t := range f.Targets {
		switch key := names.Key(t.Name); {
		case t.Name == "":
			findings = append(findings, Finding{coursefile.Error, "name", i, "Give this one a name."})
		case taken[key] && f.Procedure != program.Chain: // a task may repeat a step
			findings = append(findings,
				Finding{coursefile.Warning, "name", i, "Another target has this name, so their graphs will be hard to tell apart."})
		default:
			taken[key] = true
		}
	}
	return findings
}

func settingFindings(s program.Settings, procedure program.Procedure) []Finding {
	findings := []Finding{}
	for _, problem := range s.Problems(procedure) {
		findings = append(findings, programError(problem.Key, problem.Text))
	}
	return findings
}

// checkKept finds what the reader cannot: media that these records do not hold,
// as after the file is brought from another laptop.
func (e *Editor) checkKept(f Form) []Finding {
	const missing = "A picture or sound is not in these records. Add it again."
	lacks := func(path *string) bool {
		name, kept := keptName(*path)
		_, held := e.tray.get(name)
		return kept && !held && e.keeperOf(f).Lacks(name)
	}
	var findings []Finding
	if slices.ContainsFunc(files(&f.Reward), lacks) {
		findings = append(findings, Finding{coursefile.Warning, "reward", -1, missing})
	}
	for i := range f.Targets {
		if slices.ContainsFunc(files(f.Targets[i].stimuli()...), lacks) {
			findings = append(findings, Finding{coursefile.Warning, "sample", i, missing})
		}
	}
	return findings
}

// findings moves the reader's findings from their lines to the form's fields.
// Of those about the rest of the file, only errors matter here.
func (r *revision) findings() []Finding {
	places := r.places()
	var findings []Finding
	for _, found := range r.result.Findings {
		finding, inForm := places[found.Line]
		if !inForm {
			finding = Finding{Field: "targets", Target: -1}
		}
		if inForm || found.IsError() {
			finding.Severity, finding.Message = found.Severity, found.Message
			findings = append(findings, finding)
		}
	}
	return findings
}

// places says which field each line of the program's text belongs to.
func (r *revision) places() map[int]Finding {
	places := map[int]Finding{}
	d, err := parse(r.text)
	if err != nil {
		return places
	}
	var mark func(node *yaml.Node, place Finding, named bool)
	mark = func(node *yaml.Node, place Finding, named bool) {
		places[node.Line] = place
		for i, child := range node.Content {
			if !named && isMapping(node) {
				place.Field = node.Content[i-i%2].Value
			}
			mark(child, place, named || place.Field != "program" && place.Field != "criterion")
		}
	}
	for _, section := range d.list("sections").Content {
		if idOf(section) == r.after.ID {
			mark(section, Finding{Target: -1}, false)
		}
	}
	for _, concept := range d.list("concepts").Content {
		if i := slices.IndexFunc(r.after.Targets, func(t Target) bool { return t.ID == idOf(concept) }); i >= 0 {
			mark(concept, Finding{Target: i}, false)
		}
	}
	return places
}

// describe says a criterion back in plain words.
func describe(s program.Settings, procedure program.Procedure) string {
	c := s.Criterion(procedure)
	what := "A target"
	how := "without help"
	if procedure == program.Chain {
		what = "A step"
	}
	if len(c.Allowed) > 0 {
		how = fmt.Sprintf("with no more help than “%s”", c.Allowed[0])
	}
	inARow := func(n int, noun string) string {
		if n == 1 {
			return "one " + noun
		}
		return words.Count(n, noun) + " in a row"
	}
	parts := []string{fmt.Sprintf("at least %d%% of its trials are right %s in %s", c.Percent, how, inARow(c.Sessions, "session"))}
	if c.FirstTrial {
		parts[0] = fmt.Sprintf("the day’s first trial is right %s on %s", how, inARow(max(c.Sessions, c.Days), "teaching day"))
	} else if c.Days > 1 {
		parts = append(parts, fmt.Sprintf("on at least %d different days", c.Days))
	}
	if c.TwoInstructors {
		parts = append(parts, "with at least two instructors")
	}
	if !c.FirstTrial && len(c.Allowed) == 0 {
		parts = append(parts, "and Foothold’s estimate agrees that it is learned")
	}
	sentence := what + " is mastered when " + strings.Join(parts, ", ") + "."
	if c.BeyondChance {
		sentence += " It also needs more right answers without a prompt than guessing could explain."
	}
	if c.MinTrials > 1 {
		sentence += fmt.Sprintf(" A session with fewer than %d of its trials does not count.", c.MinTrials)
	}
	return sentence
}
