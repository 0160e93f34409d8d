package algebra

import (
	"math/big"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"foothold/engine/exact"
	"foothold/engine/fault"
)

// token is a sign, or else a constant or a letter.
type token struct {
	sign string
	leaf *Expr
}

var (
	spellings = strings.NewReplacer("<=", "≤", ">=", "≥", "=<", "≤", "=>", "≥", "⩽", "≤", "⩾", "≥", "!=", "≠", "<>", "≠",
		"**", "^", "×", "*", "·", "*", "⋅", "*", "÷", "/", "[", "(", "]", ")", "{", "(", "}", ")")
	words = [][2]string{{"sqrt", "√"}, {"abs", "abs"}, {"pi", "π"}}

	mixedNumber = regexp.MustCompile(`^(\d+) (\d+) ?/ ?(\d+)`)
	grouped     = regexp.MustCompile(`^[1-9]\d{0,2}(?:[, ']\d{3})+(?:\.\d*)?`)
	ungroup     = strings.NewReplacer(",", "", " ", "", "'", "")
)

// A longer run of letters is a word, not a product.
const mostLetters = 3

func unreadable(format string, args ...any) error { return fault.New(fault.Invalid, format, args...) }

type scanner struct {
	rest   string
	tokens []token
	open   int // brackets
}

func scan(text string) ([]token, error) {
	s := scanner{rest: strings.TrimSuffix(spellings.Replace(text), ".")}
	for s.rest != "" {
		var err error
		switch c, size := utf8.DecodeRuneInString(s.rest); {
		case c == ' ':
			s.rest = s.rest[size:]
		case isDigit(c) || c == '.':
			err = s.number()
		case unicode.IsLetter(c):
			err = s.letters()
		case strings.ContainsRune("+-*/^()|√=≠<≤>≥:,;", c):
			s.open += strings.Count(string(c), "(") - strings.Count(string(c), ")")
			s.tokens, s.rest = append(s.tokens, token{sign: string(c)}), s.rest[size:]
		case c == '\'':
			err = unreadable("Check the commas and points in the numbers.")
		default:
			err = unreadable("“%c” has no meaning here.", c)
		}
		if err != nil {
			return nil, err
		}
	}
	return s.tokens, nil
}

func isDigit(c rune) bool { return '0' <= c && c <= '9' }

func (s *scanner) number() error {
	// In x^2 1/2, or in 3/4 1/2, the first number belongs to what came before it.
	bound := len(s.tokens) > 0 && strings.ContainsAny(s.tokens[len(s.tokens)-1].sign, "^/")
	if m := mixedNumber.FindStringSubmatch(s.rest); m != nil && !bound {
		part, err := exact.Quo(decimal(m[2]), decimal(m[3]))
		if err != nil {
			return unreadable("That %v.", err)
		}
		s.constant(part.Add(part, decimal(m[1])), m[1]+" "+m[2]+"/"+m[3], len(m[0]))
		return nil
	}
	typed := s.rest[:len(s.rest)-len(strings.TrimLeft(s.rest, "0123456789."))]
	// Between brackets, a comma divides the parts of a point.
	if long := grouped.FindString(s.rest); long != "" && (s.open == 0 || !strings.Contains(long, ",")) {
		typed = long
	}
	digits := strings.TrimSuffix(ungroup.Replace(typed), ".")
	value := decimal(digits)
	if value == nil {
		return unreadable("“%s” is not a number.", typed)
	}
	if strings.HasPrefix(digits, ".") {
		digits = "0" + digits
	}
	if strings.HasPrefix(s.rest[len(typed):], "%") {
		value, digits, typed = value.Quo(value, exact.Int(100)), digits+"%", typed+"%"
	}
	s.constant(value, digits, len(typed))
	return nil
}

func decimal(digits string) *big.Rat {
	value, _ := new(big.Rat).SetString(digits)
	return value
}

func (s *scanner) constant(value *big.Rat, text string, length int) {
	s.tokens, s.rest = append(s.tokens, token{leaf: &Expr{op: constant, value: value, text: text}}), s.rest[length:]
}

func (s *scanner) letters() error {
	after := strings.TrimLeftFunc(s.rest, unicode.IsLetter)
	word := s.rest[:len(s.rest)-len(after)]
	s.rest = after
	if lower := strings.ToLower(word); lower == "and" || lower == "or" {
		s.tokens = append(s.tokens, token{sign: lower})
		return nil
	}
	for rest, count := word, 0; rest != ""; {
		var t token
		t, rest = firstName(rest)
		if t.leaf != nil && t.leaf.op == letter {
			count++
		}
		if count > mostLetters {
			return unreadable("“%.30s” looks like a word. Use numbers, single letters and signs, as in 2x + 3.", word)
		}
		s.tokens = append(s.tokens, t)
	}
	return nil
}

func firstName(letters string) (first token, rest string) {
	name, size := utf8.DecodeRuneInString(letters)
	first, rest = token{leaf: &Expr{op: letter, name: name}}, letters[size:]
	for _, word := range words {
		if n := len(word[0]); len(letters) >= n && strings.EqualFold(letters[:n], word[0]) {
			first, rest = token{sign: word[1]}, letters[n:]
		}
	}
	if name == 'π' || first.sign == "π" {
		first = token{leaf: apply(pi)}
	}
	return first, rest
}
