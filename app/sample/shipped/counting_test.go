package shipped

import "math/big"

// functions are what a claim can use beyond arithmetic. Each goes by its
// definition, as a learner would, and not by the templates' quicker method.
var functions = map[string]func(args []*big.Rat) *big.Rat{
	"floor":   func(a []*big.Rat) *big.Rat { return whole(floor(a[0])) },
	"mod":     func(a []*big.Rat) *big.Rat { return whole(floor(a[0]) % floor(a[1])) },
	"factors": func(a []*big.Rat) *big.Rat { return whole(countFactors(floor(a[0]))) },
	"hcf":     func(a []*big.Rat) *big.Rat { return whole(highestCommonFactor(floor(a[0]), floor(a[1]))) },
	"lcm":     func(a []*big.Rat) *big.Rat { return whole(lowestCommonMultiple(floor(a[0]), floor(a[1]))) },
	"worth":   func(a []*big.Rat) *big.Rat { return worth(a[0], a[1]) },
	"nearest": func(a []*big.Rat) *big.Rat { return nearest(a[0], a[1]) },
}

func whole(n int64) *big.Rat { return big.NewRat(n, 1) }

func floor(v *big.Rat) int64 { return new(big.Int).Div(v.Num(), v.Denom()).Int64() }

func countFactors(n int64) (count int64) {
	for f := range n {
		if n%(f+1) == 0 {
			count++
		}
	}
	return count
}

func highestCommonFactor(a, b int64) int64 {
	f := a
	for a%f != 0 || b%f != 0 {
		f--
	}
	return f
}

func lowestCommonMultiple(a, b int64) int64 {
	m := a
	for m%b != 0 {
		m += a
	}
	return m
}

// worth returns the value of a digit in the first place at which number has it.
func worth(digit, number *big.Rat) *big.Rat {
	for thousandths := int64(1e9); thousandths > 0; thousandths /= 10 {
		place := big.NewRat(thousandths, 1000)
		if floor(new(big.Rat).Quo(number, place))%10 == floor(digit) {
			return place.Mul(place, digit)
		}
	}
	return whole(0)
}

// nearest rounds v to a multiple of step, with halves going up.
func nearest(v, step *big.Rat) *big.Rat {
	steps := new(big.Rat).Quo(v, step)
	return steps.Mul(whole(floor(steps.Add(steps, big.NewRat(1, 2)))), step)
}
