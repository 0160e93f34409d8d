<script lang="ts">
  import { ArrowRight } from '@lucide/svelte';
  import type { Stimulus } from '../../../api/go/course';
  import { Task } from '../../../api/go/program';
  import type { Finding as FieldFinding, Target } from '../../../api/go/programs';
  import Reorder from '../../../ui/Reorder.svelte';
  import type { Draft } from './draft.svelte';
  import Findings from './Findings.svelte';
  import Slot from './Slot.svelte';
  import { blank, isBlank } from './targets';

  interface Props {
    draft: Draft;
    target: Target;
    index: number;
    findings: FieldFinding[];
    onmove: (to: number) => void;
    onremove: () => void;
  }

  const { draft, target, index, findings, onmove, onremove }: Props = $props();
  const { kind, form } = $derived(draft);
  const name = $derived(target.name || `${kind.noun} ${index + 1}`);
  // One more than there are, to add to.
  const slots = $derived(Math.min(target.matches.length + 1, form.task === Task.Arbitrary ? 2 : Infinity));

  function setMatch(at: number, match: Stimulus) {
    target.matches.splice(at, 1, ...(isBlank(match) ? [] : [match]));
  }
</script>

<li class="stack tight">
  <div class="row">
    <span class="number soft small" aria-hidden="true">{index + 1}</span>
    <input
      aria-label="Name of {kind.noun} {index + 1}"
      dir="auto"
      autocomplete="off"
      bind:value={target.name}
    />
    <div class={['row wrap', { grow: kind.match }]}>
      <Slot
        {draft}
        caption={kind.sample}
        label="{kind.sample} for {name}"
        heard={form.task === Task.Spoken}
        small={!form.task}
        bind:stimulus={target.sample}
      />
      {#if kind.match}
        <ArrowRight size={16} aria-hidden="true" />
        {#each { length: slots }, at (at)}
          <Slot
            {draft}
            caption={kind.match}
            label="{kind.match} {at + 1} for {name}"
            bind:stimulus={() => target.matches[at] ?? blank(), (match) => setMatch(at, match)}
          />
        {/each}
      {/if}
    </div>
    <Reorder {name} {index} length={form.targets.length} {onmove} {onremove} />
  </div>
  <Findings {findings} />
</li>

<style>
  li {
    padding-block: var(--space-2);
    border-top: 1px solid var(--line);
  }

  .number {
    flex: none;
    width: 1.25rem;
  }

  input {
    flex: 1;
    min-width: 0;
  }

  .grow {
    flex: 1.7;
  }
</style>
