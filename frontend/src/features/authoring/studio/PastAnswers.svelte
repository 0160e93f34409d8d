<!-- @component How learners have fared with one problem. -->
<script lang="ts">
  import { query, studio } from '../../../api';
  import type { Draw, Performance } from '../../../api/go/studio';
  import Button from '../../../ui/Button.svelte';
  import Meter from '../../../ui/Meter.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { count, howOften } from '../../../ui/text';
  import Answer from './Answer.svelte';
  import RemarkDialog from './RemarkDialog.svelte';
  import type { Watched } from './usage.svelte';

  interface Props {
    draw: Draw;
    usage: Watched;
    result: Performance | undefined;
  }

  const { draw, usage, result }: Props = $props();
  const mistakes = query(async () => (result ? studio.mistakes(draw) : []));
  const id = $props.id();
  let remarking = $state(false);
</script>

<section class="stack tight">
  <h2 class="eyebrow">Learners’ answers</h2>
  {#if result}
    {#if result.flag}<Notice tone="warn">{result.flag}</Notice>{/if}
    <p>
      <strong>{result.percent}% right</strong> unaided, of {count(result.answers, 'answer')} by
      {count(result.learners, 'learner')}.{result.helped > 0 ? ` ${result.helped} more right with help.` : ''}
    </p>
    <Meter value={result.percent} />
    {#if mistakes.value?.length}
      <h3 class="soft small" id="{id}-wrong">Commonest wrong answers</h3>
      <ul role="list" aria-labelledby="{id}-wrong">
        {#each mistakes.value as { answer, markdown, misconception, times }, i (i)}
          <li class="row">
            <span class="grow"><Answer {answer} {markdown} {misconception} /></span>
            <span class="soft">{howOften(times)}</span>
          </li>
        {/each}
      </ul>
    {/if}
    <div><Button size="small" onclick={() => (remarking = true)}>Re-mark past answers</Button></div>
  {:else}
    <p class="soft">{usage.value ? 'None yet.' : usage.progress || 'Counting answers…'}</p>
  {/if}
</section>

{#if remarking}<RemarkDialog key={draw.key} problem={draw.problem} onclose={() => (remarking = false)} />{/if}
