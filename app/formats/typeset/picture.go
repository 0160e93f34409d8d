package typeset

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/jpeg"
	"io"
	"io/fs"
	"net/url"
	"path"
	"strings"

	"codeberg.org/go-pdf/fpdf"

	"foothold/engine/base/picture"
)

const (
	pixelsPerEm     = 18 // a picture is to its text as it is on screen
	tallestPicture  = 18 // ems
	maxPictureBytes = 64 << 20
)

// Pictures opens the picture that some Markdown names.
type Pictures func(name string) (fs.File, error)

// picture returns a picture, or else its description, having reported why.
func (s *Setter) picture(address, description string, style Style, width float64, open Pictures) Column {
	box, err := s.load(address, open)
	if err != nil {
		s.warnf("The picture %.80q is not printed, and its description stands in its place: %s",
			address, strings.TrimSuffix(err.Error(), ".")+".")
		return s.Text("Picture: "+cmp.Or(description, address), style.In(Italic), width)
	}
	em := style.Size
	// Its baseline is that of a first line, for a number beside it.
	return Column{box.Scaled(em/pixelsPerEm, em/pixelsPerEm).Fitted(width, tallestPicture*em).Moved(0, -0.8*style.Size).Padded(0, 2)}
}

// load returns a picture at one point to a pixel.
func (s *Setter) load(address string, open Pictures) (Box, error) {
	if remote, err := url.Parse(address); err == nil && (remote.Scheme != "" || remote.Host != "") {
		return Box{}, errors.New("it is on the web, and Foothold fetches nothing")
	}
	if unescaped, err := url.PathUnescape(address); err == nil {
		address = unescaped
	}
	file, err := open(address)
	if err != nil {
		return Box{}, err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, maxPictureBytes+1))
	switch {
	case err != nil:
		return Box{}, err
	case len(content) > maxPictureBytes:
		return Box{}, fmt.Errorf("it is past the limit of %d MB", maxPictureBytes>>20)
	case strings.EqualFold(path.Ext(address), ".svg"):
		return s.drawing(content)
	}
	return photo(content, address)
}

func photo(content []byte, name string) (Box, error) {
	decoded, err := picture.Decode(content, name)
	if err != nil {
		return Box{}, err
	}
	bounds := decoded.Bounds()
	onPaper := image.NewRGBA(bounds)
	draw.Draw(onPaper, bounds, image.White, image.Point{}, draw.Src)
	draw.Draw(onPaper, bounds, decoded, bounds.Min, draw.Over)
	var encoded bytes.Buffer
	if err := jpeg.Encode(&encoded, onPaper, &jpeg.Options{Quality: 92}); err != nil {
		return Box{}, err
	}
	id, options := fmt.Sprintf("%x", sha256.Sum256(content)), fpdf.ImageOptions{ImageType: "jpg", AllowNegativePosition: true}
	width, height := float64(bounds.Dx()), float64(bounds.Dy())
	return Box{Width: width, Down: height, Paint: func(p Pen) {
		p.pdf.RegisterImageOptionsReader(id, options, bytes.NewReader(encoded.Bytes()))
		p.pdf.ImageOptions(id, p.x, p.y, width, height, false, options, 0, "")
	}}, nil
}
