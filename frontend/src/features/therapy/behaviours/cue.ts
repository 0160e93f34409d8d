import { playSound } from '../../../ui/sound';

/** A short, soft tone that ends an interval, for an observer whose eyes are on the learner. */
export function soundCue() {
  const sampleRate = 44_100;
  const seconds = 0.15;
  const pitch = 880;
  const tone = new AudioBuffer({ sampleRate, length: sampleRate * seconds });
  const samples = tone.getChannelData(0);
  for (const i of samples.keys()) {
    const swell = Math.sin((Math.PI * i) / samples.length);
    samples[i] = 0.25 * swell * Math.sin((2 * Math.PI * pitch * i) / sampleRate);
  }
  playSound(tone);
}
