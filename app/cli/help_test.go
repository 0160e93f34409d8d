package cli

import (
	"strings"
	"testing"
)

func TestHelpShowsAnExampleThatRunsEachCommand(t *testing.T) {
	var overview strings.Builder
	Program{Stdout: &overview}.Run([]string{"--help"})
	commands := newParser(&grammar{}).Model.Leaves(true)
	if len(commands) == 0 {
		t.Fatal("the grammar has no commands")
	}
	for _, command := range commands {
		t.Run(command.Path(), func(t *testing.T) {
			_, example, found := strings.Cut(command.Help, exampleMark+"foothold ")
			if !found {
				t.Fatalf("there is no example in %q", command.Help)
			}
			var own strings.Builder
			Program{Stdout: &own}.Run(append(strings.Fields(command.Path()), "--help"))
			for _, help := range []string{overview.String(), own.String()} {
				if !strings.Contains(help, "foothold "+example+"\n") {
					t.Errorf("%q is not whole on one line of:\n%s", example, help)
				}
			}

			arguments, _, _ := strings.Cut(example, " > ")
			parsed, err := newParser(&grammar{}).Parse(strings.Fields(arguments))
			if err != nil {
				t.Fatalf("%q is refused: %v", example, err)
			}
			if chosen := parsed.Selected().Path(); chosen != command.Path() {
				t.Errorf("%q runs %q", example, chosen)
			}
		})
	}
}
