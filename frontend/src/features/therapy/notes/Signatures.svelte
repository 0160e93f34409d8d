<!-- @component A signed note and its amendments. -->
<script lang="ts">
  import type { Note } from '../../../api/go/notes';
  import { dayName } from '../../../ui/text';

  const { note }: { note: Note } = $props();
</script>

{#each note.signed as { text, by, day, time }, index (index)}
  <div class={['stack tight', { amendment: index > 0 }]}>
    <p class="text" dir="auto">{text}</p>
    <p class="soft small">{index > 0 ? 'Amended' : 'Signed'} by <bdi>{by}</bdi>, {dayName(day)} at {time}</p>
  </div>
{/each}

<style>
  .text {
    white-space: pre-wrap;
  }

  .amendment {
    padding-left: var(--space-3);
    border-left: 3px solid var(--line-strong);
  }
</style>
