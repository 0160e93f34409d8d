import { katex } from '@mdit/plugin-katex';
import DOMPurify from 'dompurify';
import MarkdownIt from 'markdown-it';
import { mediaUrl, type MediaBase } from './mediaUrl';

export const isRemote = (url: string) => /^([a-z][a-z\d+.-]*:|\/\/)/i.test(url);

const markdown = new MarkdownIt().use(katex, {
  logger: () => 'ignore' as const,
  maxSize: 20,
  errorColor: 'var(--bad)',
});
const { escapeHtml, lib } = markdown.utils;

// Two dollar signs that each begin a word, as in "$set/$set_once", are names and not the ends of a formula.
const dollarWord = /\$[a-z_]{2,}(?=[^$]*\$[a-z_]{2})/iy;
markdown.inline.ruler.before('escape', 'dollar_word', (state, silent) => {
  dollarWord.lastIndex = state.pos;
  const word = dollarWord.exec(state.src)?.[0];
  if (!word) return false;
  if (!silent) state.pending += word;
  state.pos += word.length;
  return true;
});

// A remote picture would tell its host who is looking, so it becomes a link.
markdown.renderer.rules.image = (tokens, index, _options, base: MediaBase) => {
  const source = tokens[index]?.attrGet('src') ?? '';
  const alt = escapeHtml(tokens[index]?.content ?? '');
  return isRemote(source)
    ? `<a href="${escapeHtml(source)}">Picture: ${alt || escapeHtml(source)}</a>`
    : `<img src="${escapeHtml(mediaUrl(base, lib.mdurl.decode(source, '')))}" alt="${alt}">`;
};

/** Renders course text. One line of inline text keeps a leading "1." or "#" as it was typed. */
export function render(text: string, base: MediaBase, inline = false): string {
  const html =
    inline && !text.trim().includes('\n') ? markdown.renderInline(text, base) : markdown.render(text, base);
  return DOMPurify.sanitize(html, { ADD_TAGS: ['semantics', 'annotation'] });
}
