package course

// ProblemType says how a problem is asked and marked.
type ProblemType string

const (
	MultipleChoice ProblemType = "multiple_choice"
	Scenario       ProblemType = "scenario"
	TrueFalse      ProblemType = "true_false"
	FillBlank      ProblemType = "fill_blank"
	Ordering       ProblemType = "ordering"
	Matching       ProblemType = "matching"
)

// Problem is one question with its key. Its texts are Markdown, with images
// that start from the course file's folder.
type Problem struct {
	ID          string
	Type        ProblemType
	Question    string
	Explanation string
	Difficulty  int // 1 to 5, or 0 if not given

	// Options are what the learner picks from or arranges, in file order:
	// "True" and "False" for TrueFalse, the right sides for Matching, and none
	// for FillBlank.
	Options []string
	// Lefts are the left sides of a Matching problem.
	Lefts []string
	// Correct indexes Options: one for a choice, all in the right order for
	// Ordering, and one for each left side for Matching.
	Correct []int

	// Accepted are the right answers to a FillBlank problem, as typed.
	Accepted      []string
	CaseSensitive bool
}
