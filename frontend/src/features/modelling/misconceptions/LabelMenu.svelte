<script lang="ts">
  import type { Answer } from '../../../api/go/misconceptions';
  import Menu from '../../../ui/Menu.svelte';
  import LabelDialog from './LabelDialog.svelte';
  import { relabel } from './labelling';

  const { answer }: { answer: Answer } = $props();
  let choosing = $state(false);
  const items = $derived([
    { label: 'Change the label…', run: () => (choosing = true) },
    ...(answer.label ? [{ label: 'Remove the label', run: () => relabel(answer) }] : []),
  ]);
</script>

<Menu label="Correct this label" look="quiet" {items} />
{#if choosing}
  <LabelDialog {answer} onpick={(label) => relabel(answer, label)} onclose={() => (choosing = false)} />
{/if}
