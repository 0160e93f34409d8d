package desktop

import (
	"encoding/base64"
	"io"

	"foothold/app"
	"foothold/app/storage/disk"
	"foothold/engine/content/course"
	"foothold/engine/record"
	"foothold/engine/therapy/series"
)

// Charts binds charts.Charts, and saves the pictures that the frontend draws.
type Charts struct{ host *host }

func (c *Charts) Target(id record.ID, key course.Key) (series.Graph, error) {
	return with(c.host, func(r *app.Records) (series.Graph, error) {
		return r.Charts.Target(id, key)
	})
}

// SaveSVG asks where to save and returns that path, or nothing if the user cancels.
func (c *Charts) SaveSVG(title, text string) (string, error) {
	return c.save(title, "svg", []byte(text))
}

// SavePNG is SaveSVG for a picture in base64.
func (c *Charts) SavePNG(title, encoded string) (string, error) {
	picture, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil {
		return "", err
	}
	return c.save(title, "png", picture)
}

func (c *Charts) save(title, extension string, picture []byte) (string, error) {
	name, err := with(c.host, func(r *app.Records) (string, error) { return r.Exports.NameFile(extension, "graph", title), nil })
	if err != nil {
		return "", err
	}
	path, err := c.host.chooseWhereToSave("Save graph", name, kindOf(extension+" pictures", "."+extension))
	if err != nil || path == "" {
		return "", err
	}
	return path, disk.Save(path, func(w io.Writer) error {
		_, err := w.Write(picture)
		return err
	})
}
