package cli

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"foothold/app"
	"foothold/app/sharing/safe"
	"foothold/engine/base/fault"
	"foothold/engine/base/words"
)

// incoming is what restore and merge are both told.
type incoming struct {
	File   string `arg:"" help:"A backup or bundle." type:"path"`
	Revive bool   `help:"Bring back any learner in it who has been erased here."`
	Look   bool   `help:"Only say what the file holds."`
}

func (s *session) printContents(c safe.Contents) error {
	return s.print(c, func(p *page) { p.contents(c) })
}

func (p *page) contents(c safe.Contents) {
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
		err = records.Rework(func(current *safe.Keeper) error { return c.restore(s, home, current) })
	case fault.CodeOf(err) == fault.Damaged:
		err = c.restore(s, home, nil)
	}
	if err != nil || c.In.Look {
		return err
	}
	records, err = home.Records(nil)
	if err != nil {
		return err
	}
	s.finishSweep(records.Keeper)
	if c.KeepCopying {
		err = records.Keeper.KeepCopying()
	}
	return errors.Join(err, records.Close())
}

// preview asks for the passphrase of the newer backups, if the file's does not open them.
func (c restoreCommand) preview(s *session, within *safe.Safe, current *safe.Keeper) (safe.Source, safe.Prospect, error) {
	source := safe.Source{Path: c.In.File, Revive: c.In.Revive, Replace: c.Replace, OwnSecret: os.Getenv(passphraseVariable)}
	source, _, err := s.source(within, current, source)
	if err != nil {
		return source, safe.Prospect{}, err
	}
	task := safe.Task{Ctx: s.ctx}
	prospect, err := within.Preview(task, current, source)
	if err != nil || !prospect.Locked || !s.canAsk() {
		return source, prospect, err
	}
	source.OwnSecret, err = s.ask("The passphrase of the newer backups, which know who has been erased")
	if err == nil {
		prospect, err = within.Preview(task, current, source)
	}
	return source, prospect, err
}

func (c restoreCommand) restore(s *session, home *app.Home, current *safe.Keeper) error {
	source, prospect, err := c.preview(s, home.Safe, current)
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
	var restored safe.Restored
	err = s.asTask("Restoring", func(task safe.Task) (err error) {
		restored, err = home.Safe.Restore(task, current, source)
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
	return confirmCode(home.Safe, restored.RecoveryCode, err)
}

// withRemedy adds the newest good backup to news of damage.
func (s *session) withRemedy(home *app.Home, damage error) error {
	if fault.CodeOf(damage) != fault.Damaged {
		return damage
	}
	return errors.Join(damage, s.remedy(home.Safe))
}

func (s *session) remedy(within *safe.Safe) error {
	backup, err := within.NewestGood(safe.Task{Ctx: s.ctx}, os.Getenv(passphraseVariable))
	if backup == nil {
		return err
	}
	return errors.New("The newest good backup is from " + backup.Made +
		". To set the damaged file aside and go back to it, run \"foothold restore\" on " + backup.Path)
}

type mergeCommand struct {
	In            incoming `embed:""`
	TheirPrograms bool     `help:"Take the file's version of each template that differs."`
}

func (c mergeCommand) Run(s *session) error {
	var merged safe.Merged
	err := s.withKeeper("Merging", func(r *app.Records, task safe.Task) error {
		source, contents, err := s.source(r.Keeper.Safe, r.Keeper,
			safe.Source{Path: c.In.File, Revive: c.In.Revive, TheirPrograms: c.TheirPrograms})
		switch {
		case err != nil:
		case c.In.Look:
			err = s.printContents(contents)
		default:
			merged, err = r.Keeper.Merge(task, source)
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
