package sample

// ThinkingUses are the use cases that playThinking calls.
type ThinkingUses struct{}

func (w *World) playThinking(ThinkingUses) error { return nil }
