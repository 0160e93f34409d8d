package record

// Exam is an entry of the log.
type Exam struct{}

func (*Exam) validate() error { return nil }
