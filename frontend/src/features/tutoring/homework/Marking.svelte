<script lang="ts" module>
  export const keys = {
    'Marking a worksheet': [
      ['+ or I', 'Right'],
      ['− or X', 'Wrong'],
      ['1 to 9, A to G', 'The answer listed under that key'],
      ['P', 'Right, with help'],
      ['N', 'No answer'],
      ['Backspace', 'Clear a mark'],
      ['↑ ↓', 'Another question'],
      ['U or H', 'It was done unaided, or with help'],
      ['Enter', 'Save the marks'],
    ],
  };
</script>

<script lang="ts">
  import { CircleAlert } from '@lucide/svelte';
  import { failureOf, paper } from '../../../api';
  import { go } from '../../../shell/route.svelte';
  import Button from '../../../ui/Button.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import MarkingGrid from './MarkingGrid.svelte';

  const { code }: { code: string } = $props();
</script>

<!-- It is read once, so that a change elsewhere cannot wipe the marks being typed. -->
{#await paper.grid(code) then grid}
  <MarkingGrid {grid} />
{:catch cause}
  <Empty icon={CircleAlert} title="{code} cannot be marked" text={failureOf(cause).message}>
    <Button onclick={() => go({ screen: 'dashboard' })}>Back to Today</Button>
  </Empty>
{/await}
