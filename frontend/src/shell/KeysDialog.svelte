<script lang="ts">
  import { keys as goalsKeys } from '../features/goals/keys';
  import { keys as lessonKeys } from '../features/lesson/keys';
  import { keys as modelsKeys } from '../features/models/keys';
  import { keys as paperKeys } from '../features/paper/keys';
  import { keys as thinkingKeys } from '../features/thinking/keys';
  import Dialog from '../ui/Dialog.svelte';
  import type { KeyGroups } from '../ui/hotkeys';

  const { onclose }: { onclose: () => void } = $props();

  const groups: KeyGroups = {
    'Getting around': [
      ['T', 'Today'],
      ['V', 'Review'],
      ['C', 'Courses'],
      ['M', 'Models'],
      [',', 'Settings'],
      ['/', 'Search'],
      ['N', 'Add a learner'],
      ['P', 'Start or resume practice'],
      ['U', 'Undo what was just done'],
      ['Esc', 'Back'],
    ],
    'On the map': [
      ['← →', 'Earlier and later concepts'],
      ['↑ ↓', 'Up and down'],
      ['Enter', 'Open the concept'],
      ['+ −', 'Zoom'],
      ['0', 'Fit the whole map'],
    ],
    'In a problem’s preview': [
      ['R', 'New values'],
      ['J K', 'Next and previous problem'],
      ['E', 'Open it in your editor'],
    ],
    'At the table': [
      ['I ↑', 'Independent'],
      ['P →', 'Prompted as planned'],
      ['1–9', 'Prompted at that level'],
      ['X ↓', 'Error'],
      ['N ←', 'No response'],
      ['U', 'Undo the last trial'],
      ['Q–Y', 'A behaviour; Z undoes it'],
    ],
    'On the child’s screen': [
      ['Space', 'Touch the sample'],
      ['1–6', 'Choose a comparison'],
      ['Alt Q–Y', 'A behaviour'],
      ['Esc', 'Leave, for an adult'],
    ],
    'In placement': [
      ['Enter', 'Next question'],
      ['N', 'Not learned yet'],
      ['S', 'The last answer was a slip'],
      ['U', 'Undo the last answer'],
      ['Esc', 'Pause or stop early'],
    ],
    'In Review': [
      ['J K', 'Next and previous call'],
      ['1', 'Knows it'],
      ['2', 'Needs teaching'],
      ['3', 'Ask'],
    ],
    'In practice': [
      ['1–9', 'Choose an option'],
      ['Enter', 'Check, or go on'],
      ['H', 'Helped'],
      ['G', 'Guided practice'],
      ['L', 'See the lesson again'],
      ['I', 'A hint'],
      ['U', 'Undo the last answer'],
      ['Esc', 'Pause or finish'],
    ],
    ...lessonKeys,
    ...thinkingKeys,
    ...paperKeys,
    ...goalsKeys,
    ...modelsKeys,
  };
</script>

<Dialog title="Keys" dismiss="Close" wide {onclose}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="groups" tabindex="0" role="group" aria-label="Keys by screen">
    {#each Object.entries(groups) as [title, keys] (title)}
      <section class="stack">
        <h3 class="eyebrow">{title}</h3>
        <dl>
          {#each keys as [key, does] (key)}
            <dt><kbd>{key}</kbd></dt>
            <dd>{does}</dd>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
  <p class="soft small">While typing, hold Alt with a letter.</p>
</Dialog>

<style>
  .groups {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--space-5);
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-2) var(--space-3);
    font-size: var(--text-sm);
  }

  kbd {
    padding: 0.1rem var(--space-2);
    border: 1px solid var(--line);
    border-radius: 0.3rem;
    background: var(--sunken);
    font: inherit;
    font-weight: 600;
    white-space: nowrap;
  }
</style>
