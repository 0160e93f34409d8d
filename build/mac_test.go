package main

import (
	"bytes"
	"image/png"
	"testing"
)

func TestAnIconBlockCountsItsOwnHeader(t *testing.T) {
	const want = "icns\x00\x00\x00\x13ic10\x00\x00\x00\x0bPNG"
	if got := iconBlock("icns", iconBlock("ic10", []byte("PNG"))); string(got) != want {
		t.Errorf("got %q", got)
	}
}

func TestTheIconHasTheSizeThatTheMacAppDeclares(t *testing.T) {
	if icon, err := png.DecodeConfig(bytes.NewReader(pictureIcon)); err != nil || icon.Width != 1024 || icon.Height != 1024 {
		t.Errorf("%d by %d, %v", icon.Width, icon.Height, err)
	}
}
