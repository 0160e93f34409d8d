<script lang="ts">
  import { ExternalLink } from '@lucide/svelte';
  import { BlockType, changes, shell, type Block } from '../../../api';
  import Markdown from '../../../ui/Markdown.svelte';
  import { isRemote } from '../../../ui/markdown';
  import { getMediaPlace } from '../../../ui/media';
  import { mediaUrl } from '../../../ui/mediaUrl';
  import { attempt } from '../../../ui/toasts.svelte';

  const { block }: { block: Block } = $props();
  const place = getMediaPlace();
  const url = $derived(block.url ?? '');
  const local = $derived(mediaUrl({ ...place(), revision: changes.courses }, url));
  const caption = $derived(block.caption ?? block.description);
</script>

{#if block.type === BlockType.Callout}
  <div class="callout" role="note">
    {#if block.title}<strong dir="auto">{block.title}</strong>{/if}
    <Markdown text={block.body ?? ''} />
  </div>
{:else if block.type === BlockType.Link || isRemote(url)}
  <button type="button" class="card row" title={url} onclick={() => attempt(() => shell.openLink(url))}>
    <span class="grow">
      <strong dir="auto">{block.title ?? block.alt ?? url}</strong>
      <span class="soft small">{caption} Opens in your browser.</span>
    </span>
    <ExternalLink size={18} aria-hidden="true" />
  </button>
{:else}
  <figure>
    {#if block.type === BlockType.Video}
      <!-- svelte-ignore a11y_media_has_caption (the course format has no caption track) -->
      <video src={local} controls aria-label={block.title}></video>
    {:else}
      <img src={local} alt={block.alt ?? ''} width={block.width} />
    {/if}
    {#if caption}<figcaption class="soft small" dir="auto">{caption}</figcaption>{/if}
  </figure>
{/if}

<style>
  .callout,
  button {
    padding: var(--space-3) var(--space-4);
    font-size: 1rem;
  }

  .callout {
    border-radius: var(--radius-lg);
    background: var(--accent-wash);
  }

  button {
    min-height: var(--touch);
  }

  button:hover {
    border-color: var(--accent);
  }

  strong {
    display: block;
  }

  img,
  video {
    display: block;
    max-width: 100%;
    border-radius: var(--radius);
  }
</style>
