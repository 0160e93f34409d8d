package sample

// ModelsUses are the use cases that playModels calls.
type ModelsUses struct{}

func (w *World) playModels(ModelsUses) error { return nil }
