package record

// Goal is an entry of the log.
type Goal struct{}

func (*Goal) validate() error { return nil }
