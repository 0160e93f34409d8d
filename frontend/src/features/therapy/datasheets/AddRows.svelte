<script lang="ts">
  import { Plus } from '@lucide/svelte';
  import type { Group, Target } from '../../../api/go/backfill';
  import Button from '../../../ui/Button.svelte';
  import { editable } from '../../../ui/editable.svelte';
  import Segments from '../../../ui/Segments.svelte';

  interface Props {
    groups: Group[];
    onadd: (chosen: Group[], tallied: boolean) => void;
  }

  const { groups, onadd }: Props = $props();
  let how = $state<'marks' | 'tallies'>('marks');
  let which = $state('');

  const isOpen = ({ open }: Target) => open;
  const everyProgram = '';
  const idOf = (group?: Group) => (group ? `${group.course} ${group.name}` : everyProgram);
  const inHand = $derived(groups.filter(({ targets }) => targets.some(isOpen)));
  const chosen = editable(() => (inHand.length > 1 ? everyProgram : idOf(inHand[0] ?? groups[0])));
  const group = $derived(groups.find((each) => idOf(each) === chosen.value));
  const targets = $derived(group?.targets ?? []);
  const options = $derived(
    [
      { value: '/open', label: 'The targets being worked on', targets: targets.filter(isOpen) },
      {
        value: '/first',
        label: 'The targets that it starts with',
        targets: targets.filter(({ first }) => first),
      },
      { value: '/all', label: `All ${targets.length} targets`, targets },
      ...targets.map((target) => ({ value: target.id, label: target.name, targets: [target] })),
    ].filter((option) => option.targets.length > 0),
  );
  const option = $derived(options.find(({ value }) => value === which) ?? options[0]);

  function add() {
    const open = inHand.map((each) => ({ ...each, targets: each.targets.filter(isOpen) }));
    onadd(group && option ? [{ ...group, targets: option.targets }] : open, how === 'tallies');
  }
</script>

<div class="row wrap">
  <select aria-label="Program" bind:value={chosen.value}>
    {#if inHand.length > 1}<option value={everyProgram}>Everything being worked on</option>{/if}
    {#each groups as each, index (index)}<option value={idOf(each)}>{each.name}</option>{/each}
  </select>
  {#if group}<select aria-label="Targets" bind:value={() => option?.value, (value) => (which = value ?? '')}>
      {#each options as { value, label } (value)}<option {value}>{label}</option>{/each}
    </select>{/if}
  <Segments
    label="How the sheet has them"
    options={[
      ['marks', 'Trial by trial'],
      ['tallies', 'Tallies'],
    ]}
    bind:value={how}
  />
  <Button icon={Plus} onclick={add}>Add rows</Button>
</div>

<style>
  div {
    padding: var(--space-3) var(--space-4);
  }

  select {
    width: 16rem;
  }
</style>
