// An empty Wails app, against which Foothold's launch is timed. Its page turns
// the accent colour once it has made one call to Go.
package main

import (
	"log"
	"testing/fstest"

	"github.com/wailsapp/wails/v2"
	"github.com/wailsapp/wails/v2/pkg/options"
	"github.com/wailsapp/wails/v2/pkg/options/assetserver"
)

const page = `<html><head></head><body><script>
go.main.App.Colour().then((colour) => (document.body.style.background = colour))
</script></body></html>`

type App struct{}

func (*App) Colour() string { return "#0f766e" }

func main() {
	err := wails.Run(&options.App{
		Title: "Foothold", Width: 1280, Height: 800, Bind: []any{&App{}},
		AssetServer: &assetserver.Options{Assets: fstest.MapFS{"index.html": {Data: []byte(page)}}},
	})
	if err != nil {
		log.Fatal(err)
	}
}
