<script lang="ts">
  import { CircleCheck, CircleQuestionMark, Hourglass, TriangleAlert } from '@lucide/svelte';
  import { Reading, type Answer } from '../../../api/go/misconceptions';
  import { go } from '../../../shell/route.svelte';
  import Badge from '../../../ui/Badge.svelte';
  import { dayName } from '../../../ui/text';
  import { relabel } from './labelling';
  import LabelMenu from './LabelMenu.svelte';
  import Quote from './Quote.svelte';
  import Suggestions from './Suggestions.svelte';

  const { answer, name, keyed }: { answer: Answer; name: string; keyed: boolean } = $props();
  const open = () => go({ screen: 'learner', learner: answer.learner, tab: 'misconceptions' });
</script>

<li class="card padded stack">
  <div class="row">
    <h2><button type="button" class="link" dir="auto" onclick={open}>{name}</button></h2>
    <span class="grow soft small clip"><bdi>{answer.concept}</bdi> · {dayName(answer.day)}</span>
    {#if answer.label}
      <Badge tone="good" icon={CircleCheck}>{answer.label.name}</Badge>
      <LabelMenu {answer} />
    {:else if answer.opinion?.reading === Reading.Lucky}
      <Badge tone="warn" icon={TriangleAlert}>Right answer, but the reasoning may be wrong</Badge>
    {:else if answer.opinion?.reading === Reading.Unsure}
      <Badge icon={CircleQuestionMark}>Not sure. {answer.opinion.doubt}</Badge>
    {:else if answer.opinion?.reading === Reading.Pending}
      <Badge icon={Hourglass}>Reading…</Badge>
    {/if}
  </div>
  <Quote {answer} />
  {#if answer.opinion}
    <Suggestions
      {answer}
      shown={answer.opinion.suggestions}
      {keyed}
      onpick={(label) => relabel(answer, label)}
    />
  {/if}
</li>

<style>
  li {
    gap: var(--space-2);
  }
</style>
