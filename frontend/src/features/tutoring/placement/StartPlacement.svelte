<script lang="ts">
  import { placements } from '../../../api';
  import type { Offer } from '../../../api/go/placement';
  import { go } from '../../../shell/route.svelte';
  import Choice from '../../../ui/Choice.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { editable } from '../../../ui/editable.svelte';
  import Field from '../../../ui/Field.svelte';
  import Notice from '../../../ui/Notice.svelte';

  const { learner, offer, onclose }: { learner: string; offer: Offer; onclose: () => void } = $props();
  const chosen = editable(() => offer.choices[0]?.name);
  const timed = editable(() => offer.timed);

  async function submit() {
    const scope = offer.choices.find(({ name }) => name === chosen.value)?.scope;
    if (!scope) return;
    await placements.start(learner, scope, timed.value);
    go({ screen: 'placement', learner });
  }
</script>

<Dialog title="Find the starting point" action="Begin" eager {submit} {onclose}>
  <p>
    A test with no teaching or feedback, in which each answer decides the next question. You can pause it, and
    the map changes only when you accept the result.
  </p>
  {#if offer.choices.length > 1}
    <Field label="What it covers">
      <select bind:value={chosen.value}>
        {#each offer.choices as { name }, index (index)}<option value={name}>{name}</option>{/each}
      </select>
    </Field>
  {/if}
  <Choice
    label="Let answer times count"
    hint="They help to set the pace of practice. Turn this off if speed would be unfair to this learner."
  >
    <input type="checkbox" bind:checked={timed.value} />
  </Choice>
  {#if offer.returning}
    <Notice>The test builds on the work done so far. It takes away nothing that has been earned.</Notice>
  {/if}
  {#if offer.underWay}<Notice tone="warn">
      This takes the place of a placement that is unfinished.
    </Notice>{/if}
</Dialog>
