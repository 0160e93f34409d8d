package typeset

import "slices"

// Grid sets cells side by side in columns of these widths, with the same space
// round each. Their first lines share a baseline.
func Grid(widths []float64, sides, ends float64, cells ...Box) Box {
	placed := make([]Box, len(cells))
	for i, cell := range cells {
		placed[i] = cell.Aligned(max(1, widths[i]-2*sides), Left).Padded(sides, ends)
	}
	return Row(placed...)
}

// Ruled returns b with a line along its foot.
func (b Box) Ruled(s Stroke) Box {
	return b.Over(func(p Pen, width, height float64) { p.Line(s, 0, height, width, height) })
}

// Boxed returns a row of a Grid with a frame round each cell.
func (b Box) Boxed(s Stroke, widths []float64) Box {
	return Overlay(b, Box{Paint: func(p Pen) {
		x := 0.0
		for _, width := range widths {
			p.Frame(s, x, -b.Up, width, b.Height(), 0)
			x += width
		}
	}})
}

// share gives each column the width that it wants, or an equal part of what the
// narrower ones leave.
func share(wanted []float64, total float64) []float64 {
	most := total
	for i, width := range slices.Sorted(slices.Values(wanted)) {
		most = total / float64(len(wanted)-i)
		if width > most {
			break
		}
		total -= width
	}
	widths := make([]float64, len(wanted))
	for i, width := range wanted {
		widths[i] = min(width, most)
	}
	return widths
}
