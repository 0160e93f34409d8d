<!-- @component Overrules one of pacing's choices: a target's prompt, or a program's comparisons. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { visits } from '../../../api';
  import type { Pacing } from '../../../api/go/visit';
  import Choice from '../../../ui/Choice.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Field from '../../../ui/Field.svelte';
  import Segments from '../../../ui/Segments.svelte';
  import { supportName } from './phases';

  interface Props {
    learner: string;
    name: string;
    pacing: Pacing;
    levels: string[];
    onclose: () => void;
  }

  const { learner, name, pacing, levels, onclose }: Props = $props();
  const support = $state(untrack(() => ({ ...pacing.support })));
  let pinned = $state(untrack(() => pacing.pinned));
  const isArray = $derived(pacing.support.comparisons > 0);
  const sizes = [2, 3, 4, 5, 6].map((size) => [size, `${size}`] as const);

  const submit = () =>
    visits.overridePrompt(
      learner,
      pacing.key,
      { ...support, delay: support.prompt ? support.delay || 0 : 0 },
      pinned,
    );
</script>

<Dialog title="{isArray ? 'Comparisons in' : 'Prompt for'} {name}" action="Use this" {submit} {onclose}>
  <p class="soft">Now: {supportName(pacing.support)}. {pacing.why}</p>
  {#if isArray}
    <Segments label="Comparisons" options={sizes} bind:value={support.comparisons} />
  {:else}
    <div class="row loose">
      <Field label="Prompt">
        <select bind:value={support.prompt}>
          {#each levels as level (level)}<option value={level}>{level}</option>{/each}
          <option value="">no prompt</option>
        </select>
      </Field>
      {#if support.prompt}
        <Field label="Seconds before it">
          <input type="number" min="0" max="30" step="0.5" bind:value={support.delay} />
        </Field>
      {/if}
    </div>
  {/if}
  <Choice label="Pin it" hint="It stays until you change it. Unpinned, pacing carries on from here.">
    <input type="checkbox" bind:checked={pinned} />
  </Choice>
</Dialog>
