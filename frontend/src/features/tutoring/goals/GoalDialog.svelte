<!-- @component Sets or changes a goal, with its forecast as the choices are made. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { goals, keyOf, newToken, progress, query } from '../../../api';
  import type { Outlook } from '../../../api/go/goals';
  import Button from '../../../ui/Button.svelte';
  import { daysAgo } from '../../../ui/day';
  import Dialog from '../../../ui/Dialog.svelte';
  import Field from '../../../ui/Field.svelte';
  import { count, dayName } from '../../../ui/text';
  import ConceptPicker from './ConceptPicker.svelte';
  import VerdictBadge from './VerdictBadge.svelte';

  const { learner, goal, onclose }: { learner: string; goal?: Outlook; onclose: () => void } = $props();
  const inWeeks = (weeks: number) => daysAgo(-7 * weeks);
  const form = $state(
    untrack(() => ({
      id: goal?.id ?? '',
      token: newToken(),
      name: goal?.name ?? '',
      by: goal?.by ?? inWeeks(8),
      concepts: goal?.concepts.map(keyOf) ?? [],
    })),
  );
  const page = query(() => progress.learner(learner));
  const preview = query(() => {
    const { id, token, by, concepts } = form;
    return goals.preview(learner, { id, token, by, concepts, name: '' });
  });
  const outlook = $derived(preview.failure ? undefined : preview.value);
</script>

<Dialog
  wide
  title={goal ? 'Change the goal' : 'Set a goal'}
  action="Save the goal"
  ready={form.concepts.length > 0}
  submit={() => goals.set(learner, form)}
  {onclose}
>
  <div class="sides">
    <ConceptPicker maps={page.value?.maps} bind:chosen={form.concepts} />
    <div class="stack">
      <Field label="Name">
        <input dir="auto" autocomplete="off" placeholder={outlook?.name} bind:value={form.name} />
      </Field>
      <div class="stack tight">
        <Field label="By: {form.by ? dayName(form.by) : 'not chosen'}">
          <input type="date" bind:value={form.by} />
        </Field>
        <div class="row tight">
          {#each [2, 4, 12] as weeks (weeks)}
            <Button look="quiet" size="small" onclick={() => (form.by = inWeeks(weeks))}>
              {weeks} weeks
            </Button>
          {/each}
        </div>
      </div>
      <div class="stack tight" role="status">
        {#if outlook}
          <p><VerdictBadge goal={outlook} /></p>
          <p>{outlook.summary}</p>
          <p class="soft small">
            {count(outlook.total - outlook.mastered, 'concept')} to master{outlook.before.length > 0
              ? `, and ${outlook.before.length} needed first`
              : ''}.
          </p>
        {:else}
          <p class="soft">{preview.failure?.message}</p>
        {/if}
      </div>
    </div>
  </div>
</Dialog>

<style>
  .sides {
    display: grid;
    grid-template: min(26rem, 60vh) / minmax(0, 1fr) 18rem;
    gap: var(--space-5);
  }
</style>
