import type { Stimulus } from '../../../api/go/course';
import type { Added, Target } from '../../../api/go/programs';

export const blank = (): Stimulus => ({ picture: '', text: '', sound: '' });

export const isBlank = ({ picture, text, sound }: Stimulus) => !picture && !text && !sound;

export const newTarget = (name: string): Target => ({ id: '', name, sample: blank(), matches: [] });

/** Returns a stimulus with the picture or sound of a file in place of its own. */
export const withFile = (stimulus: Stimulus, { picture, sound }: Stimulus): Stimulus => ({
  ...stimulus,
  picture: picture || stimulus.picture,
  sound: sound || stimulus.sound,
});

/** Gives a file to the target of its name, if that has room for it, and otherwise makes a target. */
export function place(targets: Target[], file: Added, room: { heard: boolean; matches: boolean }) {
  const part = file.stimulus.picture ? 'picture' : 'sound';
  const fitsSample = (target: Target) => !target.sample[part] && !(room.heard && part === 'picture');
  const fits = (target: Target) => fitsSample(target) || (room.matches && part === 'picture');
  const named = targets.find((t) => t.name.toLowerCase() === file.name.toLowerCase() && fits(t));

  const target = named ?? newTarget(file.name);
  if (fitsSample(target)) target.sample = withFile(target.sample, file.stimulus);
  else if (!target.matches.some(({ picture }) => picture === file.stimulus.picture))
    target.matches.push(file.stimulus);
  if (!named) targets.push(target);
}

export function move(list: unknown[], from: number, to: number) {
  list.splice(to, 0, ...list.splice(from, 1));
}
