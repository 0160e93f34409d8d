package app

import "context"
import "foothold/app/sample"

type thinkingArea struct{}

func (r *Records) openThinking(parts) {}

func (r *Records) watchThinking(context.Context) {}

func (r *Records) thinkingUses() sample.ThinkingUses { return sample.ThinkingUses{} }
