package editor

import (
	"bytes"
	"image"
	"image/gif"

	"github.com/kovidgoyal/imaging"

	"foothold/engine/fault"
)

const (
	maxPixels   = 65_000_000 // past a phone's "high resolution" mode
	pictureSide = 1200       // more than any screen gives one comparison
)

// preparePicture returns a picture upright, in sRGB and no larger than a screen
// needs, with its file ending. Only pixels are encoded, so no metadata survives.
func preparePicture(content []byte, name string) (prepared []byte, ending string, err error) {
	size, format, err := image.DecodeConfig(bytes.NewReader(content))
	if err != nil {
		return nil, "", unreadable(name, err)
	}
	if pixels := int64(size.Width) * int64(size.Height); pixels > maxPixels {
		return nil, "", fault.New(fault.Invalid, "%s has %d megapixels, which is past the limit of 65. Save a smaller copy.", name, pixels/1e6)
	}
	var picture image.Image
	if format == "gif" { // imaging would decode every frame
		picture, err = gif.Decode(bytes.NewReader(content))
	} else {
		picture, err = imaging.Decode(bytes.NewReader(content), imaging.Backends(imaging.GO_IMAGE))
	}
	if err != nil {
		return nil, "", unreadable(name, err)
	}
	picture = imaging.Fit(picture, pictureSide, pictureSide, imaging.CatmullRom)

	var encoded bytes.Buffer
	if imaging.IsOpaque(picture) {
		err = imaging.Encode(&encoded, picture, imaging.JPEG, imaging.JPEGQuality(88))
		return encoded.Bytes(), ".jpg", err
	}
	err = imaging.Encode(&encoded, picture, imaging.PNG)
	return encoded.Bytes(), ".png", err
}

func unreadable(name string, cause error) error {
	return fault.New(fault.Invalid, "The picture %s is damaged or unfinished (%w). Open it in another program, and save a copy.", name, cause)
}
