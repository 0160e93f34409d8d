<script lang="ts">
  import { query, studio, type Key } from '../../../api';
  import Dialog from '../../../ui/Dialog.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { count, dayName } from '../../../ui/text';
  import { toasts } from '../../../ui/toasts.svelte';

  const { key, problem, onclose }: { key: Key; problem: string; onclose: () => void } = $props();
  const preview = query(() => studio.previewRemark(key, problem));
  const changes = $derived(!!preview.value?.learners);

  async function submit() {
    const { nowRight, nowWrong, retagged } = await studio.remark(key, problem);
    toasts.show({ text: `Re-marked ${count(nowRight + nowWrong + retagged, 'answer')}.` });
  }
</script>

<Dialog
  title="Re-mark past answers"
  action={changes ? 'Re-mark' : undefined}
  dismiss={changes ? 'Cancel' : 'Close'}
  {submit}
  {onclose}
>
  <div class="stack" role="status">
    {#if preview.failure}
      <Notice tone="bad">{preview.failure.message}</Notice>
    {:else if preview.value}
      {const { answers, nowRight, nowWrong, retagged, learners, kept, byHand } = $derived(preview.value)}
      {#if changes}
        <p>By the key as it is now, the marks of {count(learners, 'learner')} change:</p>
        <ul>
          {#if nowRight}<li>{count(nowRight, 'answer')} from wrong to right</li>{/if}
          {#if nowWrong}<li>{count(nowWrong, 'answer')} from right to wrong</li>{/if}
          {#if retagged}<li>{count(retagged, 'wrong answer')} to another misconception</li>{/if}
        </ul>
        <p class="soft">
          Estimates follow. Do this after fixing a key, and not after changing what the question asks.
        </p>
      {:else}
        <p>The key as it is now changes no mark among {count(answers, 'answer')}.</p>
      {/if}
      {#if kept}
        <p class="soft">
          {count(kept, 'answer')} will be left alone: ruled on by an instructor, or given to a problem that has
          changed too much.
        </p>
      {/if}
      {#if byHand}
        <p>
          These were marked by hand, by the old key. Foothold has no answer for them, so look at the sheets
          again:
        </p>
        <ul>
          {#each byHand as mark (mark)}
            <li>
              <bdi>{mark.learner}</bdi>, {dayName(mark.day)}: question {mark.question}{mark.code &&
                ` of worksheet ${mark.code}`}, marked {mark.right ? 'right' : 'wrong'}
            </li>
          {/each}
        </ul>
      {/if}
    {:else}
      <p class="soft">Marking the past answers by the key as it is now…</p>
    {/if}
  </div>
</Dialog>
