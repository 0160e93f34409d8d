package desktop

import (
	"foothold/app"
	"foothold/app/modelling/models"
	"foothold/engine/bkt"
)

// Models binds models.Models.
type Models struct{ host *host }

func (m *Models) Overview() (models.Overview, error) {
	return with(m.host, func(r *app.Records) (models.Overview, error) { return r.Models.Overview(), nil })
}

func (m *Models) Report() (models.Report, error) {
	return with(m.host, func(r *app.Records) (models.Report, error) { return r.Models.Report(), nil })
}

func (m *Models) Fit() (string, error) {
	return asTask(m.host, func(r *app.Records, t task) (string, error) { return r.Models.Fit(t.ctx, t.progress) })
}

func (m *Models) Parameters() (models.Parameters, error) {
	return with(m.host, func(r *app.Records) (models.Parameters, error) { return r.Models.Parameters() })
}

func (m *Models) Accept(course string) error {
	return do(m.host, func(r *app.Records) error { return r.Models.Accept(course) })
}

func (m *Models) Revert(course string) error {
	return do(m.host, func(r *app.Records) error { return r.Models.Revert(course) })
}

func (m *Models) Simulate(params bkt.Params, answers []bool) (models.Simulation, error) {
	return with(m.host, func(r *app.Records) (models.Simulation, error) { return r.Models.Simulate(params, answers), nil })
}
