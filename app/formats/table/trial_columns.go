package table

// The columns of the trial table. Those up to colMisconception are exported, in this order.
const (
	colLearner = iota
	colLearnerID
	colConcept
	colOutcome
	colPrompt
	colKind
	colTime
	colSession
	colProblem
	colAnswer
	colCourse
	colChoices
	colSeconds
	colInstructor
	colID
	colTyped
	colPrompted
	colLastOf
	colDay
	colSessionStart
	colPlace
	colLearned
	colPlannedPrompt
	colPromptDelay
	colComparisons
	colRelation
	colHints
	colMisconception
	// These say what one of the above says, and add to it where both are there.
	colUserID
	colConceptName
	colDate
	colProgram
)

var (
	learnerNames = []string{
		"learner", "student", "client", "pupil", "child", "learner_name", "student_name", "client_name", "pupil_name", "child_name", "name",
	}
	userIDNames = []string{"user_id", "student_id", "client_id"}
)

var trialColumns = [][]string{
	colLearner:       learnerNames,
	colLearnerID:     {"learner_id"},
	colConcept:       {"concept", "skill_id", "skill", "target"},
	colOutcome:       {"outcome", "correct", "IsCorrect", "result"},
	colPrompt:        {"prompt", "prompt_level", "prompt_type", "prompt_used", "prompting"},
	colKind:          {"kind", "trial_type"},
	colTime:          {"time", "timestamp", "datetime"},
	colSession:       {"session"},
	colProblem:       {"problem", "item_id", "QuestionId", "problem_id"},
	colAnswer:        {"answer", "AnswerValue"},
	colCourse:        {"course"},
	colChoices:       {"choices"},
	colSeconds:       {"seconds"},
	colInstructor:    {"instructor", "therapist", "teacher", "tutor", "technician", "staff"},
	colID:            {"id"},
	colTyped:         {"typed"},
	colPrompted:      {"prompted"},
	colLastOf:        {"last_of"},
	colDay:           {"day"},
	colSessionStart:  {"session_start"},
	colPlace:         {"place"},
	colLearned:       {"p_learned"},
	colPlannedPrompt: {"planned_prompt"},
	colPromptDelay:   {"prompt_delay"},
	colComparisons:   {"comparisons"},
	colRelation:      {"relation"},
	colHints:         {"hints"},
	colMisconception: {"misconception"},
	colUserID:        userIDNames,
	colConceptName:   {"skill_name", "concept_name"},
	colDate:          {"date", "session_date", "trial_date"},
	colProgram:       {"program", "programme", "program_name"},
}

var trialSchema = Schema{
	Columns:  trialColumns,
	Required: [][]int{{colLearner, colUserID}, {colConcept, colConceptName, colProblem}, {colOutcome}},
	Dialects: []*Dialect{dataShop, googleForms},
}
