package answer

import (
	"regexp"
	"slices"
	"strings"

	"foothold/engine/content/exact"
)

var (
	askingWords = strings.Fields("what how find calculate out estimate determine state")
	// measureWords has, for each word that names a measure, some units of the kinds that it may be in.
	measureWords = map[string][]string{
		"area": {"m^2"}, "volume": {"l"}, "capacity": {"l"}, "speed": {"m/s"}, "fast": {"m/s"}, "velocity": {"m/s"},
		"acceleration": {"m/s^2"}, "density": {"g/l"}, "mass": {"g"}, "heavy": {"g"}, "angle": {"°"}, "bearing": {"°"},
		"perimeter": {"m"}, "circumference": {"m"}, "distance": {"m"}, "width": {"m"}, "height": {"m"}, "depth": {"m"},
		"radius": {"m"}, "diameter": {"m"}, "wide": {"m"}, "tall": {"m"}, "deep": {"m"}, "side": {"m"},
		"length": {"m", "s"}, "long": {"m", "s", "year"}, "time": {"s", "year"}, "old": {"year", "s"}, "age": {"year", "s"},
		"far": {"m", "°", "°C", "°F"},
	}
	beforeUnits = strings.Fields("many in to into as nearest")
	// asides start what a question says about the thing that it asks for.
	asides = strings.Fields("of if when for with in to at on from does do did will")

	gridUnit   = regexp.MustCompile(`(?i)\bunits?`)
	speedNames = strings.NewReplacer("mph", "mi/h", "kph", "km/h")
)

// askedMeasure is "area" for "What is the area of a side?", and empty if the question names none that it asks for.
func (w wording) askedMeasure() string {
	isMeasure := func(word string) bool { return measureWords[word] != nil }
	for i, word := range slices.Backward(w.words) {
		if !slices.Contains(askingWords, word) {
			continue
		}
		asked := w.words[i+1:]
		end := slices.IndexFunc(asked, func(word string) bool { return isMeasure(word) || slices.Contains(asides, word) })
		switch {
		case end >= 0 && isMeasure(asked[end]):
			return asked[end]
		case end != 0: // "What do you get?" points back to what was asked before
			return ""
		}
	}
	named := slices.Compact(slices.DeleteFunc(slices.Clone(w.words), func(word string) bool { return !isMeasure(word) }))
	if len(named) == 1 {
		return named[0]
	}
	return ""
}

func canBeIn(measure string, u *unit) bool {
	return slices.ContainsFunc(measureWords[measure], func(kind string) bool { return findUnit(kind).measures == u.measures })
}

// wantedUnits returns those that the question asks for, as in "how many cm" and "in hours and minutes".
func (w wording) wantedUnits() []*unit {
	var wanted []*unit
	end := -1
	for i, word := range w.words {
		if slices.Contains(beforeUnits, word) || i == end && word == "and" || w.qualifiesCount(word) {
			if u, length := unitAt(w.words[i+1:]); u != nil {
				wanted = append(wanted, u)
				end = i + 1 + length
			}
		}
	}
	return wanted
}

// unitAt reads the unit that some words start with, such as "cm" or "square metres per hour".
func unitAt(words []string) (found *unit, length int) {
	const longest = 4
	for end := 1; end <= min(len(words), longest); end++ {
		// As words, "a" and "in" are not units.
		if slices.Contains(padding, words[end-1]) {
			break
		}
		if u := findUnit(strings.Join(words[:end], " ")); u != nil {
			found, length = u, end
		} else if !slices.Contains([]string{"square", "sq", "cubic", "per"}, words[end-1]) {
			break
		}
	}
	return found, length
}

