import { expect, test } from 'vitest';
import { dayName, initials, matches } from './text';

test('search ignores case, accents and the order of words', () => {
  expect(matches('Zoë Ångström', 'ang ZOE')).toBe(true);
  expect(matches('Мария', 'мар')).toBe(true);
  expect(matches('美咲', '咲')).toBe(true);
  expect(matches('Zoë', 'zoey')).toBe(false);
});

test('initials keep whole letters', () => {
  expect(initials('zoë de la cruz')).toBe('ZC');
  expect(initials('𠮷田')).toBe('𠮷');
  expect(initials('किरण')).toBe('कि');
});

test('a day is written as it was stored', () => {
  expect(dayName('2026-10-25')).toBe('25 Oct 2026');
  expect(dayName('')).toBe('Undated');
});
