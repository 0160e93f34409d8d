<script lang="ts">
  import { exams, type ExamScreen } from '../../api/goals';
  import { go } from '../../shell/route.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { count } from '../../ui/text';
  import { handIn } from './ending';

  interface Props {
    learner: string;
    screen: ExamScreen;
    clock: number;
    onclose: () => void;
  }

  const { learner, screen, clock, onclose }: Props = $props();
  let stop = $state(false);

  async function submit() {
    await exams.spend(learner, clock);
    if (stop) await handIn(learner, screen.exam);
    else go({ screen: 'learner', learner, tab: 'goals' });
  }
</script>

<Dialog
  title="Hand back to your instructor"
  action="Open the records"
  dismiss="Keep going"
  {submit}
  {onclose}
>
  <p>{screen.answered} of {count(screen.total, 'answer')} saved.</p>
  <div class="stack tight" role="radiogroup" aria-label="The exam">
    <Choice label="Pause it" hint="The clock stops. Resume picks up at this question, today or another day.">
      <input type="radio" name="pause" value={false} bind:group={stop} />
    </Choice>
    <Choice label="Hand it in now" hint="A question with no answer earns nothing.">
      <input type="radio" name="pause" value={true} bind:group={stop} />
    </Choice>
  </div>
</Dialog>
