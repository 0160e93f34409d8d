<!-- @component How the model in use did on the learners who were held out from it. -->
<script lang="ts">
  import { ChartSpline } from '@lucide/svelte';
  import { models, query } from '../../../api';
  import Empty from '../../../ui/Empty.svelte';
  import Loaded from '../../../ui/Loaded.svelte';
  import { count, dayName } from '../../../ui/text';
  import Figure from './Figure.svelte';
  import { percent, times } from './figures';
  import Study from './Study.svelte';

  const last = query(models.report);
</script>

<Loaded query={last}>
  {#snippet children(report)}
    {const own = $derived(report.studies[0]?.study)}
    {#if own}
      {const { day, inUse, likelyWrong: wrong } = $derived(report)}
      <section class="card padded stack" aria-label="In brief">
        <dl class="row loose">
          <Figure
            name="Calls it got right"
            value={percent(own.score.accuracy)}
            note="Of {count(own.score.answers, 'answer')}"
          />
          <Figure
            name="When it was sure"
            value={percent(inUse.kept.accuracy)}
            note="It was unsure of {percent(inUse.deferred)}"
          />
          <Figure
            name="Errors when unsure"
            value={times(inUse.error_ratio)}
            note="As often as when it was sure"
          />
          {#if wrong.answers > 0}
            <Figure
              name="Wrong answers foreseen"
              value={percent(wrong.model)}
              note="{percent(wrong.commonest)} by naming the commonest"
            />
          {/if}
        </dl>
        <p class="soft small">
          Tested on {dayName(day)}, on {count(report.learners, 'learner')} that it had never seen, and set to defer
          {percent(report.share)}. {#if report.learners < 30}With so few learners, the figures are rough.{/if}
        </p>
      </section>
      <Study {report} />
    {:else}
      <Empty
        icon={ChartSpline}
        title="No report yet"
        text="Each fit keeps some learners out of training and tests the model on them. The charts of that test will be here. “In use” says what a fit still needs."
      />
    {/if}
  {/snippet}
</Loaded>
