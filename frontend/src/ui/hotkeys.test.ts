// @vitest-environment jsdom
import { afterEach, expect, test, vi } from 'vitest';
import { withControl } from './control';
import { hotkeys } from './hotkeys';
import { commandKey, holdKey, leaveCompositionAlone } from './keyboard';

const agents = {
  Windows: 'Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Edg/131.0.0.0',
  Mac: 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) wails.io',
  Linux: 'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/605.1.15 (KHTML, like Gecko) wails.io/605.1.15',
};
type System = keyof typeof agents;
type Press = [key: string, code: string, keyCode: number, held?: KeyboardEventInit];
type Case = [System, string, Press, string | undefined];

const alt = { altKey: true };
const control = { ctrlKey: true };
const command = { metaKey: true };
const altGr = { modifierAltGraph: true };

const use = (system: System) => vi.spyOn(navigator, 'userAgent', 'get').mockReturnValue(agents[system]);
afterEach(() => vi.restoreAllMocks());

const eventOf = ([key, code, keyCode, held]: Press) =>
  new KeyboardEvent('keydown', { key, code, keyCode, bubbles: true, cancelable: true, ...held });

/** Returns the shortcut that a press runs, when nearly every key has one. */
function shortcut(system: System, press: Press, tag: 'input' | 'button') {
  use(system);
  let ran: string | undefined;
  const names = [...'abcdefghijklmnopqrstuvwxyz0123456789,/?-', 'escape', 'arrowleft', 'backspace'];
  const target = document.createElement(tag);
  target.onkeydown = hotkeys(Object.fromEntries(names.map((name) => [name, () => (ran = name)])));
  const typed = target.dispatchEvent(eventOf(press));
  expect(typed).toBe(ran === undefined);
  return ran;
}

test.each<Case>([
  ['Windows', 'Caps Lock', ['T', 'KeyT', 84], 't'],
  ['Windows', 'AZERTY Z', ['z', 'KeyW', 90], 'z'],
  ['Windows', 'AZERTY Alt+Z', ['z', 'KeyW', 90, alt], 'z'],
  ['Windows', 'AZERTY comma', [',', 'KeyM', 188], ','],
  ['Windows', 'AZERTY 2', ['é', 'Digit2', 50], '2'],
  ['Windows', 'AZERTY minus', ['-', 'Digit6', 54], '-'],
  ['Windows', 'QWERTZ Alt+Z', ['z', 'KeyY', 90, alt], 'z'],
  ['Windows', 'QWERTZ slash', ['/', 'Digit7', 55, { shiftKey: true }], '/'],
  ['Windows', 'QWERTZ Ö', ['ö', 'Semicolon', 192], undefined],
  ['Windows', 'Shift+1', ['!', 'Digit1', 49, { shiftKey: true }], undefined],
  ['Windows', 'Dvorak full stop', ['.', 'KeyE', 190], undefined],
  ['Windows', 'Russian', ['ш', 'KeyI', 73], 'i'],
  ['Windows', 'Greek', ['π', 'KeyP', 80], 'p'],
  ['Windows', 'Greek Q', [';', 'KeyQ', 81], 'q'],
  ['Windows', 'Hebrew', ['מ', 'KeyN', 78], 'n'],
  ['Windows', 'Hebrew Q', ['/', 'KeyQ', 81], 'q'],
  ['Windows', 'Arabic B', ['لا', 'KeyB', 66], 'b'],
  ['Windows', 'AltGr+E', ['€', 'KeyE', 69, altGr], undefined],
  ['Windows', 'Brazilian AltGr+W', ['?', 'KeyW', 87, altGr], '?'],
  ['Windows', 'the number pad', ['1', 'Numpad1', 97], '1'],
  ['Windows', 'Alt+0178', ['1', 'Numpad1', 97, alt], undefined],
  ['Windows', 'Alt+4 without Num Lock', ['ArrowLeft', 'Numpad4', 37, alt], undefined],
  ['Windows', 'Ctrl+C', ['c', 'KeyC', 67, control], undefined],
  ['Mac', '⌘C', ['c', 'KeyC', 67, command], undefined],
  ['Mac', 'Option+Q', ['œ', 'KeyQ', 81, alt], 'q'],
  ['Mac', 'Option+E', ['Dead', 'KeyE', 69, alt], 'e'],
  ['Mac', 'AZERTY Option+Z', ['Â', 'KeyW', 90, alt], 'z'],
  ['Mac', 'QWERTZ Option+Z', ['Ω', 'KeyY', 90, alt], 'z'],
  ['Mac', 'Hebrew W', ["'", 'KeyW', 222], 'w'],
  ['Linux', 'Russian', ['ш', 'KeyI', 0], 'i'],
])('%s: %s', (system, _, press, wanted) => {
  expect(shortcut(system, press, 'button')).toBe(wanted);
});

