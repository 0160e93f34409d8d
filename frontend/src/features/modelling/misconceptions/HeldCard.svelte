<script lang="ts">
  import { CircleCheck, Play } from '@lucide/svelte';
  import { practice, type Key } from '../../../api';
  import type { Held } from '../../../api/go/misconceptions';
  import { Reasoning } from '../../../api/go/record';
  import { go } from '../../../shell/route.svelte';
  import Badge from '../../../ui/Badge.svelte';
  import Button from '../../../ui/Button.svelte';
  import { count, dayName, howOften } from '../../../ui/text';
  import { attempt } from '../../../ui/toasts.svelte';
  import LabelMenu from './LabelMenu.svelte';
  import Quote from './Quote.svelte';
  import Reteach from './Reteach.svelte';

  const { learner, held }: { learner: string; held: Held } = $props();
  const { topic, practise, evidence } = $derived(held);
  const active = $derived(held.needs !== '');
  let quoting = $state(false);

  async function repair(key: Key) {
    await practice.repair(learner, key, topic.label.misconception);
    go({ screen: 'practice', learner });
  }
</script>

<li class="card padded stack">
  <div class="row">
    <div class="grow">
      <h3 dir="auto">{topic.label.name}</h3>
      <p class="soft small">
        Seen {howOften(held.times)}, last on {dayName(held.lastDay)} in
        <bdi>{held.concept}</bdi>. {held.needs}
      </p>
    </div>
    {#if active}
      <Badge tone="warn">{held.repaired ? 'To confirm' : 'To repair'}</Badge>
      {#if practise}
        <Button
          icon={Play}
          aria-label="Practise against this: {topic.label.name}"
          onclick={() => attempt(() => repair(practise))}
        >
          Practise against this
        </Button>
      {/if}
    {:else}
      <Badge tone="good" icon={CircleCheck}>Resolved {dayName(held.resolvedOn)}</Badge>
    {/if}
  </div>
  {#if active}<Reteach {topic} />{/if}
  <details bind:open={quoting}>
    <summary>
      Evidence: {held.times > evidence.length ? 'the latest ' : ''}{count(evidence.length, 'answer')}
    </summary>
    {#if quoting}
      <ul role="list">
        {#each evidence as answer (answer.trial)}
          <li class="row">
            <div class="grow stack tight"><Quote {answer} /></div>
            <p class="soft small source">
              {dayName(answer.day)}<br />
              {answer.label?.reasoning === Reasoning.Misconception
                ? 'Confirmed by the instructor'
                : 'From the answer itself'}
            </p>
            <LabelMenu {answer} />
          </li>
        {/each}
      </ul>
      {#if !active}<div class="stack"><Reteach {topic} /></div>{/if}
    {/if}
  </details>
</li>

<style>
  h3 {
    font-size: var(--text-lg);
  }

  summary {
    font-weight: 600;
  }

  ul li {
    align-items: start;
    margin-top: var(--space-2);
    padding-block: var(--space-3);
    border-top: 1px solid var(--line);
  }

  .source {
    text-align: end;
  }
</style>
