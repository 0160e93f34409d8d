package desktop

import (
	"testing"

	"github.com/wailsapp/wails/v2/pkg/runtime"

	"foothold/engine/base/test/want"
)

// screen is what Wails reports.
func screen(logical, physical size, current bool) runtime.Screen {
	s := runtime.Screen{IsCurrent: current, IsPrimary: !current}
	s.Size.Width, s.Size.Height = logical.width, logical.height
	s.PhysicalSize.Width, s.PhysicalSize.Height = physical.width, physical.height
	return s
}

func TestTheWindowFitsTheScreenThatItOpensOn(t *testing.T) {
	other := screen(size{2560, 1440}, size{2560, 1440}, false)
	for name, c := range map[string]struct{ logical, physical, fitted, least size }{
		"1366×768":            {size{1366, 768}, size{1366, 768}, size{1280, 628}, leastSize},
		"1366×768 at 125%":    {size{1092, 614}, size{1366, 768}, size{1012, 474}, size{900, 474}},
		"1080p":               {size{1920, 1080}, size{1920, 1080}, usualSize, leastSize},
		"1080p at 125%":       {size{1536, 864}, size{1920, 1080}, size{1280, 724}, leastSize},
		"1080p at 150%":       {size{1280, 720}, size{1920, 1080}, size{1200, 580}, size{900, 580}},
		"a tablet, upright":   {size{912, 1368}, size{1824, 2736}, size{832, 800}, size{832, 600}},
		"Retina, 13 inches":   {size{1440, 900}, size{2560, 1600}, size{1280, 760}, leastSize},
		"Retina, 14 inches":   {size{1512, 982}, size{3024, 1964}, usualSize, leastSize},
		"Retina, larger text": {size{1024, 640}, size{2560, 1600}, size{944, 500}, size{900, 500}},
	} {
		room := roomOn([]runtime.Screen{other, screen(c.logical, c.physical, true)})
		want.Equal(t, name, usualSize.within(room), c.fitted)
		want.Equal(t, name+", at least", leastSize.within(room), c.least)
	}
	want.Equal(t, "a screen that could not be measured", roomOn([]runtime.Screen{{}}), usualSize)
}
