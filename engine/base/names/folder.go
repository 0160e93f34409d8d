package names

import "regexp"

var device = regexp.MustCompile(`(?i)^(con|prn|aux|nul|(com|lpt)[0-9¹²³])$`)

// Folder makes a slug fit to name a folder on any system. Windows keeps a few
// words for devices, such as "con" and "nul", and a folder may be copied there.
func Folder(slug string) string {
	if device.MatchString(slug) {
		return slug + "-1"
	}
	return slug
}
