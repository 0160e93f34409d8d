<!-- @component A learner's Goals tab: what they are working toward, and the exams that check it. -->
<script lang="ts">
  import { Flag, Plus, School } from '@lucide/svelte';
  import { goals, query } from '../../../api';
  import type { Outlook } from '../../../api/go/goals';
  import { go } from '../../../shell/route.svelte';
  import Button from '../../../ui/Button.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import { hotkeys } from '../../../ui/hotkeys';
  import Loaded from '../../../ui/Loaded.svelte';
  import Exams from '../exams/Exams.svelte';
  import GoalCard from './GoalCard.svelte';
  import GoalDialog from './GoalDialog.svelte';

  const { learner, therapy }: { learner: string; therapy: boolean } = $props();
  const outlooks = query(() => goals.outlooks(learner));
  let editing = $state.raw<{ goal?: Outlook }>();

  const add = () => (editing = {});
  const score = () => go({ screen: 'school', learner });
</script>

<svelte:window onkeydown={hotkeys({ g: add, s: !therapy && score })} />

<div class={{ columns: !therapy }}>
  <section class="stack" aria-label="Goals">
    <div class="row head">
      <h2 class="grow">Goals</h2>
      {#if !therapy}<Button look="quiet" icon={School} onclick={score}>Score school work</Button>{/if}
      <Button icon={Plus} onclick={add}>Set a goal</Button>
    </div>
    <Loaded query={outlooks}>
      {#snippet children(all)}
        {#each all as goal (goal.id)}
          <GoalCard {learner} {goal} onchange={() => (editing = { goal })} />
        {:else}
          <div class="card">
            <Empty
              icon={Flag}
              title="No goal yet"
              text={therapy
                ? 'Choose some targets and a date, such as the next review of their plan. You will see whether there is time.'
                : 'Choose some concepts and a date, such as a test at school. Lessons will work toward it, and you will see whether there is time.'}
            />
          </div>
        {/each}
      {/snippet}
    </Loaded>
  </section>
  {#if !therapy}<section class="stack" aria-label="Section exams">
      <h2 class="row head">Section exams</h2>
      <Exams {learner} />
    </section>{/if}
</div>

{#if editing}<GoalDialog {learner} goal={editing.goal} onclose={() => (editing = undefined)} />{/if}

<style>
  .columns {
    grid-template-columns: minmax(0, 5fr) minmax(17rem, 3fr);
    gap: var(--space-5);
  }

  .head {
    min-height: var(--control);
  }
</style>