// namedUnits returns each unit in the question, with those that it is made of: km and h for km/h.
func (w wording) namedUnits() []*unit {
	all := w.wantedUnits()
	for i, word := range w.words {
		name := strings.TrimLeft(word, "0123456789")
		// On its own among words, a letter is algebra.
		if len(word) == 1 && lettersIn(word) != "" && (i == 0 || len(lettersIn(w.words[i-1])) > 1) {
			continue
		}
		whole, _ := unitAt(append([]string{name}, w.words[i+1:min(i+4, len(w.words))]...))
		all = append(all, whole, findUnit(currency.FindString(word)))
		if whole == nil {
			continue
		}
		for part := range strings.SplitSeq(speedNames.Replace(name), "/") {
			all = append(all, listedUnit(strings.TrimRight(part, "^23")))
		}
	}
	return slices.DeleteFunc(all, func(u *unit) bool { return u == nil })
}

// soleUnit returns the one unit of a kind among some. It is nil if there are none, or several.
func soleUnit(among []*unit, kind dimensions) (sole *unit, hasKind bool) {
	for _, u := range among {
		if u.measures != kind {
			continue
		}
		if sole != nil && !sole.equal(u) {
			return nil, true
		}
		sole = u
	}
	return sole, sole != nil
}

// derivedUnit makes cm² from cm, and km/h from km and hours.
func derivedUnit(among []*unit, kind dimensions) *unit {
	derived := &unit{size: exact.Int(1)}
	for i, power := range kind {
		if power == 0 {
			continue
		}
		base, _ := soleUnit(among, dimensionsOf(bases[i]))
		if base == nil {
			return nil
		}
		derived = derived.times(base, power)
	}
	return derived
}

// isOwnUnit reports whether a problem that sets no unit can only want this one: its question asks for it,
// or asks for its measure and has no other of that kind. Where it has metres and centimetres, either could be meant.
func (w wording) isOwnUnit(spelling string) bool {
	typed := findUnit(spelling)
	measure := w.askedMeasure()
	if typed == nil {
		return w.isOnAGrid(spelling, measure) || w.uses(spelling) && !plainWord.MatchString(spelling) && len(spelling) > 1
	}
	if measure != "" && !canBeIn(measure, typed) {
		return false
	}
	own, isSettled := soleUnit(w.wantedUnits(), typed.measures)
	if !isSettled && w.counted == nil {
		own, isSettled = soleUnit(w.namedUnits(), typed.measures)
	}
	switch {
	case isSettled, w.counted != nil:
	case typed.equal(units["°"]):
		return !w.says("radian") && (measure != "" || len(w.namedUnits()) == 0 || w.holds("°"))
	case measure == "old" || measure == "age":
		own = units["year"]
	case measure != "":
		own = derivedUnit(w.namedUnits(), typed.measures)
	}
	return own != nil && own.equal(typed)
}

// isOnAGrid reports whether a unit is like "square units", and the question gives its lengths in no other.
func (w wording) isOnAGrid(spelling, measure string) bool {
	asMetres := findUnit(gridUnit.ReplaceAllString(spelling, "m"))
	if asMetres == nil || countsParts(spelling) || measure != "" && !canBeIn(measure, asMetres) {
		return false
	}
	_, hasLengths := soleUnit(w.namedUnits(), units["m"].measures)
	return !hasLengths
}

// setsUnit reports whether changing units is part of the task: the question asks for one of q's kind, or gives q as it is.
func (w wording) setsUnit(q quantity) bool {
	_, isAskedFor := soleUnit(w.wantedUnits(), findUnit(q.unit).measures)
	return isAskedFor || w.says("convert", "change ") && !w.says("much change") || q.parts != "" && w.holds(q.parts)
}

// isAbout reports whether the question shows that the s of 4s is a unit, and no letter.
func (w wording) isAbout(u *unit) bool {
	spellsOut := func(word string) bool {
		named, _ := unitAt([]string{strings.Trim(word, "0123456789")})
		return named != nil && named.measures == u.measures && len(lettersIn(word)) != 1
	}
	return canBeIn(w.askedMeasure(), u) || w.says("how much") || slices.ContainsFunc(w.words, spellsOut)
}
