package behaviours

import (
	"cmp"
	"errors"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"foothold/app/records/ledger"
	"foothold/engine/base/fault"
	"foothold/engine/base/names"
	"foothold/engine/record"
	"foothold/engine/therapy/behaviour"
)

const (
	maxActive      = 12
	maxChoices     = 12
	maxLabel       = 80
	maxDescription = 2000
	// An interval's limits, in seconds.
	minInterval, maxInterval = 2, 3600
)

// Definition is a behaviour as its form has it.
type Definition struct {
	ID           string         `json:"id"` // empty for a new one
	Name         string         `json:"name"`
	Description  string         `json:"description"`
	Measure      record.Measure `json:"measure"`
	Interval     int            `json:"interval"` // seconds
	Increase     bool           `json:"increase"`
	Retired      bool           `json:"retired"`
	Antecedents  []string       `json:"antecedents"`
	Consequences []string       `json:"consequences"`
	Phases       []PhaseLine    `json:"phases"`
}

// PhaseLine is a change that holds from a day on.
type PhaseLine struct {
	Day   string `json:"day"`
	Label string `json:"label"`
}

func definitionOf(b record.Behaviour) Definition {
	d := Definition{
		ID: b.ID.String(), Name: b.Name, Description: b.Description, Measure: b.Measure, Interval: b.Interval,
		Increase: b.Increase, Retired: b.Retired, Phases: []PhaseLine{},
		Antecedents: append([]string{}, b.Antecedents...), Consequences: append([]string{}, b.Consequences...),
	}
	for _, line := range b.Phases {
		d.Phases = append(d.Phases, PhaseLine{line.Day.String(), line.Label})
	}
	return d
}

// Define adds a behaviour or changes one, which includes retiring it and drawing
// its phase lines. It returns the behaviour's id.
func (b Behaviours) Define(id record.ID, definition Definition) (defined record.ID, err error) {
	err = b.Ledger.Revise(id, func(d *ledger.Draft, log []record.Entry) error {
		wanted, err := definition.read(d)
		if err != nil {
			return err
		}
		if definition.ID == "" {
			wanted.ID = d.NewID()
		} else {
			wanted.ID, err = record.ParseID(definition.ID)
		}
		if err != nil {
			return fault.New(fault.NotFound, "There is no behaviour with the id %q.", definition.ID)
		}
		if err := fits(wanted, log); err != nil {
			return err
		}
		if was, _ := find(log, wanted.ID); !reflect.DeepEqual(was, wanted) {
			d.Add(record.Body{Behaviour: &wanted})
		}
		defined = wanted.ID
		return nil
	})
	return defined, err
}

func (def Definition) read(d *ledger.Draft) (b record.Behaviour, err error) {
	b = record.Behaviour{Description: strings.TrimSpace(def.Description), Measure: def.Measure, Increase: def.Increase, Retired: def.Retired}
	if b.Measure.ByInterval() {
		b.Interval = def.Interval
	}
	switch {
	case !slices.Contains(record.Measures(), b.Measure):
		return b, fault.New(fault.Invalid, "Choose how the behaviour is measured.")
	case b.Measure.ByInterval() && (b.Interval < minInterval || b.Interval > maxInterval):
		return b, fault.New(fault.Invalid, "An interval must be from %d to %d seconds.", minInterval, maxInterval)
	case utf8.RuneCountInString(b.Description) > maxDescription:
		return b, fault.New(fault.Invalid, "A description can have at most %d characters.", maxDescription)
	}
	var problems [4]error
	b.Name, problems[0] = label("The behaviour", def.Name)
	b.Antecedents, problems[1] = choices("antecedents", def.Antecedents)
	b.Consequences, problems[2] = choices("consequences", def.Consequences)
	b.Phases, problems[3] = phaseLines(d, def.Phases)
	return b, errors.Join(problems[:]...)
}

func label(of, text string) (string, error) {
	text = names.Tidy(text)
	switch {
	case text == "":
		return "", fault.New(fault.Invalid, "%s needs a name.", of)
	case utf8.RuneCountInString(text) > maxLabel:
		return "", fault.New(fault.Invalid, "%s needs a name of at most %d characters.", of, maxLabel)
	}
	return text, nil
}

func choices(of string, typed []string) (list []string, err error) {
	for _, text := range typed {
		key := names.Key(text)
		if key == "" || slices.ContainsFunc(list, func(other string) bool { return names.Key(other) == key }) {
			continue
		}
		text, err = label("Each of the "+of, text)
		if err != nil {
			return nil, err
		}
		list = append(list, text)
		if len(list) > maxChoices {
			return nil, fault.New(fault.Invalid, "There is room for %d %s.", maxChoices, of)
		}
	}
	return list, nil
}

func phaseLines(d *ledger.Draft, typed []PhaseLine) (lines []record.PhaseLine, err error) {
	for _, each := range typed {
		var line record.PhaseLine
		line.Label, err = label("Each phase line", each.Label)
		if err != nil {
			return nil, err
		}
		line.Day, err = d.PastDay(each.Day)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(lines, func(other record.PhaseLine) bool { return other.Day == line.Day }) {
			return nil, fault.New(fault.Invalid, "Two phase lines are on %s. Name both changes in one.", line.Day)
		}
		lines = append(lines, line)
	}
	slices.SortFunc(lines, func(a, b record.PhaseLine) int { return cmp.Compare(a.Day, b.Day) })
	return lines, nil
}

// fits says why a definition cannot stand beside the others and the data.
func fits(wanted record.Behaviour, log []record.Entry) error {
	others := 0
	for _, b := range behaviour.Defined(log) {
		switch {
		case b.ID == wanted.ID:
			if (b.Measure != wanted.Measure || b.Interval != wanted.Interval) && isMeasured(b.ID, behaviour.Sessions(log)) {
				return fault.New(fault.Invalid, "“%s” already has data, so its measure cannot change. Retire it and define it anew.", b.Name)
			}
		case b.Retired || wanted.Retired:
		case names.Key(b.Name) == names.Key(wanted.Name):
			return fault.New(fault.Invalid, "There is already a behaviour called “%s”.", b.Name)
		default:
			others++
		}
	}
	if others >= maxActive {
		return fault.New(fault.Invalid, "At most %d behaviours can be watched at once. Retire one first.", maxActive)
	}
	return nil
}
