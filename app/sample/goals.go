package sample

// GoalsUses are the use cases that playGoals calls.
type GoalsUses struct{}

func (w *World) playGoals(GoalsUses) error { return nil }
