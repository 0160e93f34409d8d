<script lang="ts">
  import { Search } from '@lucide/svelte';
  import { hotkeys } from './hotkeys';

  let {
    label,
    value = $bindable(),
    onenter,
  }: { label: string; value: string; onenter?: () => void } = $props();
  let input: HTMLInputElement;

  function onkeydown(event: KeyboardEvent) {
    if (event.key === 'Enter') onenter?.();
    else if (event.key === 'Escape' && value) value = '';
    else return;
    event.preventDefault();
  }
</script>

<svelte:window onkeydown={hotkeys({ '/': () => input.focus() })} />

<div>
  <Search size={16} aria-hidden="true" />
  <input
    bind:this={input}
    bind:value
    type="search"
    dir="auto"
    aria-label={label}
    placeholder={label}
    {onkeydown}
  />
</div>

<style>
  div {
    position: relative;
    display: flex;
    align-items: center;
    width: 13rem;
    min-width: 7rem;
  }

  div > :global(svg) {
    position: absolute;
    left: var(--space-3);
    color: var(--ink-soft);
  }

  input {
    width: 100%;
    padding-left: 2.25rem;
  }

  input::-webkit-search-decoration {
    appearance: none;
  }
</style>
