package programs_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"os"
	"path"
	"slices"
	"testing"

	"foothold/app/courses/catalog"
	"foothold/engine/base/fault"
	"foothold/engine/base/test/must"
	"foothold/engine/base/test/want"
	"foothold/engine/content/course"
)

const whereTaken = "12 Garden Road"

// phonePhoto is 12 megapixels, stored on its side: its dark left half is the
// top. Its EXIF block has that orientation and a GPS directory.
func phonePhoto() []byte {
	picture := filled(4000, 3000, color.White)
	draw.Draw(picture, image.Rect(0, 0, 2000, 3000), image.Black, image.Point{}, draw.Src)
	var plain bytes.Buffer
	_ = jpeg.Encode(&plain, picture, nil)

	type tag struct {
		ID, Type     uint16
		Count, Value uint32
	}
	exif := []byte("Exif\x00\x00II*\x00\x08\x00\x00\x00")
	top := []any{uint16(2), tag{0x0112, 3, 1, 6}, tag{0x8825, 4, 1, 38}, uint32(0)}
	gps := []any{uint16(1), tag{0x001c, 7, uint32(len(whereTaken)), 56}, uint32(0), []byte(whereTaken)}
	for _, part := range slices.Concat(top, gps) {
		exif = must.Get(binary.Append(exif, binary.LittleEndian, part))
	}
	return slices.Concat(binary.BigEndian.AppendUint16([]byte("\xff\xd8\xff\xe1"), uint16(len(exif)+2)), exif, plain.Bytes()[2:])
}

func TestAPhonePhotoIsTurnedScaledAndStripped(t *testing.T) {
	d := newDesk(t)
	added := must.Get(d.Editor.Add(d.file("red_cup.JPG", phonePhoto())))
	want.Equal(t, "name", added.Name, "red cup")
	content := d.kept(added.Stimulus.Picture)
	picture := must.Get(jpeg.Decode(bytes.NewReader(content)))
	want.Equal(t, "size", picture.Bounds().Size(), image.Pt(900, 1200))
	dark := func(x, y int) bool { red, _, _, _ := picture.At(x, y).RGBA(); return red < 0x8000 }
	want.Equal(t, "dark corners", []bool{dark(9, 9), dark(890, 9), dark(9, 1190), dark(890, 1190)}, []bool{true, true, false, false})
	want.Equal(t, "metadata is left", bytes.Contains(content, []byte("Exif")) || bytes.Contains(content, []byte(whereTaken)), false)
}

func BenchmarkAddPhonePhoto(b *testing.B) {
	d := newDesk(b)
	file := d.file("photo.jpg", phonePhoto())
	for b.Loop() {
		must.Get(d.Editor.Add(file))
	}
}

func spokenWord() []byte {
	return must.Get(os.ReadFile("../../../courses/early-learner/sounds/cat.wav"))
}

func TestAFileIsKnownByItsContentAndNotItsName(t *testing.T) {
	d := newDesk(t)
	var drawing bytes.Buffer
	d.check(gif.Encode(&drawing, filled(4, 4, color.White), nil))
	for name, c := range map[string]struct {
		content []byte
		ending  string
	}{
		"cut-out.jpg": {asPNG(filled(4, 4, color.Transparent)), ".png"},
		"drawing":     {drawing.Bytes(), ".jpg"},
		"web.png":     {[]byte("RIFF\x1a\x00\x00\x00WEBPVP8L\x0d\x00\x00\x00\x2f\x00\x00\x00\x10\x07\x10\x11\x11\x88\x88\xfe\x07\x00"), ".png"},
		"word.mp3":    {spokenWord(), ".wav"},
		"memo.m4a":    {[]byte("\x00\x00\x00\x18ftypmp42\x00\x00\x00\x00isommp42"), ".m4a"},
	} {
		added := must.Get(d.Editor.Add(d.file(name, c.content)))
		want.Equal(t, name, path.Ext(added.Stimulus.Picture+added.Recording), c.ending)
	}
}

func TestOnlyTheSamplesOfASoundAreKept(t *testing.T) {
	d := newDesk(t)
	want.Equal(t, "what a recording gives a form", must.Get(d.Editor.Add(d.file("cat.wav", spokenWord()))).Stimulus, course.Stimulus{})
	wav := d.kept(must.Get(d.Editor.AddSound([]byte{1, 2, 3, 4})).Sound)
	want.Equal(t, "file", string(wav),
		"RIFF\x28\x00\x00\x00WAVEfmt "+
			"\x10\x00\x00\x00\x01\x00\x01\x00\x00\x7d\x00\x00\x00\xfa\x00\x00\x02\x00\x10\x00data\x04\x00\x00\x00\x01\x02\x03\x04")
	_, err := d.Editor.AddSound(make([]byte, 121*32_000*2))
	wantError(t, err, "at most 2 minutes")
}

func TestAFileThatCannotBeUsedIsRefusedWithTheReason(t *testing.T) {
	d := newDesk(t)
	vast := asPNG(filled(1, 1, color.White))
	binary.BigEndian.PutUint64(vast[16:], 30_000<<32|30_000)
	binary.BigEndian.PutUint32(vast[29:], crc32.ChecksumIEEE(vast[12:29]))
	film := d.file("film.jpg", nil)
	d.check(os.Truncate(film, 51<<20))
	for file, reason := range map[string]string{
		d.file("IMG_1.jpg", []byte("\x00\x00\x00\x18ftypheic\x00\x00\x00\x00mif1heic")): "IMG_1.jpg is in the HEIC format",
		d.file("notes.png", []byte("not a picture")):                                    "notes.png is not a picture or sound",
		d.file("empty.wav", nil):                                                        "empty.wav is not a picture or sound",
		d.file("half.png", asPNG(filled(64, 64, color.White))[:60]):                     "half.png is damaged",
		d.file("vast.png", vast):                                                        "900 megapixels",
		d.file("song.wav", append(spokenWord(), make([]byte, 10<<20)...)):               "limit of 10 MB",
		film:                    "limit of 50 MB",
		t.TempDir():             "is not a file",
		d.path() + "/never.png": "never.png cannot be read",
	} {
		_, err := d.Editor.Add(file)
		wantError(t, err, reason)
	}
}

func TestMediaStaysInTheRecordsOnlyWhileSomethingUsesIt(t *testing.T) {
	d := newDesk(t)
	held := func(path string) bool {
		_, err := d.Editor.Kept(path)
		return fault.CodeOf(err) != fault.NotFound
	}
	unused := d.picture(255).Picture
	f := d.save(d.family())
	mum, nan := f.Targets[0].Sample.Picture, f.Targets[2].Sample.Picture
	d.restart()
	want.Equal(t, "added and never saved, and saved", []bool{held(unused), held(nan)}, []bool{false, true})

	f.Targets = f.Targets[:2]
	f = d.save(f)
	want.Equal(t, "removed before any session", held(nan), false)

	must.Get(d.Catalog.Keep(d.home.Folders.Shelf().Course(catalog.TemplatesID)))
	must.Get(d.Editor.Remove(template(f.ID)))
	want.Equal(t, "removed after a session", held(mum), true)
}
