<!-- @component Course text: Markdown, maths and the course's own pictures. Links open in the system's browser. -->
<script lang="ts">
  import 'katex/dist/katex.min.css';
  import { on } from 'svelte/events';
  import { changes, shell } from '../api';
  import { render } from './markdown';
  import { getMediaPlace } from './media';
  import { attempt } from './toasts.svelte';

  const { text, inline = false, dir }: { text: string; inline?: boolean; dir?: string } = $props();
  const place = getMediaPlace();
  const html = $derived(
    render(text, { course: place().course, dir: dir ?? place().dir, revision: changes.courses }, inline),
  );

  /** The web view follows no link itself. An empty one would reload the app, and show a learner the roster. */
  function followLink(event: MouseEvent) {
    const link = (event.target as Element).closest('a');
    if (!link) return;
    event.preventDefault();
    const address = link.getAttribute('href');
    if (address && event.type === 'click') attempt(() => shell.openLink(address));
  }
</script>

<svelte:element
  this={inline ? 'span' : 'div'}
  class="prose"
  dir="auto"
  {@attach (node: HTMLElement) => on(node, 'click', followLink)}
  {@attach (node: HTMLElement) => on(node, 'auxclick', followLink)}
>
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- render escapes raw HTML and sanitises the rest -->
  {@html html}
</svelte:element>

<style>
  .prose :global {
    > * + :not(span, code, em, strong, a, s, img),
    li + li {
      margin-top: 0.65em;
    }

    li + li {
      margin-top: 0.25em;
    }

    :is(h1, h2, h3, h4) {
      font-size: 1.1em;
    }

    a {
      color: var(--accent);
    }

    img {
      max-width: 100%;
      max-height: 14rem;
      border-radius: var(--radius);
      vertical-align: middle;
    }

    code {
      padding: 0.1em 0.3em;
      border-radius: 0.3em;
      background: var(--sunken);
      font-weight: 400;
    }

    pre {
      padding: var(--space-3);
      border-radius: var(--radius);
      background: var(--sunken);
      font-size: var(--text-md);
      white-space: pre-wrap;
    }

    pre code {
      padding: 0;
    }

    blockquote {
      padding-inline-start: var(--space-4);
      border-inline-start: 3px solid var(--line);
    }

    table {
      width: auto;
    }

    .katex {
      font-size: 1.1em;
    }

    /* A word joiner, so that a full stop after maths does not start a line. */
    :not(.katex-display) > .katex::after {
      content: '\2060';
    }

    /* So that fractions on neighbouring lines do not touch. */
    .katex:has(.mfrac) {
      font-size: 1.2em;
      line-height: 1.8;
    }

    .katex .base:has(.mfrac) {
      margin-block: 0.15em;
    }

    .katex-display {
      margin: 0;
    }
  }
</style>
