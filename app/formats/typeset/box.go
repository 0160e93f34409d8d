// Package typeset sets text, maths and pictures in boxes, and breaks the boxes
// into the pages of a PDF. Nothing is drawn until it has been measured, which is
// why no page overflows. Lengths are in points, and y grows downward.
package typeset

// Box is something measured and ready to paint. Its origin is the left end of
// its baseline. One with no Paint is space.
type Box struct {
	Width    float64
	Up, Down float64 // above and below the baseline
	Paint    func(Pen)
}

// Space returns an empty box. At the top of a page it is left out.
func Space(width, height float64) Box { return Box{Width: width, Down: height} }

// Height returns all that b takes from top to bottom.
func (b Box) Height() float64 { return b.Up + b.Down }

// Moved returns b further right and further down.
func (b Box) Moved(right, down float64) Box {
	moved := Box{Width: b.Width + right, Up: b.Up - down, Down: b.Down + down}
	if b.Paint != nil {
		moved.Paint = func(p Pen) { p.Put(right, down, b) }
	}
	return moved
}

// Hung returns b with its origin at its top.
func (b Box) Hung() Box { return b.Moved(0, b.Up) }

// Align is how much of the spare width goes on the left.
type Align float64

const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

// Aligned returns b within exactly this width, shrunk if it is wider.
func (b Box) Aligned(width float64, align Align) Box {
	b = b.Fitted(width, b.Height())
	b = b.Moved((width-b.Width)*float64(align), 0)
	b.Width = width
	return b
}

// Padded returns b with space round it.
func (b Box) Padded(sides, ends float64) Box {
	b = b.Moved(sides, 0)
	b.Width += sides
	b.Up += ends
	b.Down += ends
	return b
}

// Scaled returns b stretched across and down.
func (b Box) Scaled(across, down float64) Box {
	return Box{b.Width * across, b.Up * down, b.Down * down, func(p Pen) { p.transformed(across, 0, 0, down, b) }}
}

// Fitted returns b shrunk, if need be, to fit a space.
func (b Box) Fitted(width, height float64) Box {
	const slack = 0.01 // for rounding
	scale := 1.0
	if b.Width > width+slack {
		scale = width / b.Width
	}
	if b.Height() > height+slack {
		scale = min(scale, height/b.Height())
	}
	if scale == 1 {
		return b
	}
	return b.Scaled(scale, scale)
}

// Over returns b painted over a background, which is given b's size and a pen at its top left.
func (b Box) Over(background func(p Pen, width, height float64)) Box {
	return Box{b.Width, b.Up, b.Down, func(p Pen) {
		background(p.At(0, -b.Up), b.Width, b.Height())
		p.Put(0, 0, b)
	}}
}

// Overlay returns boxes on one origin.
func Overlay(boxes ...Box) Box {
	var all Box
	for _, b := range boxes {
		all.Width = max(all.Width, b.Width)
		all.Up = max(all.Up, b.Up)
		all.Down = max(all.Down, b.Down)
	}
	all.Paint = func(p Pen) {
		for _, b := range boxes {
			p.Put(0, 0, b)
		}
	}
	return all
}

// Row returns boxes side by side on one baseline.
func Row(boxes ...Box) Box {
	placed, x := make([]Box, len(boxes)), 0.0
	for i, b := range boxes {
		placed[i] = b.Moved(x, 0)
		x += b.Width
	}
	return Overlay(placed...)
}

// Column is boxes from top to bottom. A page can end between any two.
type Column []Box

// Gap returns a column of empty space.
func Gap(height float64) Column { return Column{Space(0, height)} }

// Height returns all that c takes from top to bottom.
func (c Column) Height() (height float64) {
	for _, b := range c {
		height += b.Height()
	}
	return height
}

// Box returns c as one piece, on the baseline of its first box.
func (c Column) Box() Box {
	placed, y := make([]Box, len(c)), 0.0
	for i, b := range c {
		if i > 0 {
			y += c[i-1].Down + b.Up
		}
		placed[i] = b.Moved(0, y)
	}
	return Overlay(placed...)
}

// Each returns c with every box changed.
func (c Column) Each(change func(Box) Box) Column {
	changed := make(Column, len(c))
	for i, b := range c {
		changed[i] = change(b)
	}
	return changed
}

// Indented returns c further right.
func (c Column) Indented(by float64) Column { return c.Each(func(b Box) Box { return b.Moved(by, 0) }) }

// Labelled returns c to the right of a label, such as a number, on its first baseline.
func (c Column) Labelled(label Box) Column {
	if len(c) == 0 {
		return Column{label}
	}
	labelled := c.Indented(label.Width)
	labelled[0] = Overlay(label, labelled[0])
	return labelled
}
