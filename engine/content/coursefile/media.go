package coursefile

import (
	"errors"
	"path"
	"regexp"
	"strings"
)

var mediaTypes = map[string]string{
	".avif": "image/avif", ".bmp": "image/bmp", ".gif": "image/gif", ".jpeg": "image/jpeg",
	".jpg": "image/jpeg", ".png": "image/png", ".svg": "image/svg+xml", ".webp": "image/webp",
	".aac": "audio/aac", ".flac": "audio/flac", ".m4a": "audio/mp4", ".mp3": "audio/mpeg",
	".oga": "audio/ogg", ".ogg": "audio/ogg", ".opus": "audio/ogg", ".wav": "audio/wav",
	".m4v": "video/mp4", ".mov": "video/quicktime", ".mp4": "video/mp4", ".ogv": "video/ogg", ".webm": "video/webm",
}

// MediaType returns the MIME type of a picture, sound or video that a course can
// show, going by its file name, or "" for any other file.
func MediaType(name string) string { return mediaTypes[strings.ToLower(path.Ext(name))] }

var schemePrefix = regexp.MustCompile(`^([a-zA-Z][a-zA-Z0-9+.-]*):`)

// scheme returns the "https" of a web address, or the "c" of a Windows path.
func scheme(address string) string {
	if match := schemePrefix.FindStringSubmatch(address); match != nil {
		return strings.ToLower(match[1])
	}
	return ""
}

// media returns the address of a picture or video, having looked for it.
func (v value) media() string {
	address := v.text()
	if address != "" {
		v.checkMedia(address)
	}
	return address
}

func (s spot) checkMedia(address string) {
	switch scheme(address) {
	case "http", "https", "data":
		return
	}
	if strings.Contains(address, "<<") {
		return // it is looked for once its template has been drawn
	}
	if address == "" {
		s.warnf("This picture has no file. Put its path between the round brackets.")
		return
	}
	name, ok := s.within(address)
	if !ok {
		return
	}
	switch err := s.folder.find(name); {
	case errors.Is(err, errLink):
		s.refuse(s, name, err)
	case strings.Contains(address, `\`):
		s.warnf(`%s may not be shown. Separate its folders with / rather than \.`, quote(address))
	case err != nil:
		s.warnf("The picture or video %s %s", quote(address), obstacle(err))
	case MediaType(name) == "":
		s.warnf("%s is not a kind of file that can be shown. Save a picture as PNG, JPEG or SVG, and a video as MP4.", quote(address))
	}
}

// webAddress returns the address of a link.
func (v value) webAddress() string {
	address := v.text()
	switch kind := scheme(address); {
	case address == "" || kind == "http" || kind == "https" || kind == "mailto":
	case kind == "":
		v.warnf("The link %s will not open. Give a whole web address, starting with https://.", quote(address))
	default:
		v.errorf("A link can lead only to a web page or an email address. Change %s to start with https:// or mailto:.", quote(address))
	}
	return address
}
