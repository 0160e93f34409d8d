import { execFileSync } from 'node:child_process';
import { expect, test, vi } from 'vitest';
import { typeset } from './maths';

// An error is marked by its colour, whether it is in one command or in the whole formula.
const fails = (tex: string, displayed: boolean) => typeset(tex, displayed).includes('var(--bad)');

test('KaTeX sets every formula that Go accepts', () => {
  vi.spyOn(console, 'warn').mockReturnValue(); // KaTeX warns of each character that it leaves to the browser's fonts
  const output = execFileSync('go', ['run', './engine/content/tex/anytex'], { cwd: '..', maxBuffer: 1e8 });
  const accepted = JSON.parse(output.toString()) as { tex: string; displayed: boolean }[];
  expect(accepted.length).toBeGreaterThan(5000);
  expect(accepted.filter(({ tex, displayed }) => fails(tex, displayed))).toEqual([]);
}, 300_000);

test.each(['\\nonsense', '\\frac{1}', '\\enclose{circle}{1}'])('%s is marked as an error', (tex) => {
  expect(fails(tex, false)).toBe(true);
});
