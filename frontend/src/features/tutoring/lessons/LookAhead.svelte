<!-- @component The plan as it would be on a later day, from all that has been recorded so far. -->
<script lang="ts">
  import { lessons, query } from '../../../api';
  import { daysAgo } from '../../../ui/day';
  import Dialog from '../../../ui/Dialog.svelte';
  import Field from '../../../ui/Field.svelte';
  import Loaded from '../../../ui/Loaded.svelte';
  import { dayName } from '../../../ui/text';
  import StepLabel from './StepLabel.svelte';
  import { idOf } from './steps';
  import Then from './Then.svelte';

  const { learner, onclose }: { learner: string; onclose: () => void } = $props();
  let day = $state(daysAgo(-7));
  const plan = query(() => lessons.planOn(learner, day || daysAgo(0)));
</script>

<Dialog title="Look ahead" dismiss="Close" wide {onclose}>
  <Field
    label="A lesson on {dayName(day || daysAgo(0))}"
    hint="If nothing more is recorded before then. Looking changes nothing."
  >
    <input type="date" class="day" min={daysAgo(0)} bind:value={day} />
  </Field>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="stack steps" tabindex="0" role="group" aria-label="Its steps">
    <Loaded query={plan}>
      {#snippet children({ steps, visit, later, notes })}
        {#each [...steps, ...visit] as step (idOf(step))}
          <div class="row"><StepLabel {step} /><span class="soft small">{step.minutes} min</span></div>
        {/each}
        <Then steps={later} />
        <p class="soft small">{notes.join(' ')}</p>
      {/snippet}
    </Loaded>
  </div>
</Dialog>

<style>
  .steps {
    height: min(22rem, 48vh);
    padding-right: var(--space-3);
    overflow-y: auto;
  }
</style>
