// Package cli is Foothold's commands. They only translate between the command
// line and the use cases.
package cli

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/signal"
	"strings"

	"github.com/alecthomas/kong"

	"foothold/app"
)

// Exit statuses.
const (
	done       = 0
	refused    = 1
	wrongUsage = 2
)

// exampleMark sets an example on an indented line, which kong does not wrap, so that it can be copied.
const exampleMark = "\n  Example: "

// errReported ends a command that has already said what it found.
var errReported = errors.New("reported")

// Program is what the commands need from main.
type Program struct {
	BuiltIn        fs.FS
	Window         func(config app.Config, sample bool) error
	Stdout, Stderr io.Writer
}

type grammar struct {
	Data       string           `help:"The records folder, created if need be." env:"FOOTHOLD_DATA" placeholder:"DIR" type:"path"`
	Courses    []string         `help:"Read courses from this folder too." placeholder:"DIR" type:"path" sep:"none"`
	Sample     bool             `help:"Use the simulated sample practice in place of your records."`
	Instructor string           `help:"The name to put on new entries." placeholder:"NAME"`
	Seed       *uint64          `help:"Fix the randomness." placeholder:"N"`
	JSON       bool             `help:"Print JSON in place of a table for people."`
	Version    kong.VersionFlag `help:"Print the version."`

	Window         windowCommand         `cmd:"" default:"1" hidden:""`
	Check          checkCommand          `cmd:"" help:"Check a course file or folder. Example: foothold check my-courses"`
	Grade          gradeCommand          `cmd:"" help:"Mark one answer. Example: foothold grade course.yaml half -- 1/2"`
	Schema         schemaCommand         `cmd:"" help:"Print the JSON Schema of course files, for an editor. Example: foothold schema > course.schema.json"`
	Import         importCommand         `cmd:"" help:"Bring data in."`
	Imports        importsCommand        `cmd:"" help:"List, undo or restore the imports of trials, or give one another course."`
	Export         exportCommand         `cmd:"" help:"Write trials, mastery, estimates or behaviours as CSV, xlsx or JSON. Example: foothold export trials --out trials.xlsx"`
	Learners       learnersCommand       `cmd:"" help:"List the learners. Example: foothold learners"`
	Mastery        masteryCommand        `cmd:"" help:"Show where a learner stands on each concept. Example: foothold --sample mastery Finch"`
	Place          placeCommand          `cmd:"" help:"Replay answer sheets as placement tests. Example: foothold place course.yaml --sheets answers.csv"`
	Progress       progressCommand       `cmd:"" help:"Show each target's phase, sessions and what its criterion still needs. Example: foothold progress Zoë"`
	Plan           planCommand           `cmd:"" help:"Plan a lesson, with the reason for each step. Example: foothold plan Zoë --minutes 30"`
	Worksheet      worksheetCommand      `cmd:"" help:"Draw homework from the plan, with its key beside it. Example: foothold worksheet Zoë --out homework.pdf"`
	Report         reportCommand         `cmd:"" help:"Write a progress report. Example: foothold report Zoë --from 2027-01-01 --out report.pdf"`
	Datasheet      datasheetCommand      `cmd:"" help:"Print a blank data sheet for a therapy session. Example: foothold datasheet Zoë --out sheet.pdf"`
	Model          modelCommands         `cmd:"" help:"Predict answers from a table of trials."`
	Misconceptions misconceptionCommands `cmd:"" help:"Name the misconception behind an answer."`
	Protect        protectCommand        `cmd:"" help:"Encrypt the records and their backups, or change the passphrase. Example: foothold protect"`
	Backup         backupCommand         `cmd:"" help:"Write a backup, or a bundle for another laptop. Example: foothold backup --out spring.foothold"`
	Restore        restoreCommand        `cmd:"" help:"Put a backup in the place of the records, which are kept. Example: foothold restore spring.foothold"`
	Merge          mergeCommand          `cmd:"" help:"Add what a bundle or backup has that the records lack. Example: foothold merge other-laptop.foothold"`
	Join           joinCommand           `cmd:"" help:"Make one record of two that are of one person. Example: foothold join Zoë Zoe"`
	Erase          eraseCommand          `cmd:"" help:"Erase a learner from the records, backups and models for good. Example: foothold erase Zoë --yes"`
	Verify         verifyCommand         `cmd:"" help:"Check the records for damage. Example: foothold verify"`
}

