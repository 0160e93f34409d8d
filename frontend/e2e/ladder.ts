import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { App } from './harness';

/** Starts the app on a chain of steps, with a problem for each letter. Each asks for its step's number. */
export async function startWithLadder(
  app: App,
  steps: string[],
  letters: string[],
  section?: { id: string },
) {
  const concepts = steps.map((name, index) => ({
    id: `s${index + 1}`,
    name,
    section: section?.id,
    prerequisites: index ? [`s${index}`] : [],
    problems: letters.map((letter) => ({
      id: `${letter}${index + 1}`,
      type: 'number',
      question: `Type ${index + 1} (${letter})`,
      correct: `${index + 1}`,
    })),
  }));
  const ladder = { course: { id: 'ladder', name: 'Ladder' }, sections: section && [section], concepts };
  const folder = join(app.scratch, 'courses');
  await mkdir(folder);
  await writeFile(join(folder, 'ladder.yaml'), JSON.stringify(ladder));
  await app.start('--courses', folder, '--instructor', 'Tutor');
}
