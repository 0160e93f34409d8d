<script lang="ts">
  import { practice, type Screen } from '../../../api';
  import { go } from '../../../shell/route.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { outOf } from '../../../ui/standing';
  import HandBack from '../stage/HandBack.svelte';

  const { learner, screen, onclose }: { learner: string; screen: Screen; onclose: () => void } = $props();
  const inLesson = $derived(screen.step > 0);
  const saved = $derived.by(() => {
    if (screen.alone.total > 0) return `${outOf(screen.alone)} right without help, all saved.`;
    return screen.answered > 0 ? 'Every answer is saved.' : 'No answers in this session yet.';
  });

  async function leave(finish: boolean) {
    if (finish) await practice.finish(learner);
    if (finish && inLesson) go({ screen: 'summary', learner });
    else go({ screen: 'learner', learner, course: screen.concept.course });
  }
</script>

<HandBack
  {saved}
  end={inLesson
    ? { label: 'Finish the lesson', hint: 'See how it went, and write the note.', usual: true }
    : { label: 'Finish the session', usual: true }}
  {leave}
  {onclose}
>
  {#if screen.outdated}<Notice>
      The course has been edited. This session keeps the version that it began with; the next one gets the
      change.
    </Notice>{/if}
</HandBack>
