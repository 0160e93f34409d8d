package store

// migration turns the items of one format into those of the next.
type migration func(Items) Items

// migrations lists the steps from format 1 to the present one. Adding a step is
// what raises the format.
func migrations() []migration {
	return []migration{
		// Format 2 adds kinds of entry and conditions of a criterion, which an older
		// release must refuse and not misread. What was stored stays as it is.
		func(items Items) Items { return items },
	}
}

// migrate writes the file afresh in the newest format, so an interruption leaves the old one whole.
func (s *Store) migrate(options Options, steps []migration) error {
	if options.BeforeMigration != nil {
		if err := options.BeforeMigration(s); err != nil {
			return err
		}
	}
	if err := s.rebuild(s.key, s.migrated(steps)); err != nil {
		return err
	}
	return s.open(options, len(steps)+1)
}

func (s *Store) migrated(steps []migration) Items {
	items := s.Items()
	for _, step := range steps[s.format-1:] {
		items = step(items)
	}
	return With(items, formatItem(len(steps)+1))
}

// With returns items with some more, which take the place of any of the same name.
func With(items Items, more ...Item) Items {
	replaced := map[string]bool{}
	for _, item := range more {
		replaced[item.Name] = true
	}
	return func(yield func(Item, error) bool) {
		for item, err := range items {
			if !replaced[item.Name] && !yield(item, err) {
				return
			}
		}
		for _, item := range more {
			if !yield(item, nil) {
				return
			}
		}
	}
}
