package answer

import (
	"cmp"
	"math/big"
	"regexp"
	"slices"
	"strings"
)

// unit is a multiple of the base unit of what it measures.
type unit struct {
	base string
	size *big.Rat
}

// unitTable has a line for each unit: its base, its size, and its spellings.
const unitTable = `
m 0.001 mm millimetre millimeter
m 0.01 cm centimetre centimeter
m 1 m metre meter
m 1000 km kilometre kilometer
m 0.0254 in inch inches
m 0.3048 ft foot feet
m 0.9144 yd yard
m 1609.344 mi mile
g 0.001 mg milligram
g 1 g gram gramme
g 1000 kg kilogram kilogramme kilo
g 1000000 t tonne
g 28.349523125 oz ounce
g 453.59237 lb
m^3 0.000001 ml mL millilitre milliliter cc
m^3 0.00001 cl centilitre centiliter
m^3 0.001 l L litre liter
s 0.001 ms millisecond
s 1 s sec second
s 60 min minute
s 3600 h hr hour
s 86400 day
s 604800 week
m/s 5/18 kph kmh kmph
m/s 0.44704 mph
£ 1 £ pound gbp
£ 0.01 p pence penny
$ 1 $ dollar usd
$ 0.01 ¢ cent
€ 1 € euro eur
° 1 ° deg degree º
°C 1 °C C celsius degreesC degreesCelsius ℃
°F 1 °F F fahrenheit degreesF degreesFahrenheit ℉
% 1 % percent
A 0.001 mA milliamp milliampere
A 1 A amp ampere
A 1000000 MA
V 0.001 mV millivolt
V 1 V volt
V 1000 kV kilovolt
V 1000000 MV megavolt
Ω 0.001 mΩ milliohm
Ω 1 Ω ohm
Ω 1000 kΩ kilohm kohm
Ω 1000000 MΩ megohm megaohm
W 0.001 mW milliwatt
W 1 W watt
W 1000 kW kilowatt
W 1000000 MW megawatt
J 1 J joule
J 1000 kJ kilojoule
J 3600000 kWh
N 1 N newton
Hz 1 Hz hertz
Hz 1000 kHz kilohertz`

var units = func() map[string]*unit {
	all := map[string]*unit{}
	for line := range strings.Lines(strings.TrimSpace(unitTable)) {
		fields := strings.Fields(line)
		size, _ := new(big.Rat).SetString(fields[1])
		for _, spelling := range fields[2:] {
			all[spelling] = &unit{fields[0], size}
			if lower := strings.ToLower(spelling); all[lower] == nil {
				all[lower] = all[spelling]
			}
		}
	}
	return all
}()

var (
	rate    = regexp.MustCompile(`(?i)^(.+?)(?: ?/ ?| per | an? )(.+)$`)
	squared = regexp.MustCompile(`^(?:square |sq\.? ?)(.+)$|^(.+?)(?:\^?2| squared)$`)
	cubed   = regexp.MustCompile(`^(?:cu\.? |cubic )(.+)$|^(.+?)(?:\^?3| cubed)$`)
)

// findUnit returns the unit with this spelling, or nil. Capitals matter only
// where they tell two units apart.
func findUnit(spelling string) *unit {
	if u := listedUnit(spelling); u != nil {
		return u
	}
	if m := rate.FindStringSubmatch(spelling); m != nil {
		if top, bottom := findUnit(m[1]), listedUnit(m[2]); top != nil && bottom != nil {
			return &unit{top.base + "/" + bottom.base, new(big.Rat).Quo(top.size, bottom.size)}
		}
	}
	lower := strings.ToLower(spelling)
	if side := lengthIn(squared, lower); side != nil {
		return &unit{"m^2", new(big.Rat).Mul(side, side)}
	}
	if side := lengthIn(cubed, lower); side != nil {
		return &unit{"m^3", new(big.Rat).Mul(side, new(big.Rat).Mul(side, side))}
	}
	return nil
}

func listedUnit(spelling string) *unit {
	lower := strings.ToLower(spelling)
	return cmp.Or(units[spelling], units[lower], units[strings.TrimSuffix(lower, "s")], units[strings.ReplaceAll(lower, " ", "")])
}

func lengthIn(power *regexp.Regexp, spelling string) *big.Rat {
	if m := power.FindStringSubmatch(spelling); m != nil {
		if u := listedUnit(m[1] + m[2]); u != nil && u.base == "m" {
			return u.size
		}
	}
	return nil
}

// loosely holds the spellings that can also stand for a unit other than their own.
var loosely = map[string][]string{
	"pound": {"lb"}, "pounds": {"lb"}, "m": {"min"}, "c": {"¢"},
	"°": {"°C", "°F"}, "deg": {"°C", "°F"}, "degree": {"°C", "°F"}, "degrees": {"°C", "°F"},
}

// sameUnit reports whether what was typed means the unit that is wanted.
func sameUnit(typed, wanted string) bool {
	if typed == wanted || typed == "" || wanted == "" {
		return typed == wanted
	}
	singular := func(spelling string) string { return strings.TrimSuffix(strings.ToLower(spelling), "s") }
	x, y := findUnit(typed), findUnit(wanted)
	if x == nil || y == nil {
		return singular(typed) == singular(wanted) && !milliForMega(typed, wanted)
	}
	return x.equal(y) || slices.ContainsFunc(loosely[strings.ToLower(typed)], func(other string) bool { return units[other].equal(y) })
}

var prefixed = regexp.MustCompile(`^[mM]\p{Lu}`)

// milliForMega reports whether two symbols differ as mPa and MPa do.
func milliForMega(a, b string) bool {
	return prefixed.MatchString(a) && prefixed.MatchString(b) && a[0] != b[0] && a[1:] == b[1:]
}

func (u *unit) equal(other *unit) bool { return u.base == other.base && u.size.Cmp(other.size) == 0 }

func convert(value *big.Rat, from, to string) (*big.Rat, bool) {
	x, y := findUnit(from), findUnit(to)
	if x == nil || y == nil || x.base != y.base {
		return nil, false
	}
	converted := new(big.Rat).Mul(value, x.size)
	return converted.Quo(converted, y.size), true
}
