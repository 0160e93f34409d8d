package cue

import "strings"

// interpret turns numbers in words into numbers, so that "two thirds", "2 3rds"
// and "2 out of 3" all read as 2/3, and gives each word its sense.
func interpret(tokens []token) []token {
	read := make([]token, 0, len(tokens)+4)
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		last := at(read, len(read)-1)
		next := at(tokens, i+1)
		switch {
		case t.kind == number && last.kind == number && isOrdinalEnding(next.text):
			read, i = append(read, unwrittenBar, t.and(next)), i+1
		case t.kind != word:
			read = append(read, t)
		case t.text == "out" && next.text == "of":
			read, i = append(read, t.and(next).asSign("/")), i+1
		case t.text == "over" && last.kind == number:
			read = append(read, t.asSign("/"))
		case t.text == "x" && last.kind == number && (next.kind == number || cardinals[next.text] > 0):
			read = append(read, t.asSign("*"))
		default:
			read = appendWord(read, t)
		}
	}
	return read[:min(len(read), mostTokens)]
}

var unwrittenBar = token{}.asSign("/")

// and takes the next token's writing into t's.
func (t token) and(next token) token {
	if next.afterSpace {
		t.written += " "
	}
	t.written += next.written
	return t
}

func (t token) asSign(text string) token {
	t.kind = sign
	t.text = text
	t.sense = text
	return t
}

func (t token) asNumber(value float64) token {
	read := numberToken(value, t.written)
	read.afterSpace = t.afterSpace
	return read
}

func isOrdinalEnding(text string) bool {
	text = strings.TrimSuffix(text, "s")
	return text == "th" || text == "rd"
}

func appendWord(read []token, t token) []token {
	value, isDenominator, ok := numberWord(t.text)
	if !ok {
		t.sense = senseOf(t.text)
		return append(read, t)
	}
	end := len(read)
	if dash := at(read, end-1); dash.text == "-" && !dash.afterSpace &&
		isSpelledNumber(at(read, end-2)) && (isDenominator || compound(read[end-2].value, value) > 0) {
		end, t = end-1, dash.and(t) // a hyphen, as in two-thirds
	}
	switch last := at(read, end-1); {
	case isDenominator && last.kind == number:
		return append(read[:end], unwrittenBar, t.asNumber(value))
	case isDenominator && (last.text == "a" || value == 2):
		return append(read, numberToken(1, ""), unwrittenBar, t.asNumber(value))
	case !isDenominator && isSpelledNumber(last) && compound(last.value, value) > 0:
		return append(read[:end-1], last.and(t).asNumber(compound(last.value, value)))
	case last.text == "point" && isSpelledNumber(at(read, end-2)) && value < 10:
		return append(read[:end-2], read[end-2].and(last).and(t).asNumber((read[end-2].value*10+value)/10))
	}
	return append(read, t.asNumber(value))
}

func isSpelledNumber(t token) bool { return t.kind == number && t.written != "" && t.written[0] > '9' }

// compound returns the number that two number words make together, or zero.
func compound(first, second float64) float64 {
	switch whole := int(first); {
	case second >= 100 && first < second:
		return first * second
	case whole >= 20 && whole%10 == 0 && second < 10, whole >= 100 && whole%100 == 0 && second < 100:
		return first + second
	}
	return 0
}
