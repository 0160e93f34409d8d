package predict

import (
	"cmp"
	"context"
	"maps"
	"runtime"
	"slices"

	"foothold/engine/base/fault"
	"foothold/engine/base/task"
	"foothold/engine/modelling/deferral"
)

// Options say what to fit.
type Options struct {
	Kind       Kind // Auto if empty
	Seed       uint64
	Forgetting bool // in BKT; Auto always allows for it
	NoNetworks bool // for Auto
	Threads    int  // 0 for all
	Progress   task.Progress
}

var errNoAnswers = fault.New(fault.Invalid,
	"There are no independent answers in teaching trials. Prompted answers, probes, tallies and trials with no response do not count.")

// fitting is one run of Fit.
type fitting struct {
	Options
	ctx    context.Context
	model  *Model
	tracks []track // shuffled
	meter  meter
}

// Fit trains a model. It holds out learners of its own, to choose among kinds
// and to fix the cut-offs for deferral, and then fits all but the networks again on everyone.
func Fit(ctx context.Context, learners []Learner, options Options) (*Model, error) {
	f, err := newFitting(ctx, learners, options)
	if err != nil {
		return nil, err
	}
	jobs := []func() error{f.fitCommonParts, f.selectModel} // each fills the cores that the other leaves idle
	if err := task.Each(ctx, f.Threads, len(jobs), func(i int) error { return jobs[i]() }); err != nil {
		return nil, err
	}
	f.meter.add(f.meter.total)
	return f.model, nil
}

// fitCommonParts fits what every kind of model has.
func (f *fitting) fitCommonParts() (err error) {
	saved := &f.model.saved
	saved.IRT, err = fitIRT(f.ctx, f.tracks, saved.Vocabulary)
	if err == nil {
		saved.Mistakes, err = fitMistakes(f.ctx, f.tracks, saved.IRT)
	}
	return err
}

func (f *fitting) selectModel() error {
	c, err := f.newSelection()
	if err != nil {
		return err
	}
	entries, err := c.run()
	if err != nil {
		return err
	}
	best, err := choose(f.ctx, entries)
	if err != nil {
		return err
	}
	return c.award(entries, best)
}

// award makes the best entry the model.
func (c *selection) award(entries []entry, best entry) (err error) {
	c.summarise(entries, best)
	c.model.saved.Cutoffs, err = c.cutoffsOf(best, entries)
	if err != nil {
		return err
	}
	return c.finish(best.parts)
}

func newFitting(ctx context.Context, learners []Learner, options Options) (*fitting, error) {
	options.Kind = cmp.Or(options.Kind, Auto)
	options.Forgetting = options.Forgetting || options.Kind == Auto
	options.Threads = cmp.Or(options.Threads, runtime.GOMAXPROCS(0))
	v, tracks := learnVocabulary(learners)
	if len(tracks) == 0 {
		return nil, errNoAnswers
	}
	return &fitting{
		Options: options, ctx: ctx, tracks: shuffled(tracks, options.Seed), meter: meter{progress: options.Progress},
		model: &Model{contents{Vocabulary: v, Networks: map[Kind]*network{}}},
	}, nil
}

func (f *fitting) summarise(entries []entry, best entry) {
	summary := Summary{
		Kind: best.kind(), Parts: best.parts, Answers: countSteps(f.tracks), Learners: len(f.tracks), HeldOut: len(best.guesses),
	}
	if best.kind() == Blend {
		entries = append(entries, best)
	}
	for _, e := range entries {
		summary.Candidates = append(summary.Candidates, Candidate{e.kind(), deferral.ScoreOf(e.guesses)})
	}
	f.model.saved.Summary = summary
}

// finish fits on everyone what the chosen parts need, and drops the networks that lost.
func (c *selection) finish(parts []Part) (err error) {
	saved := &c.model.saved
	uses := func(kind Kind) bool { return slices.ContainsFunc(parts, func(p Part) bool { return p.Kind == kind }) }
	maps.DeleteFunc(saved.Networks, func(kind Kind, _ *network) bool { return !uses(kind) })
	if uses(BKT) {
		saved.BKT, err = c.start.refit(c.ctx, c.tracks, len(saved.Vocabulary.Skills), c.Options)
	}
	if err == nil && uses(Logistic) {
		saved.Logistic, err = fitLogistic(c.ctx, c.tracks, saved.Vocabulary)
	}
	return err
}
