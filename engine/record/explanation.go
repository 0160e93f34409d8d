package record

// Explanation is an entry of the log.
type Explanation struct{}

func (*Explanation) validate() error { return nil }

// Label is an entry of the log.
type Label struct{}

func (*Label) validate() error { return nil }
