package programs

import (
	"encoding/binary"

	"foothold/engine/base/fault"
	"foothold/engine/content/course"
)

const (
	soundRate       = 32_000 // samples a second, which keeps every speech sound
	maxSoundSeconds = 120
)

// AddSound makes a sound ready for a form from its samples: one channel, 16 bits,
// little-endian, at 32 kHz. Only they are kept, so no tag of the recording survives,
// and every laptop can play the result.
func (e *Editor) AddSound(samples []byte) (course.Stimulus, error) {
	const width, pcm, channels = 2, 1, 1
	if len(samples) > maxSoundSeconds*soundRate*width {
		return course.Stimulus{}, fault.New(fault.Invalid, "A sound can last at most 2 minutes. Trim it to the part that you need.")
	}
	var wav []byte
	for _, field := range []any{
		[]byte("RIFF"), uint32(36 + len(samples)), []byte("WAVEfmt "), uint32(16),
		uint16(pcm), uint16(channels), uint32(soundRate), uint32(soundRate * width), uint16(width), uint16(8 * width),
		[]byte("data"), uint32(len(samples)), samples,
	} {
		wav, _ = binary.Append(wav, binary.LittleEndian, field) // each has a fixed size
	}
	return course.Stimulus{Sound: e.tray.put(wav, ".wav")}, nil
}
