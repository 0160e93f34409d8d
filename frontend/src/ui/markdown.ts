import DOMPurify from 'dompurify';
import MarkdownIt from 'markdown-it';
import { maths } from './maths';
import { mediaUrl, type MediaBase } from './mediaUrl';

export const isRemote = (url: string) => /^([a-z][a-z\d+.-]*:|\/\/)/i.test(url);

const markdown = new MarkdownIt().use(maths);
const { escapeHtml, lib } = markdown.utils;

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
