<script lang="ts">
  import { practice, type Screen } from '../../api';
  import { go } from '../../shell/route.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { count } from '../../ui/text';

  const { learner, screen, onclose }: { learner: string; screen: Screen; onclose: () => void } = $props();
  const inLesson = $derived(screen.step > 0);
  let finish = $state(true);

  async function submit() {
    if (finish) await practice.finish(learner);
    if (finish && inLesson) go({ screen: 'summary', learner });
    else go({ screen: 'learner', learner, course: screen.concept.course });
  }
</script>

<Dialog
  title="Hand back to your instructor"
  action="Open the records"
  dismiss="Keep practising"
  guarded
  {submit}
  {onclose}
>
  <p>
    {screen.answered > 0
      ? `${screen.right} right out of ${count(screen.answered, 'answer')}, all saved.`
      : 'No answers in this session yet.'}
  </p>
  <div class="stack tight" role="radiogroup" aria-label="The session">
    <Choice label={inLesson ? 'Finish the lesson' : 'Finish the session'}>
      <input type="radio" name="leave" value={true} bind:group={finish} />
    </Choice>
    <Choice label="Pause it" hint="Resume picks up at this question.">
      <input type="radio" name="leave" value={false} bind:group={finish} />
    </Choice>
  </div>
  {#if screen.outdated}<Notice>
      The course has been edited. This session keeps the version that it began with; the next one gets the
      change.
    </Notice>{/if}
</Dialog>
