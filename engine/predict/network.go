package predict

type network struct{}
