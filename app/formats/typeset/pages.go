package typeset

import (
	"bytes"
	"slices"

	"codeberg.org/go-pdf/fpdf"
)

// Pages breaks columns into pages of one size.
type Pages struct {
	Width, Height float64 // of the paper
	Margin        float64
	Shrink        float64 // the share by which all within the margins is made smaller
	Keywords      string  // in ASCII, which can be found in the file as it is

	pages []Column
	used  float64 // of the last page
}

// footerRoom is kept clear above the bottom margin.
const footerRoom = 20

// Measure returns the width between the margins.
func (p *Pages) Measure() float64 { return (p.Width - 2*p.Margin) / p.scale() }

// Depth returns the height that one page can hold.
func (p *Pages) Depth() float64 { return (p.Height - 2*p.Margin - footerRoom) / p.scale() }

func (p *Pages) scale() float64 { return 1 - p.Shrink }

// Room returns the height that is left on this page.
func (p *Pages) Room() float64 { return p.Depth() - p.used }

// Count returns the number of pages so far.
func (p *Pages) Count() int { return len(p.pages) }

// Break starts a new page, unless this one is empty.
func (p *Pages) Break() {
	if len(p.pages) == 0 || p.used > 0 {
		p.pages, p.used = append(p.pages, nil), 0
	}
}

// Keep adds columns, all on one page if one can hold them.
func (p *Pages) Keep(columns ...Column) {
	all := slices.Concat(columns...)
	if height := all.Height(); height > p.Room() && height <= p.Depth() {
		p.Break()
	}
	p.Add(all)
}

// Add adds a column, going on to new pages as it needs. A box that no page could hold is shrunk.
func (p *Pages) Add(column Column) {
	for _, b := range column {
		b = b.Fitted(p.Measure(), p.Depth())
		if len(p.pages) == 0 || b.Paint != nil && b.Height() > p.Room() {
			p.Break()
		}
		if b.Paint != nil || p.used > 0 {
			p.pages[len(p.pages)-1] = append(p.pages[len(p.pages)-1], b)
			p.used += b.Height()
		}
	}
}

// PDF paints pages, each with the footer for its number, counted from 1.
func (s *Setter) PDF(pages *Pages, title string, footer func(page int) Box) ([]byte, error) {
	if s.err != nil {
		return nil, s.err
	}
	pdf := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: pages.Width, Ht: pages.Height}})
	pdf.SetTitle(title, true)
	pdf.SetKeywords(pages.Keywords, false)
	pdf.SetCreator("Foothold", true)
	pdf.SetAutoPageBreak(false, 0)
	pdf.SetLineJoinStyle("round")
	scale := pages.scale()
	for i, page := range pages.pages {
		pdf.AddPage()
		pen, foot := Pen{pdf, pages.Margin, pages.Margin}, footer(i+1).Scaled(scale, scale)
		pen.Put(0, 0, page.Box().Hung().Scaled(scale, scale))
		pen.Put(0, pages.Height-2*pages.Margin-foot.Down, foot)
	}
	var file bytes.Buffer
	err := pdf.Output(&file)
	return file.Bytes(), err
}
