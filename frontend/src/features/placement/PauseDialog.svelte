<script lang="ts">
  import type { Screen } from '../../api/placement';
  import { go } from '../../shell/route.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { count } from '../../ui/text';

  const { learner, screen, onclose }: { learner: string; screen: Screen; onclose: () => void } = $props();
  let stop = $state(false);

  function submit() {
    const { test, course } = screen;
    go(stop ? { screen: 'placed', learner, test } : { screen: 'learner', learner, course });
    return Promise.resolve();
  }
</script>

<Dialog
  title="Hand back to your instructor"
  action="Open the records"
  dismiss="Keep going"
  {submit}
  {onclose}
>
  <p>
    {screen.progress.asked > 0 ? `${count(screen.progress.asked, 'answer')} saved.` : 'No answers yet.'}
  </p>
  <div class="stack tight" role="radiogroup" aria-label="The placement">
    <Choice label="Pause it" hint="Resume picks up at this question, today or another day.">
      <input type="radio" name="pause" value={false} bind:group={stop} />
    </Choice>
    <Choice label="Stop early" hint="See what is known so far, and keep it or give it up.">
      <input type="radio" name="pause" value={true} bind:group={stop} />
    </Choice>
  </div>
</Dialog>
