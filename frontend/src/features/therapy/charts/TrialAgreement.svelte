<script lang="ts">
  import { untrack } from 'svelte';
  import { observers, query } from '../../../api';
  import Loaded from '../../../ui/Loaded.svelte';
  import Problem from '../../../ui/Problem.svelte';
  import { markOfKey, shown, strayOf } from '../../records/backfill/marks';
  import Agreement from './Agreement.svelte';
  import { secondDraft } from './second.svelte';

  const { learner, session, onclose }: { learner: string; session: string; onclose: () => void } = $props();
  const page = query(() => observers.trials(learner, session));
  const draft = secondDraft(untrack(() => session));
  const trials = $derived(
    (page.value?.trials ?? []).map((trial) => ({ ...trial, second: draft.scores[trial.id] ?? trial.second })),
  );
  const fields: HTMLInputElement[] = $state([]);
  let stray = $state('');
  // A digit names a prompt level, as on a sheet, and every level is compared as P.
  const levels = Array<string>(9).fill('P');

  function score(event: KeyboardEvent, id: string, index: number) {
    const second = ['Backspace', 'Delete', ' '].includes(event.key) ? '' : markOfKey(event, levels);
    if (second === undefined) {
      stray = strayOf(event, index + 1) ?? stray;
      return;
    }
    if (second === '') stray = '';
    event.preventDefault();
    draft.scores[id] = second;
    fields[index + (event.key === 'Backspace' ? -1 : 1)]?.focus();
  }

  const save = (observer: string) => observers.saveTrials(learner, session, observer, trials);
</script>

<Agreement {draft} stored={page.value?.observer} figures={page.value?.figures ?? []} {save} {onclose}>
  <Loaded query={page}>
    {#snippet children({ first })}
      <p class="soft small">
        {trials.length === 0
          ? 'This session has only tallies, so there are no trials to compare.'
          : `Beside each of ${first}’s scores, type +, -, P or a prompt level’s number, or N for no response. Space skips a trial that was not seen.`}
      </p>
      <ol role="list">
        {#each trials as trial, index (trial.id)}
          <li>
            <label class="row">
              <span class="grow clip small" title={trial.target}>{index + 1}. <bdi>{trial.target}</bdi></span>
              <strong>{shown(trial.first, [])}</strong>
              <input
                readonly
                value={shown(trial.second, [])}
                bind:this={fields[index]}
                onkeydown={(event) => score(event, trial.id, index)}
              />
            </label>
          </li>
        {/each}
      </ol>
      {#if stray}<Problem text={stray} />{/if}
    {/snippet}
  </Loaded>
</Agreement>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-1) var(--space-5);
  }

  input {
    width: 2.75rem;
    min-height: 1.875rem;
    padding: 0;
    font-weight: 700;
    text-align: center;
  }
</style>
