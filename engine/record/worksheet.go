package record

// Worksheet is an entry of the log.
type Worksheet struct{}

func (*Worksheet) validate() error { return nil }
