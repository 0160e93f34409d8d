// An <audio> element cannot play the app's own addresses in WebKitGTK, so sounds are fetched and decoded.

let context: AudioContext | undefined;
let playing: AudioBufferSourceNode | undefined;
const output = () => (context ??= new AudioContext());

/** Rejects if the sound is missing, or this computer cannot decode it. */
export async function loadSound(url: string, sampleRate = 44_100): Promise<AudioBuffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error('The file is missing.');
  return new OfflineAudioContext(1, 1, sampleRate).decodeAudioData(await response.arrayBuffer());
}

/** Plays a sound in place of the one before. */
export function playSound(buffer: AudioBuffer) {
  playing?.stop();
  playing = new AudioBufferSourceNode(output(), { buffer });
  playing.connect(output().destination);
  playing.start();
  void output().resume();
}

/** Opens the sound device early, since it can swallow the start of a word while it wakes. Call it in a click. */
export function wakeSound() {
  void output().resume();
}

/** Lets go of the sound device, which otherwise keeps the processor busy. */
export function releaseSound() {
  void context?.close();
  context = undefined;
  playing = undefined;
}

/** Two soft rising notes. */
export function playChime() {
  const audio = output();
  [659.25, 880].forEach((frequency, note) => {
    const start = audio.currentTime + 0.13 * note;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setTargetAtTime(0.2, start, 0.005).setTargetAtTime(0, start + 0.05, 0.09);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.7);
  });
  void audio.resume();
}
