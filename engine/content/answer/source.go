package answer

// Source is a problem as its author wrote it, from which a Type loads its own keys.
// What is wrong is reported at its line, and loading goes on.
type Source interface {
	// Get returns the value of one of the type's Keys.
	Get(key string) Value
	// Options returns the items of "options", or nil if they cannot be used.
	Options() []Value
	// Trusted reports whether the file has been checked before.
	Trusted() bool
	Errorf(format string, args ...any)
}

// Value is what a key holds, which may be nothing. Reading it as the wrong kind of
// thing reports an error, and gives a harmless result.
type Value interface {
	Blank() bool
	Len() int
	IsList() bool
	StartsQuoted() bool // it is a list whose first item is in quotes

	Raw() string   // as typed, with no checks
	Shown() string // for a message
	Optional() string
	Texts() []string
	Markdown() string
	OptionalMarkdown() string
	Flag() bool
	Whole() int
	Word() string
	Parts() []string          // of a list, or of a text such as "2,0,1"
	Pairs() map[string]string // of {left: right} or [[left, right]]; otherwise nil
	Answers() []string        // of a text, a list, or an "answer" with "alternatives"

	Errorf(format string, args ...any)
	Warnf(format string, args ...any)
}
