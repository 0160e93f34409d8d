import { changes, visits } from '../../../api';
import type { ProgramKey } from '../../../api/go/visit';
import { mediaUrl } from '../../../ui/mediaUrl';
import { loadSound } from '../../../ui/sound';

/** A program's pictures and sounds, by path, ready to show with no wait. */
export interface Loaded {
  pictures: Map<string, HTMLImageElement>;
  sounds: Map<string, AudioBuffer>;
}

export const addressOf = (course: string, path: string) =>
  mediaUrl({ course, dir: '', revision: changes.courses }, path);

/** Tries every picture and sound in this window. It rejects with the ones that fail, so that no child meets one. */
export async function loadMedia(learner: string, key: ProgramKey, inVisit: boolean): Promise<Loaded> {
  const loaded: Loaded = { pictures: new Map(), sounds: new Map() };
  const faults: string[] = [];
  await Promise.all(
    (await visits.media(learner, key, inVisit)).map(async ({ path, isSound, of }) => {
      const url = addressOf(key.course, path);
      try {
        if (isSound) loaded.sounds.set(path, await loadSound(url));
        else loaded.pictures.set(path, await loadPicture(url));
      } catch {
        faults.push(`the ${isSound ? 'sound' : 'picture'} for ${of} (${path})`);
      }
    }),
  );
  if (faults.length > 0)
    throw new Error(`Missing, or cannot be opened on this computer: ${faults.sort().join('; ')}.`);
  return loaded;
}

async function loadPicture(url: string) {
  const picture = Object.assign(new Image(), { src: url, alt: '', draggable: false });
  await picture.decode();
  return picture;
}
