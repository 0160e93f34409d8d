<script lang="ts">
  import type { TranscriptPart } from '../../../api';
  import { go, route } from '../../../shell/route.svelte';
  import { setMediaPlace } from '../../../ui/media';
  import TrialLine from '../../records/corrections/TrialLine.svelte';

  const { learner, part }: { learner: string; part: TranscriptPart } = $props();
  setMediaPlace(() => ({ course: part.key.course, dir: part.dir }));
  const open = () => go({ screen: 'concept', learner, key: part.key, from: route.current });
</script>

<section class="card">
  <h2>
    {#if part.retired}
      <bdi>{part.name}</bdi>
    {:else}
      <button type="button" class="link" dir="auto" onclick={open}>{part.name}</button>
    {/if}
  </h2>
  <ul role="list" class="divided" aria-label={part.name}>
    {#each part.lines as line (line.id)}<TrialLine {learner} {line} dated={false} />{/each}
  </ul>
</section>

<style>
  h2 {
    padding: var(--space-3) var(--space-5);
    border-bottom: 1px solid var(--line);
  }
</style>
