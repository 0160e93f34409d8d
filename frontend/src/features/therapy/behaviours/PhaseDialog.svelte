<script lang="ts">
  import { Plus, X } from '@lucide/svelte';
  import { untrack } from 'svelte';
  import { behaviours } from '../../../api';
  import type { Definition } from '../../../api/go/behaviours';
  import Button from '../../../ui/Button.svelte';
  import Checked from '../../../ui/Checked.svelte';
  import { daysAgo } from '../../../ui/day';
  import Dialog from '../../../ui/Dialog.svelte';

  const { learner, definition, onclose }: { learner: string; definition: Definition; onclose: () => void } =
    $props();
  const lines = $state(untrack(() => structuredClone(definition.phases)));
  const add = () => lines.push({ day: daysAgo(0), label: '' });
  if (lines.length === 0) add();

  function focusIfNew(input: HTMLInputElement) {
    if (input.value === '') input.focus();
  }

  const submit = () => behaviours.define(learner, { ...definition, phases: $state.snapshot(lines) });
</script>

<Dialog title="Phase lines" action="Save" {submit} {onclose}>
  <p class="soft">
    Mark the first day of anything that may change <bdi>{definition.name}</bdi>, such as a new plan. The time
    before the first line is the baseline.
  </p>
  {#each lines as line, index (line)}
    <Checked>
      <div class="row">
        <input
          class="grow"
          aria-label="What changed"
          placeholder="Plan started"
          dir="auto"
          required
          pattern=".*\S.*"
          data-missing="Say what changed, or remove this line."
          bind:value={line.label}
          {@attach focusIfNew}
        />
        <input type="date" required max={daysAgo(0)} aria-label="From" bind:value={line.day} />
        <Button
          look="quiet"
          icon={X}
          aria-label="Remove line {index + 1}"
          onclick={() => lines.splice(index, 1)}
        />
      </div>
    </Checked>
  {/each}
  <div><Button size="small" icon={Plus} onclick={add}>Another line</Button></div>
</Dialog>
