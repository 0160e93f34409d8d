<!-- @component A few words on a learner's row, which lead to where they can be dealt with. -->
<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { Need } from '../../../api/go/progress';

  const {
    need,
    icon: Icon,
    text,
    onclick,
  }: { need: Need; icon: LucideIcon | undefined; text: string; onclick: () => void } = $props();
</script>

<button type="button" class={['small', need]} {onclick}>
  {#if Icon}<Icon size={14} aria-hidden="true" />{/if}<span dir="auto">{text}</span>
</button>

<style>
  button {
    display: flex;
    gap: 0.4rem;
    min-height: 1.5rem;
    padding-block: 0.2rem;
    font-weight: 600;
    line-height: 1.25;
  }

  button :global(svg) {
    margin-top: 0.1rem;
  }

  button:hover {
    text-decoration: underline;
  }

  span {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  .due {
    color: var(--accent-strong);
  }

  .stuck {
    color: var(--warn);
  }

  .aside {
    color: var(--ink-soft);
    font-weight: 400;
  }
</style>
