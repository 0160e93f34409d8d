package typeset

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"
	"golang.org/x/net/html/charset"
)

// unprintable are the elements without which a picture would say something else.
var unprintable = []string{"image", "foreignObject", "mask", "pattern", "marker", "textPath", "filter"}

// labels is the text of an SVG picture, which oksvg passes over.
type labels struct {
	all   []label
	width float64 // of the picture in pixels, if it says
	clips clips
	open  []element
	rise  float64 // of the baseline within the latest label
}

type label struct {
	place  rasterx.Matrix2D
	anchor Align
	parts  []labelPart
}

type labelPart struct {
	text  string
	style Style
	down  float64
}

// element holds what an element has inherited, with its own attributes over that.
type element struct {
	name   string
	own    map[string]string
	values map[string]string
	matrix rasterx.Matrix2D
	size   float64

	isText, isDefinition bool
}

func readLabels(content []byte) (*labels, error) {
	l := &labels{open: []element{{values: map[string]string{}, matrix: rasterx.Identity, size: 16}}}
	l.clips.shapes = map[string]outline{}
	decoder := xml.NewDecoder(bytes.NewReader(content))
	decoder.CharsetReader = charset.NewReaderLabel
	for {
		token, err := decoder.Token()
		switch token := token.(type) {
		case xml.StartElement:
			l.enter(token)
			if err := l.vet(l.open[len(l.open)-1], l.open[len(l.open)-2]); err != nil {
				return nil, err
			}
		case xml.EndElement:
			l.open = l.open[:len(l.open)-1]
		case xml.CharData:
			if l.open[len(l.open)-1].name == "style" && bytes.Contains(token, []byte("clip-path")) {
				return nil, errClipped
			}
			l.write(string(token))
		}
		if errors.Is(err, io.EOF) {
			return l, nil
		} else if err != nil {
			return nil, err
		}
	}
}

// vet refuses an element that would not be printed as it looks.
func (l *labels) vet(e, parent element) error {
	switch {
	case slices.Contains(unprintable, e.name):
		return fmt.Errorf("it uses SVG's <%s>. Save it as a PNG", e.name)
	case e.name == "use" && e.isDefinition: // oksvg would follow a loop for ever
		return errors.New("it has a <use> within <defs>. Save it as a PNG")
	case cmp.Or(e.own["filter"], "none") != "none": // CSS can give one with no element
		return errors.New("it uses SVG's filter. Save it as a PNG")
	}
	return l.clips.note(e, parent)
}

func (l *labels) enter(start xml.StartElement) {
	own := map[string]string{}
	for _, attribute := range start.Attr {
		own[attribute.Name.Local] = attribute.Value
	}
	for declaration := range strings.SplitSeq(own["style"], ";") {
		name, value, _ := strings.Cut(declaration, ":")
		own[strings.TrimSpace(name)] = strings.TrimSpace(value)
	}
	parent, name := l.open[len(l.open)-1], start.Name.Local
	e := element{
		name: name, own: own, values: maps.Clone(parent.values), matrix: transform(parent.matrix, own["transform"]),
		size: cmp.Or(length(own["font-size"], parent.size), parent.size), isText: name == "text" || name == "tspan",
		isDefinition: parent.isDefinition || name == "defs",
	}
	maps.Copy(e.values, own)
	l.open = append(l.open, e)
	if len(l.open) == 2 {
		l.width = length(own["width"], 0)
	}
	if name == "text" || name == "tspan" && own["x"]+own["y"] != "" {
		if name == "text" || own["y"] != "" {
			l.rise = 0
		}
		l.all = append(l.all, label{
			place:  e.matrix.Translate(length(e.values["x"], e.size), length(e.values["y"], e.size)),
			anchor: map[string]Align{"middle": Centre, "end": Right}[e.values["text-anchor"]],
		})
	}
	l.rise -= length(own["dy"], e.size)
}

func (l *labels) write(text string) {
	e := l.open[len(l.open)-1]
	if !e.isText || e.isDefinition || len(l.all) == 0 || e.values["display"] == "none" {
		return
	}
	part := labelPart{whitespace.ReplaceAllString(text, " "), Style{Size: min(max(e.size, 0.1), 1000)}, -l.rise}
	if fill, err := oksvg.ParseSVGColor(e.values["fill"]); err == nil && fill != nil {
		part.style.Colour = colourOf(fill)
	}
	if e.values["font-weight"] == "bold" || length(e.values["font-weight"], 0) >= 600 {
		part.style.Face |= Bold
	}
	if e.values["font-style"] == "italic" {
		part.style.Face |= Italic
	}
	if baseline := e.values["dominant-baseline"]; baseline == "middle" || baseline == "central" {
		part.down += axis * e.size
	}
	last := &l.all[len(l.all)-1]
	last.parts = append(last.parts, part)
}

func (s *Setter) label(l label) Box {
	var words []Box
	for i, part := range l.parts {
		if i == 0 {
			part.text = strings.TrimLeft(part.text, " ")
		}
		if i == len(l.parts)-1 {
			part.text = strings.TrimRight(part.text, " ")
		}
		words = append(words, s.word(part.text, part.style).Moved(0, part.down))
	}
	line, m := Row(words...), l.place
	return Box{Paint: func(p Pen) {
		p.At(m.E, m.F).transformed(m.A, m.B, m.C, m.D, line.Moved(-line.Width*float64(l.anchor), 0))
	}}
}

var (
	whitespace = regexp.MustCompile(`\s+`)
	number     = regexp.MustCompile(`[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d)?`)
	operation  = regexp.MustCompile(`(\w+)\s*\(([^)]*)\)`)
)

// length reads a length in pixels, where em is the size of the text.
func length(typed string, em float64) float64 {
	digits := number.FindString(typed)
	value, _ := strconv.ParseFloat(digits, 64) // 0 if there is none
	unit := strings.TrimSpace(strings.TrimPrefix(typed, digits))
	if pixels, ok := map[string]float64{"em": em, "%": em / 100, "pt": 96.0 / 72, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}[unit]; ok {
		return value * pixels
	}
	return value
}

func transform(m rasterx.Matrix2D, typed string) rasterx.Matrix2D {
	for _, step := range operation.FindAllStringSubmatch(typed, -1) {
		var v [6]float64
		for i, digits := range number.FindAllString(step[2], len(v)) {
			v[i] = length(digits, 0)
		}
		switch step[1] {
		case "translate":
			m = m.Translate(v[0], v[1])
		case "scale":
			m = m.Scale(v[0], cmp.Or(v[1], v[0]))
		case "rotate":
			m = m.Translate(v[1], v[2]).Rotate(v[0]*math.Pi/180).Translate(-v[1], -v[2])
		case "matrix":
			m = m.Mult(rasterx.Matrix2D{A: v[0], B: v[1], C: v[2], D: v[3], E: v[4], F: v[5]})
		}
	}
	return m
}
