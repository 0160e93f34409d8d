package xlsx

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
)

// format is what a cell's style says that its number is.
type format uint8

const (
	plain format = iota
	percentage
	date
	moment // a time of day, with a date or without
)

func (b *Book) readFormats(part string) error {
	if b.parts[part] == nil {
		return nil
	}
	type numberFormat struct {
		ID   int    `xml:"numFmtId,attr"`
		Code string `xml:"formatCode,attr"`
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
	for _, style := range styles.Cells {
		b.formats = append(b.formats, formatOf(style.ID, custom))
	}
	return err
}

// literals are the parts of a number format that stand for no value.
var literals = regexp.MustCompile(`"[^"]*"|\[[^\]]*\]|[\\_*].`)

func formatOf(id int, custom map[int]string) format {
	code, isCustom := custom[id]
	code = literals.ReplaceAllString(code, "")
	builtIn := func(first, last int) bool { return !isCustom && id >= first && id <= last }
	switch {
	case strings.ContainsAny(code, "hsHS"), builtIn(18, 22), builtIn(45, 47):
		return moment
	case strings.ContainsAny(code, "ymdYMD"), builtIn(14, 17),
		builtIn(27, 36), builtIn(50, 58), builtIn(71, 81): // East Asian and Thai
		return date
	case strings.Contains(code, "%"), builtIn(9, 10):
		return percentage
	}
	return plain
}

// number writes a stored number in full, whatever its style rounds away or hides.
func (b *Book) number(stored string, style int) string {
	as := plain
	if style < len(b.formats) {
		as = b.formats[style]
	}
	if as == plain && !strings.ContainsAny(stored, ".eE") {
		return stored
	}
	value, err := strconv.ParseFloat(stored, 64)
	switch {
	case err != nil:
		return stored
	case as == percentage:
		return decimal(100*value) + "%"
	case as == plain:
		return decimal(value)
	}
	t, err := excelize.ExcelDateToTime(value, b.since1904)
	switch t = t.Round(time.Second); {
	case err != nil:
		return stored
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
