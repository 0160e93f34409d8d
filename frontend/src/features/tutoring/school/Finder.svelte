<!-- @component One box that finds a topic or concept by its name, or adds a topic of that name. -->
<script lang="ts">
  import { onMount, tick } from 'svelte';
  import { school, type Key } from '../../../api';
  import type { Group } from '../../../api/go/backfill';
  import { attempt } from '../../../ui/toasts.svelte';
  import { suggest, type Suggestion } from './suggest';

  const { learner, groups, onpick }: { learner: string; groups: Group[]; onpick: (key: Key) => void } =
    $props();
  const id = $props.id();
  let input: HTMLInputElement;
  let text = $state('');
  let at = $state(0);
  const suggestions = $derived(suggest(groups, text));

  export const focus = () => input.focus();
  onMount(() => void tick().then(focus)); // after the page's heading has had it

  function pick({ key, name }: Suggestion) {
    attempt(async () => {
      const picked = key ?? (await school.add(learner, name));
      if (!text) return; // by the first half of a double click
      text = '';
      at = 0;
      onpick(picked);
    });
  }

  function onkeydown(event: KeyboardEvent) {
    const chosen = suggestions[at];
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!chosen) return;
    if (step) at = (at + step + suggestions.length) % suggestions.length;
    else if (event.key === 'Enter') pick(chosen);
    else if (event.key === 'Escape') text = '';
    else return;
    event.preventDefault();
  }
</script>

<div class="stack tight">
  <input
    bind:this={input}
    bind:value={text}
    role="combobox"
    dir="auto"
    autocomplete="off"
    aria-label="Topic or concept"
    placeholder="What was the work on? Type a topic or a concept"
    aria-controls={id}
    aria-expanded={suggestions.length > 0}
    aria-activedescendant={suggestions[at] && `${id}-${at}`}
    oninput={() => (at = 0)}
    {onkeydown}
  />
  <div {id} role="listbox" aria-label="Topics and concepts" hidden={suggestions.length === 0}>
    {#each suggestions as suggestion, index (index)}
      <button
        type="button"
        class="row"
        role="option"
        id="{id}-{index}"
        tabindex="-1"
        aria-selected={index === at}
        onclick={() => pick(suggestion)}
      >
        <strong class="grow clip"><bdi>{suggestion.name}</bdi></strong>
        <span class="soft small clip">{suggestion.where}</span>
      </button>
    {/each}
  </div>
</div>

<style>
  .stack {
    padding: var(--space-3) var(--space-4);
  }

  button {
    width: 100%;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
  }

  button:hover,
  [aria-selected='true'] {
    background: var(--accent-wash);
  }

  [aria-selected='true'] {
    box-shadow: inset 2px 0 var(--accent);
  }

  span {
    max-width: 50%;
  }
</style>
