package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"strings"

	"foothold/app"
	"foothold/app/sharing/backup"
	"foothold/app/sharing/erase"
	"foothold/app/sharing/keys"
	"foothold/engine/base/words"
)

var (
	errSample  = errors.New("That is for your own records, not the sample practice.")
	errStopped = errors.New("Stopped. Nothing was changed.")
)

// withOwnRecords is withRecords for work that may replace or close the records.
func (s *session) withOwnRecords(title string, work func(*app.Records, backup.Task) error) error {
	if s.flags.Sample {
		return errSample
	}
	return s.withRecords(func(r *app.Records) error {
		return s.asTask(title, func(task backup.Task) error { return work(r, task) })
	})
}

// asTask draws the bar only once the work reports, so that a question can come first.
func (s *session) asTask(title string, work func(backup.Task) error) error {
	var progress func(float64)
	done := func() {}
	err := work(backup.Task{Ctx: s.ctx, Progress: func(share float64) {
		if progress == nil && isTerminal(s.Stderr) {
			progress, done = s.progressBar(title)
		}
		if progress != nil {
			progress(share)
		}
	}})
	done()
	if err != nil && s.ctx.Err() != nil {
		return errStopped
	}
	return err
}

func (s *session) warn(notices ...string) {
	for _, notice := range notices {
		_, _ = fmt.Fprintln(s.Stderr, notice)
	}
}

// finishSweep completes an erasure or a change of passphrase that was interrupted.
func (s *session) finishSweep(sweeper backup.Sweeper) {
	swept, err := sweeper.Finish(backup.Task{Ctx: s.ctx})
	s.warn(swept.Notices...)
	if err != nil {
		s.warn("The backups are not yet in line with the records: " + err.Error())
	}
}

func (s *session) remindOfCode(k keys.Keys) {
	if k.UnconfirmedCode() != "" {
		s.warn(`The recovery code was never confirmed. To see it, open the window or run "foothold protect".`)
	}
}

// confirmCode takes a code that has been printed as given.
func confirmCode(choices keys.Choices, code string, printing error) error {
	if printing != nil || code == "" {
		return printing
	}
	return choices.ConfirmCode()
}

func (s *session) backUpIfDue(b *backup.Backups) {
	if !b.IsDue() {
		return
	}
	if err := s.asTask("Backing up", b.BackUp); err != nil {
		s.warn("That is saved, but today's backup was not made: " + err.Error())
	} else if trouble := b.Trouble().Copy; trouble != "" {
		s.warn(trouble)
	}
}

func (p *page) swept(swept backup.Swept) {
	if swept.Backups > 0 {
		p.line("Did the same to %s.", words.Count(swept.Backups, "backup"))
	}
	if swept.Deleted > 0 {
		p.line("Deleted %s that could not be rewritten.", words.Count(swept.Deleted, "damaged file"))
	}
	p.lines(swept.Notices)
}

func (p *page) lines(lines []string) {
	for _, line := range lines {
		p.line("%s", line)
	}
}

func (p *page) recoveryCode(code string) {
	if code != "" {
		p.line("\nRecovery code: %s\n", code)
		p.line("Write it down, and keep it away from this computer. It is not shown again, and")
		p.line("without it or the passphrase nobody can open the records.")
	}
}

type protectCommand struct {
	NewRecoveryCode bool `help:"Replace the recovery code too."`
}

func (c protectCommand) Run(s *session) error {
	var done keys.Protection
	var choices keys.Choices
	err := s.withOwnRecords("Encrypting", func(r *app.Records, task backup.Task) error {
		choices = r.Keys.Choices
		variable := passphraseVariable
		if r.Keys.IsProtected() {
			s.warn("The records are protected already, so this changes their passphrase.")
			variable = newPassphraseVariable
		}
		passphrase, err := s.newPassphrase(variable, "New passphrase")
		if err == nil {
			done, err = r.Keys.Protect(task, passphrase, c.NewRecoveryCode)
		}
		return err
	})
	if err != nil {
		return err
	}
	err = s.print(done, func(p *page) {
		p.line("Encrypted %s and %s.", words.Count(done.Learners, "learner"), words.Count(done.Trials, "trial"))
		p.swept(done.Swept)
		p.recoveryCode(done.RecoveryCode)
	})
	return confirmCode(choices, done.RecoveryCode, err)
}