test.each<Case>([
  ['Windows', 'a letter', ['h', 'KeyH', 72], undefined],
  ['Windows', 'Escape', ['Escape', 'Escape', 27], 'escape'],
  ['Windows', 'Alt+H', ['h', 'KeyH', 72, alt], 'h'],
  ['Windows', 'Russian', ['р', 'KeyH', 72], undefined],
  ['Windows', 'Russian Alt+H', ['р', 'KeyH', 72, alt], 'h'],
  ['Windows', 'Alt+0178', ['1', 'Numpad1', 97, alt], undefined],
  ['Windows', 'Polish AltGr+N', ['ń', 'KeyN', 78, altGr], undefined],
  ['Windows', 'AltGr as Ctrl+Alt', ['ń', 'KeyN', 78, { ...alt, ...control }], undefined],
  ['Windows', 'an input method', ['Process', 'KeyN', 229, alt], undefined],
  ['Mac', 'Option+H', ['˙', 'KeyH', 72, alt], 'h'],
  ['Mac', 'Option+G', ['©', 'KeyG', 71, alt], 'g'],
  ['Mac', 'Control+N', ['n', 'KeyN', 78, control], 'n'],
  ['Mac', 'Russian Control+N', ['т', 'KeyN', 78, control], 'n'],
  ['Mac', 'the tilde of ñ', ['Dead', 'KeyN', 229, alt], undefined],
  ['Mac', 'ç', ['ç', 'KeyC', 67, alt], undefined],
  ['Mac', 'π', ['π', 'KeyP', 80, alt], undefined],
  ['Mac', '√', ['√', 'KeyV', 86, alt], undefined],
  ['Mac', 'a bullet', ['•', 'Digit8', 56, alt], undefined],
  ['Mac', 'QWERTZ [', ['[', 'Digit5', 219, alt], undefined],
  ['Mac', 'back a word', ['ArrowLeft', 'ArrowLeft', 37, alt], undefined],
  ['Mac', 'delete a word', ['Backspace', 'Backspace', 8, alt], undefined],
  ['Mac', 'Escape from an input method', ['Escape', 'Escape', 229], undefined],
])('%s, while typing: %s', (system, _, press, wanted) => {
  expect(shortcut(system, press, 'input')).toBe(wanted);
});

test.each<[System, string, Press, boolean]>([
  ['Windows', 'Ctrl+S', ['s', 'KeyS', 83, control], true],
  ['Windows', 'Russian Ctrl+S', ['ы', 'KeyS', 83, control], true],
  ['Windows', 'Polish AltGr+S', ['ś', 'KeyS', 83, { ...alt, ...control }], false],
  ['Mac', '⌘S', ['s', 'KeyS', 83, command], true],
  ['Mac', 'Control+S', ['s', 'KeyS', 83, control], false],
])('%s, saving: %s', (system, _, press, wanted) => {
  use(system);
  let saved = false;
  withControl('s', () => (saved = true))(eventOf(press));
  expect(saved).toBe(wanted);
});

test('no screen hears the Enter that confirms a composed word', () => {
  const stop = leaveCompositionAlone();
  let heard = 0;
  document.body.onkeydown = () => heard++;
  document.body.dispatchEvent(eventOf(['Enter', 'Enter', 229, { isComposing: true }]));
  document.body.dispatchEvent(eventOf(['Enter', 'Enter', 229])); // as WebKit sends it
  expect(heard).toBe(0);
  document.body.dispatchEvent(eventOf(['Enter', 'Enter', 13]));
  expect(heard).toBe(1);
  stop();
});

test('a menu has the keyboard until it closes, though it leaves the page later', () => {
  const menu = Object.assign(document.createElement('div'), { role: 'menu' });
  document.body.append(menu);
  expect(shortcut('Linux', ['n', 'KeyN', 78], 'button')).toBeUndefined();
  menu.dataset.state = 'closed';
  expect(shortcut('Linux', ['n', 'KeyN', 78], 'button')).toBe('n');
});

test('keys are named as the keyboard names them', () => {
  use('Mac');
  expect([holdKey(), commandKey()]).toEqual(['Control', '⌘']);
  use('Windows');
  expect([holdKey(), commandKey()]).toEqual(['Alt', 'Ctrl']);
});
