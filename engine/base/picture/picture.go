// Package picture decodes the photos and drawings that people bring.
package picture

import (
	"bytes"
	"image"
	"image/gif"

	"github.com/kovidgoyal/imaging"

	"foothold/engine/base/fault"
)

const (
	maxPixels = 65_000_000 // past a phone's "high resolution" mode
	maxSide   = 1200       // more than a screen or a page gives one picture
)

// Decode returns a picture upright, in sRGB and no larger than it is ever shown.
func Decode(content []byte, name string) (picture image.Image, err error) {
	size, format, err := image.DecodeConfig(bytes.NewReader(content))
	if err != nil {
		return nil, unreadable(name, err)
	}
	if pixels := int64(size.Width) * int64(size.Height); pixels > maxPixels {
		return nil, fault.New(fault.Invalid, "%s has %d megapixels, which is past the limit of 65. Save a smaller copy.", name, pixels/1e6)
	}
	if format == "gif" { // imaging would decode every frame
		picture, err = gif.Decode(bytes.NewReader(content))
	} else {
		picture, err = imaging.Decode(bytes.NewReader(content), imaging.Backends(imaging.GO_IMAGE))
	}
	if err != nil {
		return nil, unreadable(name, err)
	}
	return imaging.Fit(picture, maxSide, maxSide, imaging.CatmullRom), nil
}

func unreadable(name string, cause error) error {
	return fault.New(fault.Invalid, "The picture %s is damaged or unfinished (%w). Open it in another program, and save a copy.", name, cause)
}
