package algebra

import (
	"math/big"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"foothold/engine/base/fault"
	"foothold/engine/content/exact"
)

// token is a sign, the name of a function, or else a constant or a letter.
type token struct {
	sign     string
	function string
	leaf     *Expr
}

var (
	mixedNumber = regexp.MustCompile(`^(\d+) (\d+) ?/ ?(\d+)`)
	grouped     = regexp.MustCompile(`^[1-9]\d{0,2}(?:[, ']\d{3})+(?:\.\d*)?`)
	ungroup     = strings.NewReplacer(",", "", " ", "", "'", "")
)

func unreadable(format string, args ...any) error { return fault.New(fault.Invalid, format, args...) }

type scanner struct {
	Vocabulary
	rest   string
	tokens []token
	open   int // brackets
}

func (v Vocabulary) scan(text string) ([]token, error) {
	s := scanner{Vocabulary: v, rest: respelt(text)}
	s.label()
	s.Functions += FunctionsIn(s.rest)
	for s.rest != "" {
		var err error
		switch c, size := utf8.DecodeRuneInString(s.rest); {
		case c == ' ':
			s.rest = s.rest[size:]
		case isDigit(c) || c == '.':
			err = s.number()
		case unicode.IsLetter(c):
			err = s.letters()
		case strings.ContainsRune("+-±∓*/^_°()[]{}|√∞=≠<≤>≥∈∪∩:,;", c):
			s.rest = s.rest[size:]
			s.sign(string(c))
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

func (s *scanner) add(t token, length int) {
	s.tokens = append(s.tokens, t)
	s.rest = s.rest[length:]
}

func (s *scanner) sign(sign string) {
	t := token{sign: sign}
	switch sign {
	case "(", "[", "{":
		s.open++
	case ")", "]", "}":
		s.open--
	case ";":
		t.sign = ","
	case "∞":
		t = token{leaf: apply(infinity)}
	case "²":
		s.sign("^")
		t = token{leaf: two}
	case "³":
		s.sign("^")
		t = token{leaf: three}
	}
	s.add(t, 0)
}

func isDigit(c rune) bool { return '0' <= c && c <= '9' }

func (s *scanner) number() error {
	// In x^2 1/2, or in 3/4 1/2, the first number belongs to what came before it.
	bound := len(s.tokens) > 0 && strings.ContainsAny(s.tokens[len(s.tokens)-1].sign, "^/_")
	if m := mixedNumber.FindStringSubmatch(s.rest); m != nil && !bound {
		part, err := exact.Quo(decimal(m[2]), decimal(m[3]))
		if err != nil {
			return unreadable("That %v.", err)
		}
		s.add(token{leaf: numeral(part.Add(part, decimal(m[1])), m[1]+" "+m[2]+"/"+m[3])}, len(m[0]))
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
		value.Quo(value, exact.Int(100))
		digits += "%"
		typed += "%"
	}
	s.add(token{leaf: numeral(value, digits)}, len(typed))
	return nil
}

func decimal(digits string) *big.Rat {
	value, _ := new(big.Rat).SetString(digits)
	return value
}
