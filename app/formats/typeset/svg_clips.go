package typeset

import (
	"errors"
	"fmt"
	"math"
	"regexp"

	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

var (
	errClipped = errors.New("it uses SVG's clip-path. Save it as a PNG")
	reference  = regexp.MustCompile(`^url\(['"]?#([^'")]+)['"]?\)$`)
)

// clips are a picture's clipping paths, which oksvg ignores. That does no harm if
// each only follows the picture's frame, as drawing programs have it do.
type clips struct {
	shapes map[string]outline // by the id of their <clipPath>
	uses   []clipUse
}

type outline struct {
	path   string
	matrix rasterx.Matrix2D
}

type clipUse struct {
	id     string
	matrix rasterx.Matrix2D
}

// note takes in an element as it opens.
func (c *clips) note(e, parent element) error {
	if value := e.own["clip-path"]; value != "" && value != "none" {
		found := reference.FindStringSubmatch(value)
		if found == nil || e.isDefinition {
			return errClipped
		}
		c.uses = append(c.uses, clipUse{found[1], e.matrix})
	}
	if e.name == "clipPath" && !e.isDefinition { // oksvg would paint its shape
		return errClipped
	}
	if parent.name != "clipPath" || parent.own["clipPathUnits"] == "objectBoundingBox" {
		return nil
	}
	shape := outline{e.own["d"], transform(transform(rasterx.Identity, parent.own["transform"]), e.own["transform"])}
	if size := func(name string) float64 { return length(e.own[name], 0) }; e.name == "rect" && size("rx")+size("ry") == 0 {
		shape.path = fmt.Sprintf("M%f %fh%fv%fh%fz", size("x"), size("y"), size("width"), size("height"), -size("width"))
	}
	c.shapes[parent.own["id"]] = shape
	return nil
}

// check refuses any clip but an upright rectangle that holds the whole view.
func (c *clips) check(view struct{ X, Y, W, H float64 }) error {
	const side, slack = 1000, 5 // the view's size, and how much of its edge a rounded figure may shave
	toView := rasterx.Identity.Scale(side/view.W, side/view.H).Translate(-view.X, -view.Y)
	for _, use := range c.uses {
		shape := c.shapes[use.id]
		var cursor oksvg.PathCursor
		if cursor.CompilePath(shape.path) != nil {
			return errClipped
		}
		var t tracer
		cursor.AddTo(&rasterx.MatrixAdder{Adder: rasterx.NewFiller(side, side, &t), M: toView.Mult(use.matrix).Mult(shape.matrix)})
		extent := t.GetPathExtent()
		size := extent.Max.Sub(extent.Min)
		isUpright := math.Abs(t.enclosed()/(float64(size.X)*float64(size.Y))-1) < 0.005
		if !isUpright || !fixed.R(slack, slack, side-slack, side-slack).In(extent) {
			return errClipped
		}
	}
	return nil
}

// enclosed returns the size of an area, by the shoelace formula.
func (a area) enclosed() (size float64) {
	for _, edge := range a.edges {
		size += float64(edge[0].X)*float64(edge[1].Y) - float64(edge[1].X)*float64(edge[0].Y)
	}
	return math.Abs(size) / 2
}
