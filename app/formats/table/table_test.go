package table

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"foothold/engine/base/fault"
	"foothold/engine/base/test/want"
)

var pets = Schema{Columns: [][]string{{"name", "pet_name"}, {"note"}}, Required: [][]int{{0}, {1}}}

func carryOn(float64) error { return nil }

func save(t testing.TB, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// readPets returns each row as "number name note".
func readPets(path string) (rows, notices []string, err error) {
	notices, err = ReadTable(path, pets, carryOn, func(row Row) error {
		rows = append(rows, fmt.Sprintf("%d %s %s", row.Row, row.Text(0), row.Text(1)))
		return nil
	})
	return rows, notices, err
}

func wantEqual[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestATableIsReadHoweverItWasSaved(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("name\tnote\r\nZoë\tcat\r\n")
	for name, c := range map[string]struct {
		file string
		want []string
	}{
		"clean":                        {"name,note\nZoë,cat\n", []string{"2 Zoë cat"}},
		"by Excel in Germany":          {"\ufeffMy pets, 2026;;\r\n;;\r\nName ;NOTE;\r\n;;\r\nZoë;cat;\r\n;;\r\n", []string{"5 Zoë cat"}},
		"as Unicode text":              {utf16, []string{"2 Zoë cat"}},
		"on an old Mac":                {"name,note\rZoë,cat\rAl,dog", []string{"2 Zoë cat", "3 Al dog"}},
		"with bars":                    {"name | note\nZoë | a, b; c\n", []string{"2 Zoë a, b; c"}},
		"with a sep line":              {"sep=;\nname;note\nZoë;cat\n", []string{"2 Zoë cat"}},
		"with ratios and times":        {"name,note\n3:4,12:30:15\n", []string{"2 3:4 12:30:15"}},
		"with empty cells among tabs":  {"x\tname\tnote\n\t\tcat\n", []string{"2  cat"}},
		"with spaces before quotes":    {"name, note\nZoë, \"a, b\"\n", []string{"2 Zoë a, b"}},
		"with inches":                  {"name,note\nZoë,5\" tail\nAl,dog\n", []string{"2 Zoë 5\" tail", "3 Al dog"}},
		"with a line break in a cell":  {"name,note\nZoë,\"a\r\nb\"\n\nAl,dog\n", []string{"2 Zoë a\nb", "4 Al dog"}},
		"with headings in other words": {"Note (optional),Pet Name\ncat,Zoë\n", []string{"2 Zoë cat"}},
		"from a template":              {"Name #,Note – max 75 characters\nZoë,cat\n", []string{"2 Zoë cat"}},
		"with a short row":             {"name,note\nZoë\n", []string{"2 Zoë "}},
		"pasted under another":         {"name,note\nZoë,cat\nname,note\nAl,dog\n", []string{"2 Zoë cat", "4 Al dog"}},
		"pasted in another order":      {"name,note\nZoë,cat\nNOTE,NAME,\ndog,Al\n", []string{"2 Zoë cat", "4 Al dog"}},
		"with a pet called Name":       {"name,note\nName,cat\n", []string{"2 Name cat"}},
		"with two names for a column":  {"pet_name,name,note\nZ,Zoë,cat\n", []string{"2 Zoë cat"}},
		"with a real apostrophe":       {"name,note\n't Hooft,'+\n", []string{"2 't Hooft +"}},
	} {
		t.Run(name, func(t *testing.T) {
			got, _, err := readPets(save(t, "pets.csv", c.file))
			if err != nil {
				t.Fatal(err)
			}
			wantEqual(t, got, c.want)
		})
	}
}

func TestAnUnreadableTableNamesTheCauseAndThePlace(t *testing.T) {
	for name, c := range map[string]struct{ file, want string }{
		"empty": {"\n \n", "pets.csv is empty"},
		"Latin-1": {
			"name,note\r\nAl,dog\r\nZo\xeb,cat\r\n", `not UTF-8 text at line 3; in a spreadsheet, save or export it as .xlsx or "CSV UTF-8"`,
		},
		"Latin-1 at a line's start": {"name,note\r\xc9va,cat\r", "not UTF-8 text at line 2"},
		"UTF-16 with no mark":       {"n\x00a\x00m\x00e\x00,\x00n\x00o\x00t\x00e\x00\n\x00", "not UTF-8 text at line 1"},
		"a PDF":                     {"%PDF-1.7\n", "is a PDF"},
		"an open quote far from the end": {
			"name,note\nZoë,\"cat\n" + strings.Repeat("Al,dog\n", 200_000), "row 2: a cell starts with a quotation mark",
		},
		"Latin-1 with a mark": {"\ufeffname,note\nZo\xeb,cat\n", "not UTF-8 text at line 2"},
		"no header":           {"Zoë,cat\n", `no row that names the columns (name, note); it starts with "Zoë, cat"`},
		"colons":              {"name:note\nZoë:cat\n", "no row that names the columns"},
		"a missing column":    {"Pets\nname;age\n", `no note column: row 2 names "name", "age"`},
		"a column twice":      {"name,note,Note\n", `row 1: two columns are named "Note"`},
		"an open quote":       {"name,note\nZoë,\"cat\nAl,dog\n", "row 2: a cell starts with a quotation mark"},
		"two stray quotes":    {"name,note\nZoë,\"big\" cat\nAl,\"dog\"\n", "row 2: a cell starts with a quotation mark"},
		"an unquoted comma":   {"name,note\nSmith, Al,dog\n", `row 2: it has more cells than the header has columns, ending in "dog"`},
		"an old workbook":     {"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old .xls workbook or has a password"},
		"half a workbook":     {"PK\x03\x04\x14\x00", "damaged or incomplete workbook"},
		"too many rows":       {"name,note\n" + strings.Repeat("a,b\n", MaxRows+maxTitleRows), "more than 3 million rows"},
		"too long a line":     {"name,note\n" + strings.Repeat(",", int(maxLineBytes)+1), "line 2 is longer than 1 MB"},
		"too long a cell": {
			"name,note\na," + strings.Repeat("é", maxCellLength+1), "row 2: column 2 has more than 32767 characters",
		},
	} {
		t.Run(name, func(t *testing.T) {
			_, _, err := readPets(save(t, "pets.csv", c.file))
			want.Refusal(t, err, fault.Invalid, c.want)
		})
	}
}

func TestWhatIsNoTableFileIsRefusedUnread(t *testing.T) {
	_, _, err := readPets(filepath.Join(t.TempDir(), "gone.csv"))
	want.Refusal(t, err, fault.NotFound, "There is no file", "gone.csv")
	_, _, err = readPets(t.TempDir())
	want.Refusal(t, err, fault.Invalid, "is a folder")

	huge := save(t, "huge.csv", "")
	if err := os.Truncate(huge, int64(maxFileBytes)+1); err != nil {
		t.Fatal(err)
	}
	_, _, err = readPets(huge)
	want.Refusal(t, err, fault.Invalid, "larger than 1 GB")
}

func TestALineMayEndWhereverAReadDoes(t *testing.T) {
	for _, ending := range []string{"\r\n", "\r"} {
		got, _, err := readPets(save(t, "pets.csv", "name,note"+strings.Repeat(ending+"Al,\"a"+ending+"bc\"", 5000)))
		if err != nil || len(got) != 5000 || got[4999] != "5001 Al a\nbc" {
			t.Errorf("%q: %d rows, %v", ending, len(got), err)
		}
	}
}

func TestColumnsThatWereNotReadAreNamed(t *testing.T) {
	_, notices, _ := readPets(save(t, "pets.csv", "pet_name,name,age,note,\n"))
	wantEqual(t, notices, []string{`These columns were not read: "age", "pet_name".`})
}

func TestNamesThatDifferOnlyInPunctuationAreToldApart(t *testing.T) {
	schema := Schema{Columns: [][]string{{"q1.11"}, {"q11.1"}}, Required: [][]int{{0}, {1}}}
	var got string
	_, err := ReadTable(save(t, "sheet.csv", "q11.1,q1.11\nb,a\n"), schema, carryOn, func(row Row) error {
		got = row.Text(0) + row.Text(1)
		return nil
	})
	if err != nil || got != "ab" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestProgressCanStopTheReading(t *testing.T) {
	stop := errors.New("stop")
	_, err := ReadTable(save(t, "pets.csv", "name,note\na,b\n"), pets, func(float64) error { return stop }, nil)
	if !errors.Is(err, stop) {
		t.Errorf("got %v", err)
	}
}
