<!-- @component Why a placement says what it does of one concept, and the instructor's word over it. -->
<script lang="ts">
  import { Ruling } from '../../../api';
  import type { Finding, Result } from '../../../api/go/placement';
  import Dialog from '../../../ui/Dialog.svelte';
  import { editable } from '../../../ui/editable.svelte';
  import Segments from '../../../ui/Segments.svelte';
  import { attempt } from '../../../ui/toasts.svelte';
  import AnswerLine from '../assessment/AnswerLine.svelte';
  import { groundsOf, isUncertain } from './findings';

  interface Props {
    result: Result;
    finding: Finding;
    onrule: (ruling: Ruling | '') => Promise<void>;
    onclose: () => void;
  }

  const { result, finding, onrule, onclose }: Props = $props();
  const rulings: [Ruling | '', string][] = [
    ['', 'As the test says'],
    [Ruling.Mastered, 'Knows it'],
    [Ruling.NotMastered, 'Not yet'],
  ];
  const ruling = editable<Ruling | ''>(() => finding.ruling ?? '');
  const rule = (chosen: Ruling | '' = '') => attempt(() => ruling.store(chosen, () => onrule(chosen)));
</script>

{#snippet answers(title: string, indexes: number[])}
  {#if indexes.length > 0}
    <section>
      <h3 class="eyebrow">{title}</h3>
      <ul role="list" class="divided">
        {#each indexes as index (index)}
          {const given = $derived(result.answers[index])}
          {#if given}<AnswerLine {given} {index} />{/if}
        {/each}
      </ul>
    </section>
  {/if}
{/snippet}

<Dialog title={finding.concept.name} dismiss="Close" wide {onclose}>
  <div class="row">
    <p class="grow">
      {groundsOf(finding)}.
      {#if finding.informed}The test puts the chance that it is known at <strong>
          {finding.percent}%
        </strong>.{/if}
      {#if isUncertain(finding)}That is uncertain: a question of your own would help.{/if}
    </p>
    {#if !result.accepted}
      <Segments label="Override" options={rulings} bind:value={() => ruling.value, rule} />
    {/if}
  </div>
  {@render answers('Asked', finding.asked)}
  {@render answers(finding.asked.length > 0 ? 'Also told by' : 'Inferred from', finding.because)}
</Dialog>
