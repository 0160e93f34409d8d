// @vitest-environment jsdom
import { expect, test } from 'vitest';
import readings from '../../../engine/content/markup/testdata/readings.json';
import { render } from './markdown';

function shown(text: string, inline = false) {
  const node = document.createElement('div');
  node.innerHTML = render(text, { course: 'my course', dir: 'lessons', revision: 3 }, inline);
  return node;
}

test.each([
  '$5 and $10',
  'From $5-$10',
  'A $pageview with no $set',
  'Use $set/$set_once',
  "{'$os': 'Linux', '$referrer': 'none'}",
  '<b>Al</b> <script>alert(1)</script> <img src=x onerror=alert(1)>',
  "<class 'int'>",
  'Fill ___ and ___.',
  '[x](javascript:alert(1))',
])('%s stays as it was typed', (text) => {
  const node = shown(text, true);
  expect(node.textContent).toBe(text);
  expect(node.children).toHaveLength(0);
});

test.each(['1. Check', '# tag', '- 3', '> 5', '*'])('the option %s is not taken for a block', (text) => {
  expect(shown(text, true).textContent).toBe(text);
});

/** Writes a text as the readings do: its words, with its styling and its maths marked. */
function reading(node: Node): string {
  if (!(node instanceof Element)) return node.textContent ?? '';
  const tex = node.matches('[dir]') && node.querySelector('annotation')?.textContent;
  if (tex) return node.querySelector('.katex-display') ? `⟦⟦${tex}⟧⟧` : `⟦${tex}⟧`;
  const inside = [...node.childNodes].map(reading).join('');
  return node.matches('em, strong, s') ? `<${node.localName}>${inside}</>` : inside;
}

test.each(Object.entries(readings))('%j reads as it does on paper', (text, want) => {
  expect(reading(shown(text)).replace(/\s+/g, ' ').trim()).toBe(want);
});

test('a percent sign in maths hides nothing', () => {
  expect(shown('$50% + 5\\%$').querySelector('.katex-html')?.textContent).toBe('50%+5%');
});

test('maths is typeset, and can be read aloud', () => {
  expect(shown('What is $\\frac{1}{2}$ of 4?').querySelector('.katex math mfrac')).not.toBeNull();
});

test('maths can run straight into a word', () => {
  expect(shown('the $n$th and $ab$ terms').querySelectorAll('.katex')).toHaveLength(2);
});

test('broken maths leaves the rest of the text standing', () => {
  expect(shown('Before $\\frac{1$ after').textContent).toMatch(/Before .* after/s);
});

test('a local picture comes from the course, whatever its name', () => {
  const picture = shown('![A "lamp"](<img/é #1.svg>)').querySelector('img');
  expect(picture?.getAttribute('src')).toBe('/media/my%20course/lessons/img/%C3%A9%20%231.svg?v=3');
  expect(picture?.alt).toBe('A "lamp"');
});

test.each(['https://example.org/a.png', '//example.org/a.png'])('the remote picture %s is a link', (url) => {
  const node = shown(`![Lamp](${url})`);
  expect(node.querySelector('img')).toBeNull();
  expect(node.querySelector('a')?.textContent).toBe('Picture: Lamp');
});
