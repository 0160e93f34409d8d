// Package pdftest reads PDFs back for tests, with Poppler's tools. A test that
// needs them is skipped where they are not installed.
package pdftest

import (
	"bytes"
	"fmt"
	"io"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

func run(t testing.TB, pdf []byte, tool string, args ...string) []byte {
	t.Helper()
	if _, err := exec.LookPath(tool); err != nil {
		t.Skipf("%s is not installed; it comes with poppler-utils", tool)
	}
	var complaints bytes.Buffer
	command := exec.CommandContext(t.Context(), tool, args...)
	command.Stdin, command.Stderr = bytes.NewReader(pdf), &complaints
	out, err := command.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%s: %v %s", tool, err, &complaints)
	}
	return out
}

// Text returns a PDF's words in the order drawn, with single spaces.
func Text(t testing.TB, pdf []byte) string {
	t.Helper()
	return strings.Join(strings.Fields(string(run(t, pdf, "pdftotext", "-raw", "-", "-"))), " ")
}

var wordBox = regexp.MustCompile(`xMin="([\d.]+)".*xMax="([\d.]+)".*>(.+)</word>`)

// Middles returns how far across the page each of a PDF's words is, where it last occurs.
func Middles(t testing.TB, pdf []byte) map[string]float64 {
	t.Helper()
	middles := map[string]float64{}
	for _, word := range wordBox.FindAllStringSubmatch(string(run(t, pdf, "pdftotext", "-bbox", "-", "-")), -1) {
		var left, right float64
		if _, err := fmt.Sscan(word[1]+" "+word[2], &left, &right); err != nil {
			t.Fatal(err)
		}
		middles[word[3]] = (left + right) / 2
	}
	return middles
}

// Fonts returns the table of a PDF's fonts, one to a line.
func Fonts(t testing.TB, pdf []byte) []string {
	t.Helper()
	return strings.Split(strings.TrimSpace(string(run(t, pdf, "pdffonts", "-"))), "\n")[2:]
}

// Page is a picture of a page in grey, at one pixel to a point.
type Page struct {
	Width, Height int
	pixels        []byte
}

// Pages draws every page.
func Pages(t testing.TB, pdf []byte) (pages []Page) {
	t.Helper()
	for pictures := bytes.NewReader(run(t, pdf, "pdftoppm", "-gray", "-r", "72", "-")); pictures.Len() > 0; {
		var p Page
		if _, err := fmt.Fscanf(pictures, "P5\n%d %d\n255\n", &p.Width, &p.Height); err != nil {
			t.Fatal(err)
		}
		p.pixels = make([]byte, p.Width*p.Height)
		if _, err := io.ReadFull(pictures, p.pixels); err != nil {
			t.Fatal(err)
		}
		pages = append(pages, p)
	}
	return pages
}

// Margin returns the least distance from an edge of the page to any ink.
func (p Page) Margin() int {
	least := p.Width
	for i, grey := range p.pixels {
		if x, y := i%p.Width, i/p.Width; grey != 0xff {
			least = min(least, x, y, p.Width-1-x, p.Height-1-y)
		}
	}
	return least
}

// IsDark reports whether there is dark ink at a place.
func (p Page) IsDark(x, y int) bool { return p.pixels[y*p.Width+x] < 0x80 }
