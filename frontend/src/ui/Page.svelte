<!-- @component The frame of an instructor's screen: a heading with actions, above a body that scrolls. -->
<script lang="ts">
  import { ChevronLeft } from '@lucide/svelte';
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import { hotkeys } from './hotkeys';

  interface Props {
    title: string;
    subtitle?: string;
    back?: { label: string; go: () => void };
    actions?: Snippet;
    children: Snippet;
  }

  const { title, subtitle, back, actions, children }: Props = $props();
  let heading: HTMLElement;

  // Tells a screen reader that the screen has changed, and starts Tab from the top.
  $effect(() => {
    heading.focus();
  });
</script>

<svelte:window onkeydown={hotkeys({ escape: back?.go })} />

<header class="row">
  {#if back}<Button icon={ChevronLeft} aria-label={back.label} onclick={back.go} />{/if}
  <div class="grow">
    <h1 class="clip" tabindex="-1" bind:this={heading} {title}><bdi>{title}</bdi></h1>
    {#if subtitle}<p class="soft clip">{subtitle}</p>{/if}
  </div>
  <div class="row">{@render actions?.()}</div>
</header>
<div class="body stack">{@render children()}</div>

<style>
  header,
  .body {
    padding-inline: max(var(--space-6), (100% - 100rem) / 2);
  }

  header {
    gap: var(--space-4);
    padding-block: var(--space-5) var(--space-3);
  }

  h1 {
    line-height: 1.3;
  }

  .body {
    position: relative;
    flex: 1;
    min-height: 0;
    padding-block: var(--space-1) var(--space-5);
    overflow-y: auto;
  }
</style>
