package sample

// LessonsUses are the use cases that playLessons calls.
type LessonsUses struct{}

func (w *World) playLessons(LessonsUses) error { return nil }
