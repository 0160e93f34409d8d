<script lang="ts">
  import { Outcome, type Screen } from '../../../api';
  import Button from '../../../ui/Button.svelte';
  import { hotkeys, numberKeys } from '../../../ui/hotkeys';
  import { outcomes } from '../../../ui/outcomes';
  import Segments from '../../../ui/Segments.svelte';
  import type { Session } from './session.svelte';

  const { screen, session }: { screen: Screen; session: Session } = $props();
  const marks = [Outcome.Correct, Outcome.Incorrect, Outcome.NoResponse];
  const score = (i: number) => marks[i] && void session.score(marks[i]);
</script>

<svelte:window onkeydown={hotkeys(numberKeys(marks.length, score))} />

<section class="card padded stack">
  <div class="row">
    <h3 class="grow">Ask a question of your own</h3>
    <div class="small">
      <Segments
        label="Kind of question"
        options={[
          [0, 'Open answer'],
          [2, '2 choices'],
          [3, '3'],
          [4, '4'],
        ]}
        bind:value={session.ownChoices}
      />
    </div>
  </div>
  <div class="marks">
    {#each marks as mark, i (mark)}
      {const { label, icon } = $derived(outcomes[mark])}
      <Button size="large" {icon} onclick={({ detail }) => detail < 2 && score(i)}>{label}</Button>
    {/each}
  </div>
  <p class="soft small" aria-live="polite">{screen.concept.summary} {screen.needs}</p>
</section>

<style>
  .marks {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--space-2);
  }
</style>
