package tex

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/image/colornames"
)

const whiteSpace = " \t\r\n"

// scanner splits a formula into tokens. After an error it has no more.
type scanner struct {
	rest string
	err  error
}

func (s *scanner) failf(format string, args ...any) {
	if s.err == nil {
		s.err = fmt.Errorf(format, args...)
	}
	s.rest = ""
}

// accents are those of Unicode's combining accents that KaTeX can place.
const accents = "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327"

func (s *scanner) checkCharacters() {
	before := ' '
	for _, r := range s.rest {
		unprintable := unicode.In(r, unicode.Cc, unicode.Co, unicode.Zl, unicode.Zp) && !strings.ContainsRune(whiteSpace, r)
		placed := strings.ContainsRune(accents, r) && unicode.In(before, unicode.L, unicode.Nd)
		if unprintable || '\u0300' <= r && r <= '\u036f' && !placed {
			s.failf("it has the character %U", r)
			return
		}
		before = r
	}
}

func isLetter(r rune) bool { return r < utf8.RuneSelf && unicode.IsLetter(r) }

// peek returns the next command, or the next character with its accent.
func (s *scanner) peek() string {
	s.rest = strings.TrimLeft(s.rest, whiteSpace)
	first, size := utf8.DecodeRuneInString(s.rest)
	after := s.rest[size:]
	if first != '\\' {
		after = strings.TrimLeft(after, accents)
	} else if second, size := utf8.DecodeRuneInString(after); isLetter(second) {
		after = strings.TrimLeftFunc(after, isLetter)
	} else {
		after = after[size:]
	}
	return s.rest[:len(s.rest)-len(after)]
}

func (s *scanner) next() string {
	token := s.peek()
	s.rest = s.rest[len(token):]
	return token
}

func (s *scanner) accept(token string) bool { return s.peek() == token && s.next() != "" }

// run takes as many of some characters as come next.
func (s *scanner) run(characters string) string {
	taken := s.rest[:len(s.rest)-len(strings.TrimLeft(s.rest, characters))]
	s.rest = s.rest[len(taken):]
	return taken
}

// expect takes the token that ends a part, which for the whole formula is "".
func (s *scanner) expect(token string) {
	switch found := s.next(); {
	case found == token:
	case found != "":
		s.misplaced(found)
	case token == "}":
		s.misplaced(token)
	default:
		s.failf("it lacks a %s", token)
	}
}

func (s *scanner) misplaced(token string) {
	switch token {
	case "}":
		s.failf("its braces do not pair up")
	case "&", "#", "$", "_":
		s.failf(`%s is out of place (for the sign itself, write \%[1]s)`, token)
	default:
		s.failf("%s is out of place", token)
	}
}

// enclosed returns a setting, such as a name or a length, as it was typed.
func (s *scanner) enclosed(opening, closing string) string {
	if !s.accept(opening) {
		s.failf("it lacks a %s", opening)
	}
	typed, after, closed := strings.Cut(s.rest, closing)
	s.rest = after
	if !closed {
		s.expect(closing)
	}
	return typed
}

// longest is the most ems in a length, here and on the screen.
const longest = 20

var (
	lengthPattern = regexp.MustCompile(`^ *(-?(?:\d+\.?\d*|\.\d+)) *([a-z]{2}) *$`)
	emsPerUnit    = map[string]float64{"em": 1, "ex": 0.431, "mu": 1.0 / 18, "pt": 0.1, "px": 0.1, "mm": 0.2845, "cm": 2.845, "in": 7.227}
)

func (s *scanner) length(opening, closing string) float64 {
	typed := s.enclosed(opening, closing)
	match := lengthPattern.FindStringSubmatch(typed)
	if len(match) == 0 || emsPerUnit[match[2]] == 0 {
		s.failf("%s%.20s%s is not a length, such as %[1]s4pt%[3]s", opening, typed, closing)
		return 0
	}
	number, _ := strconv.ParseFloat(match[1], 64) // one that is too large is infinite
	return max(-longest, min(number*emsPerUnit[match[2]], longest))
}

var hexColour = regexp.MustCompile(`^#(?:[[:xdigit:]]{3}){1,2}$`)

func (s *scanner) colour() Colour {
	typed := s.enclosed("{", "}")
	if named, ok := colornames.Map[strings.ToLower(typed)]; ok {
		return Colour(named.R)<<16 | Colour(named.G)<<8 | Colour(named.B)
	}
	if !hexColour.MatchString(typed) {
		s.failf("{%.20s} is not a colour, such as {red} or {#0f766e}", typed)
		return 0
	}
	digits := typed[1:]
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	rgb, _ := strconv.ParseUint(digits, 16, 24) // they are six hex digits
	return Colour(rgb)
}

// bracket reads what follows \left, \right or \big.
func (s *scanner) bracket(command string) string {
	text, ok := brackets[s.next()]
	if !ok {
		s.failf(`%s needs a bracket after it, such as ( or \{`, command)
	}
	return text
}
