package course

// Misconception is a named way of going wrong.
type Misconception struct{}
