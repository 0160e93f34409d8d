<script lang="ts">
  import { exams } from '../../../api';
  import type { Offer } from '../../../api/go/exams';
  import { go } from '../../../shell/route.svelte';
  import Choice from '../../../ui/Choice.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { count } from '../../../ui/text';

  const { learner, offer, onclose }: { learner: string; offer: Offer; onclose: () => void } = $props();
  let timed = $state(true);

  async function submit() {
    await exams.start(learner, offer.course, offer.section, timed);
    go({ screen: 'exam', learner });
  }
</script>

<Dialog title="Exam: {offer.title}" action="Begin" eager {submit} {onclose}>
  <p>
    {count(offer.questions, 'question')} with no hints or feedback, and {offer.needed} right to pass. It changes
    nothing on the map unless you reopen a concept afterwards.
  </p>
  {#if offer.default}
    <p class="soft">The course sets no exam here, so the questions are shared evenly among the concepts.</p>
  {/if}
  {#if offer.minutes > 0}
    <Choice
      label="Keep to the limit of {count(offer.minutes, 'minute')}"
      hint="Turn this off if a clock would be unfair to this learner."
    >
      <input type="checkbox" bind:checked={timed} />
    </Choice>
  {/if}
  {#if offer.learned < offer.concepts}
    <Notice tone="warn">
      It will ask about {count(offer.concepts - offer.learned, 'concept')} not covered yet.
    </Notice>
  {/if}
</Dialog>
