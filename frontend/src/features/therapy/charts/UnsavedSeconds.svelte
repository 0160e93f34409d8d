<!-- @component The way back to each second observer's record of a graph that was left half typed. -->
<script lang="ts">
  import type { Graph } from '../../../api/go/series';
  import Button from '../../../ui/Button.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { dayName } from '../../../ui/text';
  import { hasUnsavedSecond } from './second.svelte';

  interface Props {
    graph: Graph;
    behaviour?: string;
    onopen: (session: string) => void;
  }

  const { graph, behaviour, onopen }: Props = $props();
  // A session in which the phase changed has two rows.
  const days = $derived(new Map(graph.rows.map(({ session, day }) => [session, day])));
</script>

{#each [...days].filter(([session]) => hasUnsavedSecond(session, behaviour)) as [session, day] (session)}
  <Notice tone="warn">
    The second observer’s record of {dayName(day)} is not saved yet.
    {#snippet action()}<Button size="small" onclick={() => onopen(session)}>Finish it…</Button>{/snippet}
  </Notice>
{/each}
