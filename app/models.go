package app

import "context"
import "foothold/app/sample"

type modelsArea struct{}

func (r *Records) openModels(parts) {}

func (r *Records) watchModels(context.Context) {}

func (r *Records) modelsUses() sample.ModelsUses { return sample.ModelsUses{} }
