package app

import (
	"context"

	"foothold/app/models"
	"foothold/app/sample"
)

type modelsArea struct{ Models *models.Models }

func (r *Records) openModels(p parts) {
	r.Models = models.New(models.Config{Ledger: r.Ledger, Catalog: r.Catalog, Store: p.store, Prefs: p.prefs, Changed: p.changed})
}

func (r *Records) watchModels(ctx context.Context) { r.Models.Watch(ctx) }

func (r *Records) modelsUses() sample.ModelsUses { return sample.ModelsUses{Models: r.Models} }