func newParser(flags *grammar, options ...kong.Option) *kong.Kong {
	parser := kong.Must(flags, append(options,
		kong.Name("foothold"),
		kong.Description("Keeps every answer and an honest estimate of what each learner knows. With no command, opens the window."),
		kong.Vars{"version": "foothold " + app.Version},
	)...)
	for _, command := range parser.Model.Leaves(true) {
		command.Help = strings.Replace(command.Help, " Example: ", exampleMark, 1)
	}
	return parser
}

// session is what a command's Run method is given.
type session struct {
	Program
	ctx   context.Context
	flags *grammar

	onlyReading bool
}

// Run runs the command that args name, and returns the exit status.
func (p Program) Run(args []string) int {
	var flags grammar
	exited := -1
	parser := newParser(&flags, kong.Writers(p.Stdout, p.Stderr), kong.Exit(func(status int) { exited = status }))
	command, err := parser.Parse(args)
	switch {
	case exited >= 0: // --help or --version
		return exited
	case err != nil:
		_, _ = fmt.Fprintf(p.Stderr, "foothold: %v\nRun \"foothold --help\" to see the commands.\n", err)
		return wrongUsage
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	if command.Command() == "window" {
		stop() // the window answers signals itself
	}
	if err := command.Run(&session{Program: p, ctx: ctx, flags: &flags}); err != nil {
		if !errors.Is(err, errReported) {
			_, _ = fmt.Fprintln(p.Stderr, "foothold:", err)
		}
		return refused
	}
	return done
}

func (s *session) config() app.Config {
	config := app.Config{
		BuiltIn: s.BuiltIn, Dir: s.flags.Data, Courses: s.flags.Courses, Instructor: s.flags.Instructor, Passphrase: s.passphrase,
	}
	config.OnlyReading = s.onlyReading
	if s.flags.Seed != nil {
		var seed [32]byte
		binary.BigEndian.PutUint64(seed[:], *s.flags.Seed)
		config.Entropy = rand.NewChaCha8(seed)
	}
	return config
}

// reading returns the session for a command that changes nothing, and so works on a read-only folder.
func (s session) reading() *session {
	s.onlyReading = true
	return &s
}

// withRecords runs work while holding the records that the flags name.
func (s *session) withRecords(work func(*app.Records) error) error {
	for _, path := range s.flags.Courses {
		if _, err := os.Stat(path); err != nil {
			return fmt.Errorf("The course folder cannot be read: %w", err)
		}
	}
	home, err := app.Open(s.config())
	if err != nil {
		return err
	}
	var records *app.Records
	if s.flags.Sample {
		records, err = home.Sample(false, nil)
	} else {
		records, err = home.Records(nil)
		err = s.withRemedy(home, err)
	}
	if err != nil {
		return err
	}
	if records.IsSample() {
		return errors.Join(work(records), records.Close())
	}
	s.finishSweep(records.Sweeper)
	s.remindOfCode(records.Keys)
	wrote := records.Ledger.Subscribe()
	err = work(records)
	if err == nil && len(wrote) > 0 {
		s.backUpIfDue(records.Backups)
	}
	return errors.Join(err, records.Close())
}

type windowCommand struct{}

func (windowCommand) Run(s *session) error {
	config := s.config()
	config.Passphrase = func() (string, error) { return os.Getenv(passphraseVariable), nil } // or else the window asks
	return s.Window(config, s.flags.Sample)
}
