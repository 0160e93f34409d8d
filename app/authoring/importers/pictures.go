package importers

import (
	"bytes"
	"encoding/base64"
	"io/fs"
	"net/url"
	"os"
	"path"
	"regexp"
	"strings"

	"foothold/engine/content/coursefile"
)

const maxPictureBytes = 32 << 20

// lookIn makes dir the folder from which pictures are copied. No path or link
// leads out of it.
func (b *Bank) lookIn(dir string) (release func(), err error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	b.folder = root.FS()
	return func() { _ = root.Close() }, nil
}

// picture copies a picture into the course, and returns its address there. It
// returns a web address as it is, and nothing for a file that cannot be had.
func (c *Course) picture(at place, name string) string {
	if address, err := url.Parse(name); err == nil && (address.Scheme == "http" || address.Scheme == "https") {
		return address.String()
	}
	if found := embedded.FindStringSubmatch(name); found != nil {
		if data, err := base64.StdEncoding.DecodeString(name[len(found[0]):]); err == nil {
			return c.keep("pasted."+found[1], data)
		}
	}
	source := path.Clean(strings.ReplaceAll(name, `\`, "/"))
	info, err := fs.Stat(at.bank.folder, source)
	if err != nil || !info.Mode().IsRegular() || info.Size() > maxPictureBytes || coursefile.MediaType(source) == "" {
		at.note("The picture %.80q is missing: it must be a picture file of up to 32 MB, in the folder that is imported from.", name)
		return ""
	}
	data, err := fs.ReadFile(at.bank.folder, source)
	if err != nil {
		at.note("The picture %q is missing: %v.", name, err)
		return ""
	}
	return c.keep(source, data)
}

// embedded starts a picture that was pasted into Moodle's editor.
var embedded = regexp.MustCompile(`^data:image/(png|jpeg|gif|webp);base64,`)

// keep adds a picture to the course's files, and returns its path.
func (c *Course) keep(source string, data []byte) string {
	// Sources call many different pictures figure1.
	extension, taken := strings.ToLower(path.Ext(source)), IDs{}
	stem := Slug(strings.NewReplacer("content-pool/", "", "figures/", "").Replace(strings.TrimSuffix(source, path.Ext(source))))
	for {
		target := path.Join("pictures", c.ID, taken.Claim(stem)+extension)
		if held, ok := c.pictures[target]; !ok || bytes.Equal(held, data) {
			c.pictures[target] = data
			return target
		}
	}
}

// figure returns the Markdown that shows a picture, or nothing.
func (c *Course) figure(at place, name string) string {
	address := c.picture(at, name)
	if address == "" {
		return ""
	}
	return "![Figure](" + strings.NewReplacer("(", "%28", ")", "%29", " ", "%20").Replace(address) + ")"
}
