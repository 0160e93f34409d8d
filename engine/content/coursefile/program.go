package coursefile

import (
	"cmp"
	"slices"

	"foothold/engine/bkt"
	"foothold/engine/content/course"
	"foothold/engine/content/program"
)

// programDrafts is what is kept about a course's programs while it is read.
type programDrafts struct {
	all       []*programDraft
	bySection map[string]*programDraft
	head      *fields // the course's own keys, which tell a value that was set from a default
}

// programDraft is a program with the lines of its parts.
type programDraft struct {
	*course.Program
	at      spot
	lines   settingLines
	targets []*targetDraft
}

// targetDraft is a target with the lines of its stimuli.
type targetDraft struct {
	*conceptDraft
	sample  spot
	matches []spot // one for each of Matches
}

// readSectionProgram reads the "program" key of a section.
func (d *draft) readSectionProgram(f *fields, section course.Section) {
	if p := d.readProgram(f.get("program"), section.ID, section.Name); p != nil {
		if d.programs.bySection == nil {
			d.programs.bySection = map[string]*programDraft{}
		}
		d.programs.bySection[section.ID] = p
	}
}

// readProgram returns nil if the key is not there. With nothing after it, the
// program has every default.
func (d *draft) readProgram(v value, id, name string) *programDraft {
	if v.node == nil {
		return nil
	}
	f := v.fields()
	defer f.done()
	p := &programDraft{at: v.spot, Program: &course.Program{
		ID:          id,
		Name:        name,
		Procedure:   cmp.Or(oneOf[program.Procedure](f.get("procedure")), program.Tabletop),
		Instruction: f.get("instruction").optional(),
		Reward:      f.get("reward").stimulus(),
	}}
	task := f.get("task")
	if p.Procedure == program.Matching {
		p.Task = cmp.Or(oneOf[program.Task](task), program.Identity)
	} else if !task.absent() {
		task.warnf(`Only a matching program has a task, so this is ignored. Add "procedure: matching", or remove it.`)
	}
	p.Settings, p.lines = readSettings(f, p.Procedure)
	d.programs.all = append(d.programs.all, p)
	return p
}

// readTarget reads a concept's "program", "sample" and "matches" keys, joins it
// to its program, and gives it the rule that it inherits.
func (c *conceptDraft) readTarget(f *fields) {
	own := f.get("program")
	sample := f.get("sample")
	matches := f.get("matches")
	p := c.course.readProgram(own, c.ID, c.Name)
	if p == nil {
		p = c.course.programs.bySection[c.Section]
	} else if c.course.programs.bySection[c.ID] != nil {
		own.errorf("The section %s is a program too, and a program is known by its id. Change the id of one of them.", quote(c.ID))
	}
	c.Rule = readRule(f, c.inheritedRule(p))
	if p == nil {
		for _, stray := range []value{sample, matches} {
			if !stray.absent() {
				stray.warnf(`%s is ignored, because this concept is in no program. Give its section a "program:".`, quote(stray.key))
			}
		}
		return
	}
	t := &targetDraft{conceptDraft: c, sample: sample.spot}
	c.Program, c.Sample = p.Program, sample.stimulus()
	p.Targets, p.targets = append(p.Targets, c.Concept), append(p.targets, t)
	t.readMatches(matches)
}

// inheritedRule is the course's rule, which for a matching program is laid over
// its task's parameters in place of the general ones.
func (c *conceptDraft) inheritedRule(p *programDraft) bkt.Rule {
	if p == nil || p.Procedure != program.Matching {
		return c.course.Rule
	}
	rule := bkt.DefaultRule()
	rule.Params = p.Task.Params()
	return readRule(c.course.programs.head, rule)
}

// checkPrograms runs once every concept has been read.
func (d *draft) checkPrograms() {
	for _, p := range d.programs.all {
		if len(p.targets) == 0 {
			if !d.cutShort {
				p.at.warnf(`The program %s has no targets, so it is left out. Give a concept "section: %s".`, quote(p.ID), p.ID)
			}
			continue
		}
		d.Programs = append(d.Programs, p.Program)
		if i := slices.IndexFunc(d.Sections, func(s course.Section) bool { return s.ID == p.Targets[0].Section }); i >= 0 {
			p.Notes = d.Sections[i].Description
		}
		for _, t := range p.targets {
			t.checkReachable()
		}
		if p.Procedure == program.Matching {
			p.checkArray()
			p.checkMatchCounts()
			p.checkDistinct()
		}
	}
}

func (t *targetDraft) checkReachable() {
	var form bkt.Form
	if t.Program.Procedure == program.Matching {
		form.Choices = t.Program.Settings.Comparisons // the fewest, which tell the least
	}
	if _, reachable := t.Rule.StillNeeded(bkt.Floor, 1, form); !reachable {
		t.at.errorf("No believable run of right answers brings %s to its mastery threshold of %g. "+
			"Lower the threshold, guess or slip, or raise learn.", quote(t.Name), t.Rule.Threshold)
	}
}
