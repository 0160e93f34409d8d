package main

import (
	_ "embed"
	encoding "encoding/binary"
	"os"
	"path/filepath"
	"slices"
)

const macAppName = "Foothold.app"

var (
	//go:embed darwin/Info.plist
	propertyList string
	//go:embed appicon.png
	pictureIcon []byte
)

func (p *project) macApp(folder string) step {
	return p.packing(macAppName, release, func(load payload) error {
		app := filepath.Join(folder, macAppName)
		if err := os.RemoveAll(app); err != nil {
			return err
		}
		if err := writeFiles(app, macFiles(load)...); err != nil {
			return err
		}
		// A signature with no identity, which covers the bundle as well as the program.
		return p.command("codesign", "--force", "--sign", "-", app).Run()
	})
}

func macFiles(load payload) []file {
	return []file{
		programFile("Contents/MacOS", load),
		{"Contents/Info.plist", readable, fill(propertyList, "{{version}}", load.version)},
		// An icon family that holds one PNG, 1024 pixels square.
		{"Contents/Resources/foothold.icns", readable, iconBlock("icns", iconBlock("ic10", pictureIcon))},
		{"Contents/Resources/" + noticesFile, readable, load.notices},
	}
}

func iconBlock(kind string, content []byte) []byte {
	const header = 8
	return slices.Concat([]byte(kind), encoding.BigEndian.AppendUint32(nil, uint32(header+len(content))), content)
}
