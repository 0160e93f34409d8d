package app

type paperArea struct{}

func (r *Records) openPaper(parts) {}
