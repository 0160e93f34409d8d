package models

import (
	"cmp"
	"context"
	"slices"

	"foothold/engine/base/task"
	"foothold/engine/modelling/deferral"
	"foothold/engine/modelling/predict"
	"foothold/engine/record"
)

// verdict is how a fit ended.
type verdict string

const (
	tooLittle verdict = "too_little" // to fit anything
	noJudges  verdict = "no_judges"  // too few answers are new to the model in use
	newWon    verdict = "new_won"
	oldWon    verdict = "old_won"
	noneWon   verdict = "none_won" // no trained model beat the courses' own values
)

// findings are what a fit found, whether or not it changed the model in use.
type findings struct {
	Verdict verdict    `cbor:"1,keyasint"` // empty before the first fit
	Day     record.Day `cbor:"2,keyasint"`
	Trials  int        `cbor:"3,keyasint"` // in the whole practice, of every kind

	Answers  int `cbor:"4,keyasint"`
	Learners int `cbor:"5,keyasint"`
	Judges   int `cbor:"6,keyasint"`

	Selection []entrant       `cbor:"7,keyasint"` // the winner first
	Tried     predict.Summary `cbor:"8,keyasint"` // how the new model was chosen
	Report    predict.Report  `cbor:"9,keyasint"` // the winner's, on the judges
	Skills    []skillFit      `cbor:"10,keyasint"`
}

// entrant is one model's result on the judges.
type entrant struct {
	If    verdict        `cbor:"1,keyasint"` // it wins
	Kind  predict.Kind   `cbor:"2,keyasint"`
	Score deferral.Score `cbor:"3,keyasint"`
}

// Fit trains a model now, on every core, and uses it if it does better than the
// one in use. It says how that went. A fit that is cancelled changes nothing.
func (m *Models) Fit(ctx context.Context, progress task.Progress) (string, error) {
	select {
	case m.wanted <- struct{}{}:
	default:
	}
	m.fitting.Lock()
	defer m.fitting.Unlock()
	if err := m.fit(ctx, 0, progress); err != nil {
		return "", err
	}
	return m.inUse().Last.Verdict.news(), nil
}

func (m *Models) fit(ctx context.Context, threads int, progress task.Progress) error {
	// Accepted values were fitted to the judges too, so they stay out of model selection.
	written, err := m.config.Catalog.AsWritten()
	if err != nil {
		return err
	}
	old := m.inUse()
	f := &fitting{ask: m.ask(threads), progress: progress, questions: newQuestions(written), next: inUse{kept: old.kept, model: old.model}}
	f.next.Last = findings{Day: m.config.Ledger.Today()}
	f.next.Last.Trials, _ = census(m.config.Ledger.Rows())

	all, err := gather(ctx, m.config.Ledger, f.questions, f.progress.Within(0, 0.1))
	if err != nil {
		return err
	}
	if err := f.run(ctx, all); err != nil {
		return err
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	return m.adopt(&f.next)
}

// fitting is one fit under way.
type fitting struct {
	ask       predict.Ask
	progress  task.Progress
	questions *questions
	next      inUse
}

func (f *fitting) options(from, to float64) predict.Options {
	return predict.Options{Kind: predict.Auto, Seed: 1, Threads: f.ask.Threads, Progress: f.progress.Within(from, to)}
}

func (f *fitting) run(ctx context.Context, all corpus) (err error) {
	found := &f.next.Last
	found.Answers, found.Learners = all.answers(), len(all)
	if found.Answers < leastAnswers || found.Learners < leastLearners {
		found.Verdict = tooLittle
		return nil
	}
	found.Skills, err = f.fitSkills(ctx, all, f.options(0.1, 0.15))
	if err != nil {
		return err
	}
	train, judges := all.holdOut(f.next.TrainedOn)
	found.Judges = len(judges)
	if judges.answers() < leastJudgedAnswers {
		found.Verdict = noJudges
		return nil
	}
	fresh, err := predict.Fit(ctx, train.learners(), f.options(0.15, 0.8))
	if err != nil {
		return err
	}
	found.Tried = fresh.Summary()
	if err := f.judge(ctx, fresh, judges); err != nil {
		return err
	}
	switch found.Verdict {
	case newWon:
		f.next.model = fresh
		f.next.TrainedOn = train.ids()
		f.next.Trained = found.Day
		f.next.Model, err = fresh.Encode()
		if err != nil {
			return err
		}
	case noneWon:
		f.next = inUse{kept: kept{Last: *found}, model: predict.Untrained()}
	default:
	}
	found.Report, err = f.next.model.Report(ctx, judges.learners(), f.ask, f.progress.Within(0.85, 1))
	return err
}

// judge ranks the models by log loss. A tie goes to the simpler, then the older.
func (f *fitting) judge(ctx context.Context, fresh *predict.Model, judges corpus) error {
	found := &f.next.Last
	for _, e := range []struct {
		model *predict.Model
		wins  verdict
	}{{predict.Untrained(), noneWon}, {f.next.model, oldWon}, {fresh, newWon}} {
		kind := e.model.Summary().Kind
		if kind == predict.NoHistory && e.wins != noneWon {
			continue
		}
		score, err := e.model.Score(ctx, judges.learners())
		if err != nil {
			return err
		}
		found.Selection = append(found.Selection, entrant{e.wins, kind, score})
	}
	slices.SortStableFunc(found.Selection, func(a, b entrant) int { return cmp.Compare(a.Score.LogLoss, b.Score.LogLoss) })
	found.Verdict = found.Selection[0].If
	return nil
}
