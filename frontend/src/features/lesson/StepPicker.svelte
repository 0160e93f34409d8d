<!-- @component Chooses a step to add to a plan, or to take the place of another. -->
<script lang="ts">
  import { query } from '../../api';
  import { lessons, type Step } from '../../api/lessons';
  import Dialog from '../../ui/Dialog.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import More from '../../ui/More.svelte';
  import { matches } from '../../ui/text';
  import StepLabel from './StepLabel.svelte';
  import { idOf } from './steps';

  interface Props {
    learner: string;
    planned: Step[];
    replacing: Step | undefined;
    onpick: (step: Step) => void;
    onclose: () => void;
  }

  const { learner, planned, replacing, onpick, onclose }: Props = $props();
  const choices = query(() => lessons.choices(learner));
  const batch = 20;
  let limit = $state(batch);
  let sought = $state('');
  let list: HTMLElement;

  const taken = $derived(new Set(planned.map(idOf)));
  const offered = (steps: Step[] = []) =>
    steps.filter((step) => !taken.has(idOf(step)) && matches(step.name, sought));
  const groups = $derived(
    Object.entries({
      'Due or ready': offered(choices.value?.suggested),
      'Everything else': offered(choices.value?.others),
    }).filter(([, steps]) => steps.length > 0),
  );

  function pick(step: Step | undefined) {
    if (!step) return;
    // Like for like keeps the lesson's length.
    onpick(step.kind === replacing?.kind ? { ...step, minutes: replacing.minutes } : step);
    list.closest('dialog')?.close();
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    pick(groups[0]?.[1][0]);
  }
</script>

<Dialog title={replacing ? `Swap ${replacing.name} for…` : 'Add a step'} wide {onclose}>
  <input
    bind:value={sought}
    dir="auto"
    aria-label="Find a concept"
    placeholder="Find a concept"
    {onkeydown}
  />
  <div class="choices stack tight" bind:this={list}>
    <Loaded query={choices}>
      {#each groups as [heading, steps] (heading)}
        <h3 class="eyebrow">{heading}</h3>
        {#each steps.slice(0, limit) as step (idOf(step))}
          <button type="button" class="row" onclick={() => pick(step)}><StepLabel {step} /></button>
        {/each}
        <More shown={limit} total={steps.length} onmore={() => (limit += batch)} />
      {:else}
        <p class="soft">
          {sought
            ? 'No concept by that name.'
            : 'There is nothing more to add. Enrol in another course first.'}
        </p>
      {/each}
    </Loaded>
  </div>
</Dialog>

<style>
  .choices {
    height: min(22rem, 50vh);
    overflow-y: auto;
  }

  h3 {
    padding-top: var(--space-2);
  }

  button {
    padding: var(--space-2);
    border-radius: var(--radius);
    outline-offset: -2px;
  }

  button:hover {
    background: var(--page);
  }
</style>
