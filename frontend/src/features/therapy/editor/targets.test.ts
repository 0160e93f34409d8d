import { expect, test } from 'vitest';
import type { Target } from '../../../api/go/programs';
import { blank, newTarget, place } from './targets';

const picture = (name: string, file = name) => ({
  name,
  recording: '',
  stimulus: { ...blank(), picture: `${file}.jpg` },
});
const sound = (name: string) => ({ name, recording: '', stimulus: { ...blank(), sound: `${name}.wav` } });

test('a photo and a sound of one name make one spoken target, in either order', () => {
  const targets: Target[] = [];
  for (const file of [sound('cup'), picture('Cup'), picture('dog'), sound('dog')])
    place(targets, file, { heard: true, matches: true });
  expect(targets.map((t) => [t.sample.picture, t.sample.sound, t.matches.map((m) => m.picture)])).toEqual([
    ['', 'cup.wav', ['Cup.jpg']],
    ['', 'dog.wav', ['dog.jpg']],
  ]);
});

test('a photo fills a typed target, and never replaces another photo', () => {
  const targets = [newTarget('Cup')];
  for (const file of [picture('cup', 'a'), picture('cup', 'b')])
    place(targets, file, { heard: false, matches: false });
  expect(targets.map((t) => t.sample.picture)).toEqual(['a.jpg', 'b.jpg']);
});
