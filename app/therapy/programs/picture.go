package programs

import (
	"bytes"

	"github.com/kovidgoyal/imaging"

	"foothold/engine/base/picture"
)

// preparePicture returns a picture upright, in sRGB and no larger than a screen
// needs, with its file ending. Only pixels are encoded, so no metadata survives.
func preparePicture(content []byte, name string) (prepared []byte, ending string, err error) {
	decoded, err := picture.Decode(content, name)
	if err != nil {
		return nil, "", err
	}
	var encoded bytes.Buffer
	if imaging.IsOpaque(decoded) {
		err = imaging.Encode(&encoded, decoded, imaging.JPEG, imaging.JPEGQuality(88))
		return encoded.Bytes(), ".jpg", err
	}
	err = imaging.Encode(&encoded, decoded, imaging.PNG)
	return encoded.Bytes(), ".png", err
}
