package cli

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"foothold/app"
	"foothold/app/sharing/backup"
	"foothold/app/sharing/merge"
	"foothold/engine/base/fault"
	"foothold/engine/base/words"
)

// incoming is what restore and merge are both told.
type incoming struct {
	File   string `arg:"" help:"A backup or bundle." type:"path"`
	Revive bool   `help:"Bring back any learner in it who has been erased here."`
	Look   bool   `help:"Only say what the file holds."`
}

func (s *session) printContents(c backup.Contents) error {
	return s.print(c, func(p *page) { p.contents(c) })
}

func (p *page) contents(c backup.Contents) {
	p.line("Made on %s by %s.", c.Made, c.Instructor)
	rows := [][]string{{"NAME", "TRIALS", "LAST SEEN"}}
	for _, person := range c.Learners {
		rows = append(rows, []string{person.Name, strconv.Itoa(person.Trials), person.LastDay.String()})
	}
	p.table(rows)
	if len(c.Courses) > 0 {
		p.line("Courses: %s.", strings.Join(c.Courses, ", "))
	}
	if len(c.Differing) > 0 {
		p.line("Another version of: %s. A merge takes it with --their-programs.", strings.Join(c.Differing, ", "))
	}
	p.leftOut(c.Erased)
}

func (p *page) leftOut(names []string) {
	if len(names) > 0 {
		p.line("Left out, having been erased here: %s. --revive brings them back.", strings.Join(names, ", "))
	}
}

type restoreCommand struct {
	In          incoming `embed:""`
	Replace     bool     `help:"Go ahead though the file holds one learner, and everyone else would go."`
	KeepCopying bool     `help:"Carry on with the second folder that the file's records had."`
}

func (c restoreCommand) Run(s *session) error {
	if s.flags.Sample {
		return errSample
	}
	home, err := app.Open(s.config())
	if err != nil {
		return err
	}
	records, err := home.Records(nil)
	switch {
	case err == nil:
		err = records.Rework(func() error { return c.restore(s, home, records.Restorer) })
	case fault.CodeOf(err) == fault.Damaged:
		err = c.restore(s, home, home.Data.Restorer())
	}
	if err != nil || c.In.Look {
		return err
	}
	records, err = home.Records(nil)
	if err != nil {
		return err
	}
	s.finishSweep(records.Sweeper)
	if c.KeepCopying {
		err = records.SecondCopy.KeepCopying()
	}
	return errors.Join(err, records.Close())
}

// preview asks for the passphrase of the newer backups, if the file's does not open them.
func (c restoreCommand) preview(s *session, restorer backup.Restorer) (backup.Source, backup.Prospect, error) {
	source := backup.Source{Path: c.In.File, Revive: c.In.Revive, Replace: c.Replace, OwnSecret: os.Getenv(passphraseVariable)}
	source, _, err := s.source(restorer, source)
	if err != nil {
		return source, backup.Prospect{}, err
	}
	task := backup.Task{Ctx: s.ctx}
	prospect, err := restorer.Preview(task, source)
	if err != nil || !prospect.Locked || !s.canAsk() {
		return source, prospect, err
	}
	source.OwnSecret, err = s.ask("The passphrase of the newer backups, which know who has been erased")
	if err == nil {
		prospect, err = restorer.Preview(task, source)
	}
	return source, prospect, err
}

func (c restoreCommand) restore(s *session, home *app.Home, restorer backup.Restorer) error {
	source, prospect, err := c.preview(s, restorer)
	if err != nil {
		return err
	}
	if c.In.Look {
		return s.print(prospect, func(p *page) {
			p.contents(prospect.Contents)
			if len(prospect.Displaced) > 0 {
				p.line("Not in the file, and so would go: %s. A merge would keep them.", strings.Join(prospect.Displaced, ", "))
			}
		})
	}
	if prospect.NeedsReplace && !c.Replace {
		return fmt.Errorf("%w Run \"foothold merge\" on it, or add --replace to go ahead.", prospect.Refusal())
	}
	var restored backup.Restored
	err = s.asTask("Restoring", func(task backup.Task) (err error) {
		restored, err = restorer.Restore(task, source)
		return err
	})
	if err != nil {
		return err
	}
	err = s.print(restored, func(p *page) {
		p.line("Restored %s and %s, as of %s.", words.Count(restored.Learners, "learner"), words.Count(restored.Trials, "trial"), prospect.Made)
		if restored.Replaced != "" {
			p.line("The records that were here are kept in %s.", restored.Replaced)
		}
		if len(restored.Displaced) > 0 {
			p.line("Not in the file, and so gone: %s. To have them too, merge that one.", strings.Join(restored.Displaced, ", "))
		}
		if restored.SecondFolder != "" && !c.KeepCopying {
			p.line("These records had a second copy in %s, which is no longer kept up, and which erasing does not reach.", restored.SecondFolder)
			p.line("To carry on with it, open the window, or run this again with --keep-copying.")
		}
		p.leftOut(restored.LeftOut)
		p.lines(restored.Notices)
		p.recoveryCode(restored.RecoveryCode)
	})
	return confirmCode(home.KeyChoices, restored.RecoveryCode, err)
}

// withRemedy adds the newest good backup to news of damage.
func (s *session) withRemedy(home *app.Home, damage error) error {
	if fault.CodeOf(damage) != fault.Damaged {
		return damage
	}
	return errors.Join(damage, s.remedy(home.Data.Restorer()))
}

func (s *session) remedy(restorer backup.Restorer) error {
	newest, err := restorer.NewestGood(backup.Task{Ctx: s.ctx}, os.Getenv(passphraseVariable))
	if newest == nil {
		return err
	}
	return errors.New("The newest good backup is from " + newest.Made + ". To set the damaged file aside and go back to it, " +
		"run \"foothold restore\" on " + newest.Path)
}

type mergeCommand struct {
	In            incoming `embed:""`
	TheirPrograms bool     `help:"Take the file's version of each template that differs."`
}

func (c mergeCommand) Run(s *session) error {
	var merged merge.Merged
	err := s.withOwnRecords("Merging", func(r *app.Records, task backup.Task) error {
		source, contents, err := s.source(r.Restorer, backup.Source{Path: c.In.File, Revive: c.In.Revive, TheirPrograms: c.TheirPrograms})
		switch {
		case err != nil:
		case c.In.Look:
			err = s.printContents(contents)
		default:
			merged, err = r.Merger.Merge(task, source)
		}
		return err
	})
	if err != nil || c.In.Look {
		return err
	}
	return s.print(merged, func(p *page) {
		p.line("Added %s and %s; %s were here already.", words.Count(merged.Added, "trial"),
			words.Count(merged.NewLearners, "new learner"), words.Count(merged.AlreadyPresent, "trial"))
		if len(merged.Conflicts) > 0 {
			rows := [][]string{{"LEARNER", "DECIDED ON BOTH LAPTOPS", "NOW STANDS", "GAVE WAY"}}
			for _, conflict := range merged.Conflicts {
				rows = append(rows, []string{conflict.Name, conflict.About, conflict.Stands, conflict.GivesWay})
			}
			p.table(rows)
		}
		p.leftOut(merged.LeftOut)
		p.lines(merged.Notices)
	})
}
