package xlsx

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
)

type numberFormat struct {
	ID   int    `xml:"numFmtId,attr"`
	Code string `xml:"formatCode,attr"` // unless it is built in
}

// style is how a cell shows a number.
type style struct {
	numberFormat
	meaning meaning
}

// meaning is what a format says that its number is.
type meaning uint8

const (
	plain meaning = iota
	percentage
	score // out of a total that the format holds
	date
	moment // a time of day, with a date or without
)

func (b *Book) readFormats(part string) error {
	if b.parts[part] == nil {
		return nil
	}
	var styles struct {
		Custom []numberFormat `xml:"numFmts>numFmt"`
		Cells  []numberFormat `xml:"cellXfs>xf"`
	}
	err := b.decode(part, &styles)
	custom := map[int]string{}
	for _, f := range styles.Custom {
		custom[f.ID] = f.Code
	}
	for _, f := range styles.Cells {
		f.Code = custom[f.ID]
		b.styles = append(b.styles, style{f, f.meaning()})
	}
	return err
}

// literals are the parts of a number format that stand for no value.
var literals = regexp.MustCompile(`"[^"]*"|\[[^\]]*\]|[\\_*].`)

// outOf is how Google Forms makes 8 show as 8 / 10.
var outOf = regexp.MustCompile(`^[0#.]+" ?/ ?(\d+)"$`)

func (f numberFormat) meaning() meaning {
	code := literals.ReplaceAllString(f.Code, "")
	builtIn := func(first, last int) bool { return f.Code == "" && f.ID >= first && f.ID <= last }
	switch {
	case strings.ContainsAny(code, "hsHS"), builtIn(18, 22), builtIn(45, 47):
		return moment
	case strings.ContainsAny(code, "ymdYMD"), builtIn(14, 17),
		builtIn(27, 36), builtIn(50, 58), builtIn(71, 81): // East Asian and Thai
		return date
	case outOf.MatchString(f.Code):
		return score
	case strings.Contains(code, "%"), builtIn(9, 10):
		return percentage
	}
	return plain
}

// isGeneral reports whether the format leaves a number as it was typed.
func (f numberFormat) isGeneral() bool {
	const general, grouped, text = 0, 3, 49 // the comma in a grouped 1,500 could be taken for a decimal one
	return f.ID == general || f.ID == grouped || f.ID == text || f.Code == "#,##0" || f.Code == "@" || strings.EqualFold(f.Code, "General")
}

// number writes a stored number in full, whatever its style rounds away or hides, unless it is wanted as shown.
func (b *Book) number(stored string, styled int) string {
	var s style
	if styled < len(b.styles) {
		s = b.styles[styled]
	}
	as, shown := s.meaning, b.AsShown && s.meaning < date && !s.isGeneral()
	if as == plain && !shown && !strings.ContainsAny(stored, ".eE") {
		return stored
	}
	value, err := strconv.ParseFloat(stored, 64)
	if err == nil && shown {
		if text, err := b.display.show(value, s.numberFormat); err == nil {
			return text
		}
	}
	switch {
	case err != nil:
		return stored
	case as == percentage:
		return decimal(100*value) + "%"
	case as == score:
		return decimal(value) + " / " + outOf.FindStringSubmatch(s.Code)[1]
	case as == plain:
		return decimal(value)
	}
	return cmp.Or(b.dateOf(value, as), stored)
}

func (b *Book) dateOf(value float64, as meaning) string {
	t, err := excelize.ExcelDateToTime(value, b.Since1904)
	t = t.Round(time.Second)
	switch {
	case err != nil:
		return ""
	case value < 1:
		return t.Format(time.TimeOnly)
	case as == date && t.Equal(t.Truncate(24*time.Hour)):
		return t.Format(time.DateOnly)
	}
	return t.Format(time.DateTime)
}

// decimal keeps the 15 digits that a spreadsheet does, so 0.1 + 0.2 is 0.3.
func decimal(value float64) string {
	value, _ = strconv.ParseFloat(strconv.FormatFloat(value, 'e', 14, 64), 64)
	return strconv.FormatFloat(value, 'f', -1, 64)
}
