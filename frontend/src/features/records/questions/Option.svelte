<!-- @component One large thing to tap, with a tag before it and, once marked, a sign after it. -->
<script lang="ts" module>
  import type { Feedback } from '../../../api';

  /** The sign on one part of an answer that has several. There is none if no answer was given. */
  export function verdictOn(part: number, picks: number[], feedback: Feedback | undefined) {
    if (!feedback || picks.length === 0) return undefined;
    return feedback.wrongParts.includes(part) ? 'wrong' : 'right';
  }
</script>

<script lang="ts">
  import { Check, X } from '@lucide/svelte';
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    tag: string | number;
    chosen: boolean;
    /** After feedback, when nothing can be changed. */
    closed: boolean;
    verdict?: 'right' | 'wrong' | undefined;
    choose: () => void;
    children: Snippet;
  }

  const { tag, chosen, closed, verdict, choose, children, ...rest }: Props = $props();
</script>

<button
  type="button"
  {...rest}
  class={[verdict, { chosen }]}
  aria-disabled={closed}
  onmousedown={(event) => event.preventDefault()}
  onclick={() => closed || choose()}
>
  <span class="tag">{tag}</span>
  <span class="grow">{@render children()}</span>
  {#if verdict === 'right'}
    <Check size={24} role="img" aria-label="Right" />
  {:else if verdict === 'wrong'}
    <X size={24} role="img" aria-label="Wrong" />
  {/if}
</button>

<style>
  button {
    --tone: var(--accent);
    --wash: var(--accent-wash);
    display: flex;
    align-items: center;
    gap: var(--space-4);
    width: 100%;
    min-height: var(--touch);
    padding: var(--space-2) var(--space-4);
    border: 2px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
    line-height: 1.3;
  }

  button[aria-disabled='false']:hover {
    border-color: var(--tone);
  }

  button[aria-disabled='true'] {
    cursor: default;
  }

  .wrong {
    --tone: var(--bad);
    --wash: var(--bad-wash);
  }

  .chosen,
  .right {
    border-color: var(--tone);
    background: var(--wash);
  }

  button > :global(svg) {
    color: var(--tone);
  }

  .tag {
    display: grid;
    flex: none;
    place-items: center;
    min-width: 1.9rem;
    height: 1.9rem;
    padding-inline: var(--space-1);
    border-radius: var(--radius);
    background: var(--sunken);
    color: var(--ink-soft);
    font-size: var(--text-sm);
    font-weight: 700;
  }

  .chosen .tag {
    background: var(--tone);
    color: var(--surface);
  }
</style>
