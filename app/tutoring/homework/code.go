package homework

import (
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"foothold/engine/base/fault"
	"foothold/engine/record"
)

// A code such as K7M-4QX has one half that follows from the learner, so that
// finding it reads one log and not every one, and one half that is drawn.
const (
	alphabet = "23456789BCDFGHJKMNPQRSTVWXZ" // no look-alikes, and no vowels to spell a word with
	half     = 3
)

func drawHalf(rng *rand.Rand) string {
	var letters [half]byte
	for i := range letters {
		letters[i] = alphabet[rng.IntN(len(alphabet))]
	}
	return string(letters[:])
}

func prefixOf(id record.ID) string { return drawHalf(id.Rand()) }

// newCode returns a code that no worksheet has.
func (h Homework) newCode(id record.ID, rng *rand.Rand) (string, error) {
	for {
		code := prefixOf(id) + "-" + drawHalf(rng)
		if _, _, err := h.find(code); fault.CodeOf(err) == fault.NotFound {
			return code, nil
		} else if err != nil {
			return "", err
		}
	}
}

// find returns the worksheet with a code, in any case and spacing, and whose it is.
func (h Homework) find(typed string) (record.ID, *sheet, error) {
	letters := strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Letter, unicode.Number) {
			return unicode.ToUpper(r)
		}
		return -1
	}, norm.NFKC.String(typed))
	if len(letters) != 2*half || strings.Trim(letters, alphabet) != "" {
		return record.ID{}, nil, fault.New(fault.Invalid,
			"%.20q is not a worksheet’s code. Codes look like K7M-4QX, and never have a vowel, an L, a 0 or a 1.", typed)
	}
	code := letters[:half] + "-" + letters[half:]
	for _, row := range h.Ledger.Rows() {
		isIssuer := func(id record.ID) bool { return prefixOf(id) == letters[:half] }
		if !isIssuer(row.ID) && !slices.ContainsFunc(row.Joined, isIssuer) {
			continue
		}
		log, err := h.Ledger.Log(row.ID)
		if s := withCode(sheetsOf(log), code); s != nil || err != nil {
			return row.ID, s, err
		}
	}
	return record.ID{}, nil, fault.New(fault.NotFound, "No worksheet has the code %s. Check it against the top of the sheet.", code)
}

func withCode(sheets []*sheet, code string) *sheet {
	if at := slices.IndexFunc(sheets, func(s *sheet) bool { return s.Worksheet.Code == code }); at >= 0 {
		return sheets[at]
	}
	return nil
}
