package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"

	"golang.org/x/term"

	"foothold/app/sharing/backup"
	"foothold/engine/base/fault"
)

// A passphrase is never a flag, which other users of the computer could see.
const (
	passphraseVariable     = "FOOTHOLD_PASSPHRASE"
	newPassphraseVariable  = "FOOTHOLD_NEW_PASSPHRASE"
	filePassphraseVariable = "FOOTHOLD_FILE_PASSPHRASE"
)

func (s *session) canAsk() bool { return term.IsTerminal(int(os.Stdin.Fd())) && isTerminal(s.Stderr) }

// ask reads in a goroutine, since Ctrl-C only cancels the context and ends no read.
func (s *session) ask(prompt string) (string, error) {
	keyboard := int(os.Stdin.Fd())
	before, err := term.GetState(keyboard)
	if err != nil {
		return "", err
	}
	_, _ = fmt.Fprint(s.Stderr, prompt, ": ")
	defer func() { _, _ = fmt.Fprintln(s.Stderr) }()
	var typed []byte
	read := make(chan error, 1)
	go func() {
		var err error
		typed, err = term.ReadPassword(keyboard)
		read <- err
	}()
	select {
	case err := <-read:
		if errors.Is(err, io.EOF) {
			err = errStopped
		}
		return string(typed), err
	case <-s.ctx.Done():
		return "", errors.Join(errStopped, term.Restore(keyboard, before))
	}
}

func (s *session) passphrase() (string, error) {
	if given := os.Getenv(passphraseVariable); given != "" {
		return given, nil
	}
	if !s.canAsk() {
		return "", fault.New(fault.Protected, "The records are protected. Put their passphrase or recovery code in %s.", passphraseVariable)
	}
	return s.ask("Passphrase or recovery code")
}

func (s *session) newPassphrase(variable, prompt string) (string, error) {
	if given := os.Getenv(variable); given != "" {
		return given, nil
	}
	if !s.canAsk() {
		return "", fmt.Errorf("Put the new passphrase in %s, or run this in a terminal to be asked for it.", variable)
	}
	first, err := s.ask(prompt)
	if err != nil {
		return "", err
	}
	second, err := s.ask("The same again")
	if err == nil && first != second {
		err = errors.New("The two passphrases differ. Nothing was changed.")
	}
	return first, err
}

// source finds the secret of a file, if it needs one, and says what the file holds.
func (s *session) source(restorer backup.Restorer, source backup.Source) (backup.Source, backup.Contents, error) {
	source.Secret = cmp.Or(os.Getenv(filePassphraseVariable), os.Getenv(passphraseVariable))
	contents, err := restorer.Look(source)
	if fault.CodeOf(err) != fault.Protected {
		return source, contents, err
	}
	if !s.canAsk() {
		return source, contents, fmt.Errorf("%w It is read from %s, or else from %s.", err, filePassphraseVariable, passphraseVariable)
	}
	source.Secret, err = s.ask("The file's passphrase or recovery code")
	if err == nil {
		contents, err = restorer.Look(source)
	}
	return source, contents, err
}
