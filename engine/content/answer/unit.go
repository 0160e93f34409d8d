package answer

import (
	"cmp"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"foothold/engine/content/exact"
)

// unit is a multiple of the base units of what it measures.
type unit struct {
	measures dimensions
	size     *big.Rat
	symbol   string // of one that is listed
}

// bases are the units from which the others are made. Those that school
// never converts between, such as watts and joules, each count as one.
var bases = [...]string{"m", "g", "s", "£", "$", "€", "°", "°C", "°F", "%", "A", "V", "Ω", "W", "J", "N", "Hz", "month"}

// dimensions holds a power for each of the bases.
type dimensions [len(bases)]int

// dimensionsOf reads "m", "m^3" or "m/s".
func dimensionsOf(text string) (d dimensions) {
	top, bottom, isRate := strings.Cut(text, "/")
	base, isCube := strings.CutSuffix(top, "^3")
	d[slices.Index(bases[:], base)] = 1
	if isCube {
		d[slices.Index(bases[:], base)] = 3
	}
	if isRate {
		d[slices.Index(bases[:], bottom)] = -1
	}
	return d
}

func (u *unit) times(other *unit, power int) *unit {
	size, _ := exact.Pow(other.size, big.NewInt(int64(power)))
	product := &unit{measures: u.measures, size: size.Mul(size, u.size)}
	for i, own := range other.measures {
		product.measures[i] += own * power
	}
	return product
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
month 1 month
month 12 year yr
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
			all[spelling] = &unit{dimensionsOf(fields[0]), size, fields[2]}
			if lower := strings.ToLower(spelling); all[lower] == nil {
				all[lower] = all[spelling]
			}
		}
	}
	return all
}()

var (
	per = regexp.MustCompile(`(?i) ?/ ?| per | an? `)
	// unitFactor matches "cm", "cm^2", "cm2", "s^-2", "square cm" and "seconds squared", with what parts it from the next.
	unitFactor = regexp.MustCompile(`(?i)^(?:(square |sq\.? ?)|(cubic |cu\.? ))?([\pL\p{Sc}°]+)` +
		`(?:\^?\(?(-?[1-3])\)?|( squared)|( cubed))?(?:[ .·⋅*]+|$)`)
)

// longestUnit is in bytes, and spares a long text the search.
const longestUnit = 50

// findUnit returns the unit with this spelling, or nil. Capitals matter only
// where they tell two units apart.
func findUnit(spelling string) *unit {
	if u := listedUnit(spelling); u != nil || spelling == "" || len(spelling) > longestUnit {
		return u
	}
	u := &unit{size: exact.Int(1)}
	direction := 1
	for _, part := range per.Split(spelling, -1) {
		for first := true; first || part != ""; first = false {
			m := take(unitFactor, &part)
			if m == nil {
				return nil
			}
			u = u.withFactor(m[3], direction, powerIn(m))
			if u == nil {
				return nil
			}
		}
		direction = -1
	}
	return u
}

func powerIn(factor []string) int {
	switch power, err := strconv.Atoi(factor[4]); {
	case err == nil:
		return power
	case factor[1]+factor[5] != "":
		return 2
	case factor[2]+factor[6] != "":
		return 3
	}
	return 1
}

// withFactor reads the ms of ms^-1 as two units, where the first is a length.
func (u *unit) withFactor(name string, direction, power int) *unit {
	for i := 1; power < 0 && i < len(name); i++ {
		length, time := units[name[:i]], units[name[i:]]
		if length != nil && time != nil && length.measures == units["m"].measures && time.measures == units["s"].measures {
			return u.times(length, direction).times(time, direction*power)
		}
	}
	factor := listedUnit(name)
	if factor == nil {
		return nil
	}
	return u.times(factor, direction*power)
}

func listedUnit(spelling string) *unit {
	lower := strings.ToLower(spelling)
	return cmp.Or(units[spelling], units[lower], units[strings.TrimSuffix(lower, "s")], units[strings.ReplaceAll(lower, " ", "")])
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

func (u *unit) equal(other *unit) bool {
	return u.measures == other.measures && u.size.Cmp(other.size) == 0
}

func convert(value *big.Rat, from, to string) (*big.Rat, bool) {
	x, y := findUnit(from), findUnit(to)
	if x == nil || y == nil || x.measures != y.measures {
		return nil, false
	}
	converted := new(big.Rat).Mul(value, x.size)
	return converted.Quo(converted, y.size), true
}
