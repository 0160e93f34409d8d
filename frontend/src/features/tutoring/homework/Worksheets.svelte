<script lang="ts">
  import { Printer, Trash } from '@lucide/svelte';
  import { paper } from '../../../api';
  import type { Summary as Worksheet } from '../../../api/go/homework';
  import { go } from '../../../shell/route.svelte';
  import Button from '../../../ui/Button.svelte';
  import { count, dayName } from '../../../ui/text';
  import { attempt } from '../../../ui/toasts.svelte';
  import { Outbox } from '../../records/printing/outbox.svelte';
  import Outcome from '../../records/printing/Outcome.svelte';
  import CodeField from './CodeField.svelte';

  const { learner, worksheets }: { learner: string; worksheets: Worksheet[] } = $props();
  const outbox = new Outbox();
  let shown = $state(5);

  function result({ questions, marked, right }: Worksheet) {
    if (marked === 0) return `${count(questions, 'question')}, not marked`;
    return `${right} of ${marked} right` + (marked < questions ? `, ${questions - marked} to mark` : '');
  }

  const discard = ({ code }: Worksheet) =>
    attempt(() => paper.discard(code, true), {
      text: `Discarded ${code}.`,
      undo: () => paper.discard(code, false),
    });
</script>

<section class="card padded stack" aria-label="Marking">
  <h2>Marking</h2>
  <CodeField />
  <Outcome {outbox} />
  {#if worksheets.length > 0}
    <ul role="list">
      {#each worksheets.slice(0, shown) as sheet (sheet.code)}
        {const { code } = $derived(sheet)}
        <li class="row">
          <div class="grow">
            <p><strong>{code}</strong> · {result(sheet)}</p>
            <p class="soft small clip" title={sheet.topics.join(', ')}>
              {dayName(sheet.day)} · {sheet.topics.join(', ')}
            </p>
          </div>
          {#if sheet.marked === 0}
            <Button
              look="quiet"
              size="small"
              icon={Trash}
              aria-label="Discard {code}"
              onclick={() => discard(sheet)}
            />
          {/if}
          <Button
            look="quiet"
            size="small"
            icon={Printer}
            aria-label="Print {code} again"
            onclick={() => outbox.save(() => paper.reprint(learner, code))}
          />
          <Button size="small" onclick={() => go({ screen: 'marking', code })}>
            {sheet.marked === sheet.questions ? 'Re-mark' : 'Mark'}<span class="unseen"> {code}</span>
          </Button>
        </li>
      {/each}
    </ul>
    {#if worksheets.length > shown}
      <Button look="quiet" size="small" onclick={() => (shown += 20)}>Show earlier ones</Button>
    {/if}
  {/if}
</section>

<style>
  li {
    padding-block: var(--space-2);
    border-top: 1px solid var(--line);
  }
</style>
