// Maths in course text. Go's engine/content/markup finds it by the same rules for the PDFs.
import katex from 'katex';
import type MarkdownIt from 'markdown-it';
import type { StateBlock, StateInline } from 'markdown-it';

/** The commands of Go's engine/content/tex that KaTeX lacks. */
const macros = {
  '\\euro': '\\text{€}',
  '\\mbox': '\\text{#1}',
  '\\enclose': '\\def\\only longdiv{}\\only#1\\overline{\\smash{)}\\,#2}',
};

export function typeset(tex: string, displayMode: boolean): string {
  // To TeX a bare % would hide the rest of its line, and show 50% as 50.
  const source = tex.replace(/\\.|%/gs, (found) => (found === '%' ? '\\%' : found));
  const html = katex.renderToString(source, {
    displayMode,
    macros: { ...macros }, // a formula can add to them
    maxSize: 20,
    strict: 'ignore',
    throwOnError: false,
    errorColor: 'var(--bad)',
  });
  return `<span dir="ltr">${html}</span>`;
}

const displayed = /\$\$((?:\\.|[^$\\])+)\$\$/sy;
const inline = /\$((?:\\.|[^$\\])+)\$/sy;
const word = /^[a-z_]{2}/i;

function matchAt(pattern: RegExp, state: StateInline) {
  pattern.lastIndex = state.pos;
  return pattern.exec(state.src)?.[1];
}

/** "$5 and $10" is money, and "$set/$set_once" is names. */
function inlineAt(state: StateInline) {
  const tex = matchAt(inline, state);
  if (!tex) return undefined;
  const end = state.pos + tex.length + 2;
  const after = state.src.slice(end, end + 2);
  const isMoney = tex !== tex.trim() || /^\d/.test(after);
  return isMoney || (word.test(tex) && word.test(after)) ? undefined : tex;
}

function withinParagraph(state: StateInline, silent: boolean) {
  const display = matchAt(displayed, state);
  const tex = display ?? inlineAt(state);
  if (!tex) return false;
  const markup = display ? '$$' : '$';
  if (!silent) Object.assign(state.push('maths', '', 0), { content: tex, markup });
  state.pos += tex.length + 2 * markup.length;
  return true;
}

/** From a line that starts with $$ to one that ends with it, a line that starts with + or = is no list or heading. */
function block(state: StateBlock, start: number, end: number, silent: boolean) {
  const line = (number: number) =>
    state.src.slice((state.bMarks[number] ?? 0) + (state.tShift[number] ?? 0), state.eMarks[number]).trim();
  const first = line(start);
  if (!first.startsWith('$$') || first.slice(2).replace(/\$\$$/, '').includes('$$')) return false;
  if (silent) return true;
  const lines = [first.slice(2)];
  const continues = (next: number) => state.isEmpty(next) || (state.sCount[next] ?? 0) >= state.blkIndent;
  for (state.line = start + 1; !lines.at(-1)?.endsWith('$$'); state.line++) {
    if (state.line >= end || !continues(state.line)) break;
    lines.push(line(state.line));
  }
  state.push('paragraph_open', 'p', 1);
  const content = lines.join('\n').replace(/\$\$$/, '').trim();
  Object.assign(state.push('maths', '', 0), { content, markup: '$$' });
  state.push('paragraph_close', 'p', -1);
  return true;
}

// Only letters with a case count, since scripts such as Chinese have no spaces round a styled word.
const letter = String.raw`[\p{Lu}\p{Ll}]`;
const ending = String.raw`\p{Lu}\p{Ll}\p{N})\]%$`;
const start = String.raw`(?:[\p{Lu}\p{Ll}\p{N}(\[$√]|[-−.]\d|[-−]\p{Ll}(?:\P{L}|$))`;
const endsOperand = new RegExp(`[${ending}]$`, 'u');
const startsOperand = new RegExp(`^${start}`, 'u');
// The two halves of *n*th and of 2*x*.
const openedWord = new RegExp(`(?:^|[^*${ending}])\\*${letter}+$`, 'u');
const closingWord = new RegExp(`^${letter}+\\*(?!\\*|${start})`, 'u');
// The two halves of 4**7**2.
const openedDigits = /\*\*[\p{L}\p{N}.,]+$/u;
const closingDigits = /^[\d.,]+\*\*/;

/** How far from a star a word that is being styled can start or end. */
const reach = 80;

/** Keeps as text the stars of 2*3*4 and of x**2 + y**2, which Markdown would take for styling. */
function stars(state: StateInline, silent: boolean) {
  const sign = matchAt(/(\*+)/y, state);
  if (!sign) return false;
  const end = state.pos + sign.length;
  const before = state.src.slice(Math.max(0, state.pos - reach), state.pos);
  const after = state.src.slice(end, end + reach);
  const isTimes =
    sign === '*' && startsOperand.test(after) && !openedWord.test(before) && !closingWord.test(after);
  const isPower =
    sign === '**' && /^-?\d/.test(after) && !openedDigits.test(before) && !closingDigits.test(after);
  if (!(isTimes || isPower) || !endsOperand.test(before)) return false;
  if (!silent) state.pending += sign;
  state.pos = end;
  return true;
}

export function maths(markdown: MarkdownIt) {
  markdown.block.ruler.after('blockquote', 'maths', block, {
    alt: ['paragraph', 'reference', 'blockquote', 'list'],
  });
  markdown.inline.ruler.after('escape', 'maths', withinParagraph);
  markdown.inline.ruler.before('emphasis', 'stars', stars);
  markdown.renderer.rules.maths = (tokens, index) =>
    typeset(tokens[index]?.content ?? '', tokens[index]?.markup === '$$');
}
