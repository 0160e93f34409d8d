import type { Attachment } from 'svelte/attachments';
import { editor, failureOf, listenForFiles, ownCourse, soundRate } from '../../../api';
import type { Added } from '../../../api/go/programs';
import { mediaUrl } from '../../../ui/mediaUrl';
import { loadSound } from '../../../ui/sound';

export const address = (path: string, course = ownCourse) => mediaUrl({ course, dir: '', revision: 0 }, path);

/** Makes a file ready for a form. A sound is refused unless this window can play it. */
export async function prepare(path: string): Promise<Added> {
  const added = await editor.add(path);
  if (!added.recording) return added;
  const name = path.split(/[\\/]/).at(-1) ?? path;
  const sound = await loadSound(address(added.recording), soundRate).catch(() => {
    throw failureOf(`${name} cannot be played on this computer. Save it as WAV or MP3, and add that.`);
  });
  const stimulus = await editor.addSound(await samplesOf(sound)).catch((cause: unknown) => {
    throw failureOf(`${name} was left out. ${failureOf(cause).message}`);
  });
  return { ...added, stimulus };
}

/** Returns a sound as one channel of 16-bit samples, in base64. */
async function samplesOf(sound: AudioBuffer): Promise<string> {
  const mixer = new OfflineAudioContext(1, sound.length, soundRate);
  const source = new AudioBufferSourceNode(mixer, { buffer: sound });
  source.connect(mixer.destination);
  source.start();
  const mixed = (await mixer.startRendering()).getChannelData(0);
  const samples = Int16Array.from(mixed, (level) => Math.max(-1, Math.min(level, 1)) * 0x7fff);
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([samples]));
  await new Promise((resolve) => (reader.onloadend = resolve));
  return (reader.result as string).replace(/^.*,/, '');
}

const takers = new WeakMap<Element, (paths: string[]) => void>();

/** Lets files be dropped on an element, which has `data-drop="over"` while they are above it. */
export const dropZone =
  (take: (paths: string[]) => void): Attachment =>
  (element) => {
    takers.set(element, take);
    element.setAttribute('data-drop', '');
  };

/** Hands dropped files to an open dialog's zone, or the innermost under the pointer, or else to `otherwise`. */
export function routeDrops(otherwise: (paths: string[]) => void): () => void {
  const zoneAt = (x: number, y: number) =>
    document.querySelector('dialog[open] [data-drop]') ??
    document.elementFromPoint(x, y)?.closest('[data-drop]');
  const light = (zone?: Element | null) => {
    document.querySelector('[data-drop=over]')?.setAttribute('data-drop', '');
    zone?.setAttribute('data-drop', 'over');
  };
  const listening = new AbortController();
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    const follow = (event: DragEvent) => {
      event.preventDefault(); // or the web view would leave the app to show the file
      light(type === 'dragover' ? zoneAt(event.clientX, event.clientY) : null);
    };
    window.addEventListener(type, follow, { signal: listening.signal });
  }
  const stop = listenForFiles((x, y, paths) => {
    const zone = zoneAt(x, y);
    ((zone && takers.get(zone)) ?? otherwise)(paths.filter(Boolean));
  });
  return () => {
    listening.abort();
    stop();
  };
}
