package programs

import (
	"bytes"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/gabriel-vasile/mimetype"

	"foothold/engine/base/fault"
	"foothold/engine/base/names"
	"foothold/engine/content/course"
	"foothold/engine/content/coursefile"
)

const (
	maxFileBytes  = 50 << 20
	maxSoundBytes = 10 << 20
)

// tray holds, in memory alone, the media of a form that has not been saved.
type tray struct{ files sync.Map }

// put returns the path by which a course names content, with the ending of like.
func (t *tray) put(content []byte, like string) string {
	name := nameFor(content, like)
	t.files.Store(name, content)
	return course.KeptPrefix + name
}

func nameFor(content []byte, like string) string {
	return digest(content) + strings.ToLower(path.Ext(like))
}

func (t *tray) get(name string) ([]byte, bool) {
	held, _ := t.files.Load(name)
	content, ok := held.([]byte)
	return content, ok
}

// keptName returns the name in the records of a path in a course, if it has one.
func keptName(path string) (string, bool) { return strings.CutPrefix(path, course.KeptPrefix) }

// Added is a file that is ready to go into a form.
type Added struct {
	Name string `json:"name"` // for its target, from the file's
	// Stimulus has a picture, or else Recording is the path of a sound file, for the
	// window to decode and hand to AddSound.
	Stimulus  course.Stimulus `json:"stimulus"`
	Recording string          `json:"recording"`
}

// Add makes a picture or sound ready for a form. Nothing is written until a
// form that uses it is saved.
func (e *Editor) Add(file string) (Added, error) {
	base := filepath.Base(file)
	content, err := readMedia(file)
	if err != nil {
		return Added{}, err
	}
	added := Added{Name: names.Tidy(strings.NewReplacer("_", " ", "-", " ").Replace(strings.TrimSuffix(base, filepath.Ext(base))))}
	switch kind := mimetype.Detect(content); {
	case slices.ContainsFunc([]string{"image/jpeg", "image/png", "image/vnd.mozilla.apng", "image/webp", "image/gif"}, kind.Is):
		picture, ending, err := preparePicture(content, base)
		if err != nil {
			return Added{}, err
		}
		added.Stimulus.Picture = e.tray.put(picture, ending)
	case strings.HasPrefix(kind.String(), "image/hei"):
		return Added{}, fault.New(fault.Invalid,
			"%s is in the HEIC format, which Foothold cannot open. Export it from your photos app as a JPEG. "+
				"On an iPhone, Settings > Camera > Formats > Most Compatible makes new photos JPEGs.", base)
	case soundEnding(kind, base) == "":
		return Added{}, fault.New(fault.Invalid,
			"%s is not a picture or sound that Foothold can use. Pictures can be JPEG, PNG, WebP or GIF, and sounds WAV, MP3, M4A, Ogg or FLAC.",
			base)
	case len(content) > maxSoundBytes:
		return Added{}, fault.New(fault.Invalid, "%s is larger than the limit of 10 MB for a sound. Trim it to the part that you need.", base)
	default:
		added.Recording = e.tray.put(content, soundEnding(kind, base))
	}
	return added, nil
}

// soundEnding returns the file ending that goes with a sound, or "" for anything else.
func soundEnding(kind *mimetype.MIME, name string) string {
	if kind.Is("audio/mp4") || strings.HasPrefix(kind.String(), "video/") && strings.EqualFold(filepath.Ext(name), ".m4a") {
		return ".m4a" // phones' recorders mark these as any MP4
	}
	if strings.HasPrefix(coursefile.MediaType(kind.Extension()), "audio/") {
		return kind.Extension()
	}
	return ""
}

func readMedia(file string) ([]byte, error) {
	base := filepath.Base(file)
	info, err := os.Stat(file)
	switch {
	case err != nil:
	case !info.Mode().IsRegular():
		return nil, fault.New(fault.Invalid, "%s is not a file. Open it and add the pictures or sounds inside.", base)
	case info.Size() > maxFileBytes:
		return nil, fault.New(fault.Invalid, "%s is larger than the limit of 50 MB. Save a smaller copy.", base)
	}
	content, err := os.ReadFile(file)
	if err != nil {
		return nil, fault.New(fault.NotFound, "%s cannot be read: %w", base, err)
	}
	return content, nil
}

// Kept opens a picture or sound that was added in the app, by its path in a course.
func (e *Editor) Kept(path string) (io.ReadSeeker, error) {
	content, err := e.kept(path)
	return bytes.NewReader(content), err
}

// Lacks reports whether the records are without a picture or sound, by its name in them.
func (e *Editor) Lacks(name string) bool {
	has, _ := e.store.HasMedia(name) // records that cannot be read do not hold it
	return !has
}

func (e *Editor) kept(path string) ([]byte, error) {
	name, _ := keptName(path)
	if content, ok := e.tray.get(name); ok {
		return content, nil
	}
	if content, err := e.store.Media(name); fault.CodeOf(err) != fault.NotFound {
		return content, err
	}
	return e.templates.store.Media(name)
}

// content reads any picture or sound of a course.
func (e *Editor) content(c *course.Course, name string) ([]byte, error) {
	if _, ok := keptName(name); ok {
		return e.kept(name)
	}
	file, err := e.folders.Media(c.ID, path.Join(path.Dir(c.File), name))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, maxFileBytes+1))
	if len(content) > maxFileBytes {
		return nil, fault.New(fault.Invalid, "%s is larger than the limit of 50 MB.", name)
	}
	return content, err
}

// Discard lets go of whatever was added and never saved.
func (e *Editor) Discard() { e.tray.files.Clear() }

func (e *Editor) keepMedia(f Form) error {
	fresh := map[string][]byte{}
	for _, path := range files(f.stimuli()...) {
		name, _ := keptName(*path)
		if content, ok := e.tray.get(name); ok {
			fresh[name] = content
		}
	}
	return e.keeperOf(f).store.KeepMedia(fresh)
}

// keeperOf returns the editor whose records hold a form's media.
func (e *Editor) keeperOf(f Form) *Editor {
	if f.Learner.IsZero() {
		return e.templates
	}
	return e
}
