<script lang="ts">
  import { untrack } from 'svelte';
  import { behaviours } from '../../../api';
  import type { Chart, Definition } from '../../../api/go/behaviours';
  import { Measure } from '../../../api/go/record';
  import Choice from '../../../ui/Choice.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Field from '../../../ui/Field.svelte';
  import Segments from '../../../ui/Segments.svelte';
  import { byInterval, measures } from './measures';

  const { learner, chart, onclose }: { learner: string; chart?: Chart; onclose: () => void } = $props();

  const blank: Definition = {
    id: '',
    name: '',
    description: '',
    measure: Measure.Count,
    interval: 0,
    increase: false,
    retired: false,
    antecedents: [],
    consequences: [],
    phases: [],
  };
  const offered = [
    Measure.Count,
    Measure.Duration,
    Measure.PartialInterval,
    Measure.WholeInterval,
    Measure.Momentary,
  ];
  const was = untrack(() => chart?.definition ?? blank);
  const form = $state({ ...was, interval: was.interval || 30 });
  let aim = $state(was.increase ? 'more' : 'less');
  let asking = $state(was.antecedents.length + was.consequences.length > 0);
  const lines = (list: string[], usual: string[]) => (untrack(() => asking) ? list : usual).join('\n');
  let antecedents = $state(lines(was.antecedents, ['Demand', 'Told no', 'Transition', 'Left alone']));
  let consequences = $state(lines(was.consequences, ['Attention', 'Break', 'Got item', 'Redirected']));

  const submit = () =>
    behaviours.define(learner, {
      ...$state.snapshot(form),
      interval: byInterval(form.measure) ? form.interval : 0,
      increase: aim === 'more',
      antecedents: asking ? antecedents.split('\n') : [],
      consequences: asking ? consequences.split('\n') : [],
    });
</script>

<Dialog title={chart ? 'Edit the behaviour' : 'Define a behaviour'} action="Save" wide {submit} {onclose}>
  <div class="halves">
    <div class="stack">
      <Field label="Name"><input bind:value={form.name} dir="auto" autocomplete="off" /></Field>
      <Field label="What counts" hint="So that two people would record the same thing.">
        <textarea rows="2" bind:value={form.description} dir="auto"></textarea>
      </Field>
      <div class="row">
        <Segments
          label="The aim"
          options={[
            ['less', 'Aim for less'],
            ['more', 'Aim for more'],
          ]}
          bind:value={aim}
        />
      </div>
      <Choice label="Ask what came before and after"><input type="checkbox" bind:checked={asking} /></Choice>
      {#if asking}
        <div class="halves">
          <Field label="Antecedents" hint="One to a line.">
            <textarea rows="4" bind:value={antecedents} dir="auto"></textarea>
          </Field>
          <Field label="Consequences">
            <textarea rows="4" bind:value={consequences} dir="auto"></textarea>
          </Field>
        </div>
      {/if}
    </div>
    <fieldset class="stack tight" disabled={chart?.measured}>
      <legend><strong>How it is measured</strong></legend>
      {#each offered as value (value)}
        <Choice label={measures[value].name} hint={measures[value].hint}>
          <input type="radio" name="measure" {value} bind:group={form.measure} />
        </Choice>
      {/each}
      {#if byInterval(form.measure)}
        <Field label="Seconds to an interval">
          <input type="number" required bind:value={form.interval} />
        </Field>
      {/if}
      {#if chart?.measured}
        <p class="soft small">It has data, so this is fixed. To measure it another way, define it anew.</p>
      {/if}
    </fieldset>
  </div>
</Dialog>

<style>
  .halves {
    gap: var(--space-5);
  }

  .halves .halves {
    gap: var(--space-2);
  }
</style>
