package course

// ProblemType names an answer.Type, which says how a problem is asked and marked.
// The constants are for code that makes problems of one type.
type ProblemType string

const (
	MultipleChoice ProblemType = "multiple_choice"
	Scenario       ProblemType = "scenario"
	TrueFalse      ProblemType = "true_false"
	FillBlank      ProblemType = "fill_blank"
	Ordering       ProblemType = "ordering"
	Matching       ProblemType = "matching"
	Number         ProblemType = "number"
	Expression     ProblemType = "expression"
	Open           ProblemType = "open" // marked by the instructor
)

// MaxOptions is the most options, right answers or wrong answers that a problem can have.
const MaxOptions = 100

// Form is the way in which a right value must be written. Empty means any,
// unless the question asks for one in words.
type Form string

const (
	AnyForm     Form = "any"
	LowestTerms Form = "lowest-terms"
	Fraction    Form = "fraction"
	Mixed       Form = "mixed"
	Decimal     Form = "decimal"
	Percent     Form = "percent"
	Expanded    Form = "expanded"
	Factored    Form = "factored"

	StandardForm    Form = "standard-form"
	PrimeFactors    Form = "prime-factors"
	CompletedSquare Form = "completed-square"
	Rationalised    Form = "rationalised"
	Solved          Form = "solved"
)

// Problem is one question with its key. Its texts are Markdown, with images
// that start from the course file's folder.
//
// A problem with Vars is a template: its texts and keys hold <<formulas>>, and it
// must be drawn (see package template) before it is shown or marked.
type Problem struct {
	ID          string
	Type        ProblemType
	Question    string
	Explanation string
	Hints       []string // shown one at a time
	Difficulty  int      // 1 to 5, or 0 if not given
	AskWhy      bool     // the learner is asked to explain their answer
	Language    string   // its course's
	Line        int      // where it starts in its course's file

	// Options are what the learner picks from or arranges, in file order:
	// "True" and "False" for TrueFalse, the right sides for Matching, and none
	// for a typed answer.
	Options []string
	// Lefts are the left sides of a Matching problem.
	Lefts []string
	// Correct indexes Options: one for a choice, all in the right order for
	// Ordering, and one for each left side for Matching.
	Correct []int

	// Accepted are the right typed answers, as the author wrote them. An Open
	// problem has its model answer here, if it has one.
	Accepted      []string
	CaseSensitive bool
	Tolerance     string // as in "0.01" or "1%"
	Figures       int    // significant, to which a number is rounded; or 0
	Places        int    // decimal, likewise
	Unit          string
	Form          Form

	// Wrong are the wrong answers that the author expects.
	Wrong []Wrong

	Vars  []Var
	Where []string // conditions that a draw must meet
	// CorrectFormula stands in for Correct where that depends on the draw.
	CorrectFormula string
}

// IsTemplate reports whether p must be drawn before it is used.
func (p *Problem) IsTemplate() bool { return len(p.Vars) > 0 }

// Wrong is a wrong answer that says something about the learner who gives it.
type Wrong struct {
	Answer        string // as a learner gives it: typed, or as option indexes
	Misconception string // an id in the course's Misconceptions, or empty
	Feedback      string // Markdown, or empty
	When          string // in a template, the condition for the draws that have it; or empty
}

// Var is one entry of a template's "vars". It has a Formula or Rows.
type Var struct {
	Names   []string   // several are drawn together, as one of Rows
	Formula string     // a range such as "2..9", or a formula over earlier names
	Rows    [][]string // what to choose from, each with a value for every name
}
