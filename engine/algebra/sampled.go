package algebra

// Sampled holds an expression's values at a few fixed choices of its letters,
// which is enough to see that two expressions are opposite, or differ by a constant.
type Sampled [3]float64

// Sample returns e's values, or false if it lacks one, as an equation does.
func (e *Expr) Sample() (values Sampled, ok bool) {
	if !e.hasValue() {
		return values, false
	}
	for i := range values {
		value, err := e.at(sample(i))
		if err != nil {
			return values, false
		}
		values[i] = value.float()
	}
	return values, true
}