type backupCommand struct {
	Out     string `required:"" help:"The file to write." placeholder:"FILE" type:"path"`
	Learner string `help:"A name or an id. Without it, every learner." placeholder:"LEARNER"`
}

func (c backupCommand) Run(s *session) error {
	var packed backup.Packed
	err := s.reading().withOwnRecords("Backing up", func(r *app.Records, task backup.Task) (err error) {
		var packing backup.Packing
		if c.Learner != "" {
			packing.Learner, err = r.People.Find(c.Learner)
			if err != nil {
				return err
			}
		}
		packing.Passphrase, err = c.passphrase(s, r.Keys.IsProtected())
		if err == nil {
			packed, err = r.Packer.Pack(task, c.Out, packing)
		}
		return err
	})
	if err != nil {
		return err
	}
	if !packed.Encrypted {
		s.warn("Like the records, this file is not encrypted. To encrypt it, put a passphrase in " + filePassphraseVariable + ".")
	}
	return s.print(packed, func(p *page) {
		p.line("Wrote %s: %s, %s and %s of your own.", packed.Path,
			words.Count(packed.Learners, "learner"), words.Count(packed.Trials, "trial"), words.Count(packed.Courses, "course"))
	})
}

// passphrase returns the file's own, or nothing for it to have the records'.
func (c backupCommand) passphrase(s *session, protected bool) (string, error) {
	own, general := os.Getenv(filePassphraseVariable), os.Getenv(passphraseVariable)
	switch unattended := general != "" || !s.canAsk(); {
	case own != "", protected && (unattended || c.Learner == ""):
		return own, nil
	case unattended:
		return general, nil
	}
	return s.newPassphrase(filePassphraseVariable, "A passphrase for the file")
}

type joinCommand struct {
	Learner string `arg:"" help:"The record whose name is kept."`
	Other   string `arg:"" help:"The other record of the same person."`
}

func (c joinCommand) Run(s *session) error {
	return s.withOwnRecords("Backing up", func(r *app.Records, task backup.Task) error {
		named, err := r.People.Find(c.Learner)
		other, failure := r.People.Find(c.Other)
		if err := cmp.Or(err, failure); err != nil {
			return err
		}
		id, err := r.Merger.Join(task, named, other)
		if err != nil {
			return err
		}
		row, _ := r.Ledger.Row(id)
		return s.print(backup.Person{ID: id, Name: row.Name, Trials: row.Trials, LastDay: row.LastDay}, func(p *page) {
			p.line("%s now has one record, with %s.", row.Name, words.Count(row.Trials, "trial"))
		})
	})
}

type eraseCommand struct {
	Learner      string `arg:"" help:"A name or an id."`
	Yes          bool   `help:"Go ahead. Without it, this only says what would go."`
	KeepPrograms bool   `help:"Keep this learner's own programs as templates, with their photos and sounds."`
}

func (c eraseCommand) Run(s *session) error {
	var erased erase.Erased
	err := s.withOwnRecords("Erasing", func(r *app.Records, task backup.Task) error {
		id, err := r.People.Find(c.Learner)
		if err != nil {
			return err
		}
		if c.Yes {
			erased, err = r.Eraser.Erase(task, id, c.KeepPrograms)
			return err
		}
		e, err := r.Eraser.Erasure(id)
		if err != nil {
			return err
		}
		programs := label(len(e.Programs) > 0 && !c.KeepPrograms, ", with their own programs ("+strings.Join(e.Programs, ", ")+")")
		return fmt.Errorf("This would erase %s and %s from the records and %s%s. It cannot be undone. Add --yes to go ahead.",
			e.Name, words.Count(e.Trials, "trial"), words.Count(e.Backups, "backup"), programs)
	})
	if err != nil {
		return err
	}
	return s.print(erased, func(p *page) {
		p.line("Erased 1 learner, %s and %s.", words.Count(erased.Trials, "trial"), words.Count(erased.Media, "media file"))
		p.swept(erased.Swept)
	})
}
