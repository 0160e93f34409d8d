<!-- @component Finds one of many by name. Enter takes the first that is found, and the arrows move among them. -->
<script lang="ts" generics="T extends { name: string }">
  import type { Snippet } from 'svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import More from '../../../ui/More.svelte';
  import { rove } from '../../../ui/rove';
  import { matches } from '../../../ui/text';

  interface Props {
    title: string;
    /** By heading. It is undefined while they are being read. */
    groups: Record<string, T[]> | undefined;
    /** Said if there is nothing to choose from. */
    none: string;
    label: Snippet<[T]>;
    onpick: (chosen: T) => void;
    onclose: () => void;
  }

  const { title, groups, none, label, onpick, onclose }: Props = $props();
  const batch = 20;
  let limit = $state(batch);
  let sought = $state('');
  let list: HTMLElement;

  const found = $derived(
    Object.entries(groups ?? {})
      .map(([heading, all]) => [heading, all.filter(({ name }) => matches(name, sought))] as const)
      .filter(([, some]) => some.length > 0),
  );

  function pick(chosen: T | undefined) {
    if (!chosen) return;
    onpick(chosen);
    list.closest('dialog')?.close();
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    pick(found[0]?.[1][0]);
  }
</script>

<Dialog {title} wide {onclose}>
  <div class="stack" {@attach rove('input, button')}>
    <input
      bind:value={sought}
      dir="auto"
      aria-label="Find a concept"
      placeholder="Find a concept"
      {onkeydown}
    />
    <div class="choices stack tight" bind:this={list}>
      {#each found as [heading, some] (heading)}
        <h3 class="eyebrow">{heading}</h3>
        {#each some.slice(0, limit) as each (each)}
          <button type="button" class="row" onclick={() => pick(each)}>{@render label(each)}</button>
        {/each}
        <More shown={limit} total={some.length} onmore={() => (limit += batch)} />
      {:else}
        {#if groups}<p class="soft">{sought ? 'No concept by that name.' : none}</p>{/if}
      {/each}
    </div>
  </div>
</Dialog>

<style>
  .choices {
    height: min(22rem, 50vh);
    overflow-y: auto;
  }

  h3 {
    padding-top: var(--space-2);
  }

  button {
    padding: var(--space-2);
    border-radius: var(--radius);
    outline-offset: -2px;
  }

  button:hover {
    background: var(--page);
  }
</style>
