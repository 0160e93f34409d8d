package transfer

import (
	"io"
	"iter"
	"maps"
	"slices"

	"foothold/app/formats/table"
	"foothold/engine/base/fault"
	"foothold/engine/content/course"
	"foothold/engine/learner"
	"foothold/engine/record"
)

// writeLog writes every entry, and the courses without which they could not be read.
func (e Exports) writeLog(w io.Writer, learners iter.Seq2[exported, error]) error {
	out := table.NewLogWriter(w)
	versions, courses := map[string]bool{}, map[string]bool{}
	for l, err := range learners {
		if err != nil {
			return err
		}
		log, err := e.Ledger.Log(l.id)
		if err != nil {
			return err
		}
		if err := out.Learner(l.id, withoutStrays(log)); err != nil {
			return err
		}
		for i := range log {
			for _, hash := range log[i].Versions() {
				versions[hash] = true
			}
		}
		for _, id := range l.state.Courses {
			courses[id] = true
		}
		for key := range l.state.Concepts {
			courses[key.Course] = true
		}
	}
	delete(versions, "")
	sources, err := e.sources(versions, courses)
	if err != nil {
		return err
	}
	return out.Close(sources)
}

// withoutStrays blanks what was recorded here by mistake, and is about someone else.
func withoutStrays(log []record.Entry) []record.Entry {
	strays := learner.Strays(log)
	if len(strays) == 0 {
		return log
	}
	own := slices.Clone(log)
	for i, e := range own {
		if strays[e.ID] != nil {
			own[i] = e.Blanked()
		}
	}
	return own
}

// sources returns the versions with these hashes, and after them the present
// versions of these courses: an import takes the last for the present one.
func (e Exports) sources(versions, courses map[string]bool) ([]*course.Source, error) {
	known, err := e.Catalog.Known()
	if err != nil {
		return nil, err
	}
	present := map[string]*course.Source{}
	for id := range courses {
		if c := known.Course(id); c != nil {
			present[c.Source.Hash()] = c.Source
		}
	}
	var sources []*course.Source
	for _, hash := range slices.Sorted(maps.Keys(versions)) {
		if present[hash] != nil {
			continue
		}
		switch source, err := e.Catalog.Source(hash); {
		case err == nil:
			sources = append(sources, source)
		case fault.CodeOf(err) != fault.NotFound: // a log from elsewhere may have come without it
			return nil, err
		}
	}
	for _, hash := range slices.Sorted(maps.Keys(present)) {
		sources = append(sources, present[hash])
	}
	return sources, nil
}
