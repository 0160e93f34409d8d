<!-- @component Says whose history an edit has cut off, and how to mend it. -->
<script lang="ts">
  import { Pencil } from '@lucide/svelte';
  import type { Cut } from '../../../api/go/studio';
  import Button from '../../../ui/Button.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { count, some } from '../../../ui/text';
  import { edit } from './place.svelte';
  import Scroller from './Scroller.svelte';
  import Snippet from './Snippet.svelte';

  const { cuts, file }: { cuts: Cut[]; file: string } = $props();
  const total = $derived(cuts.reduce((sum, { trials }) => sum + trials, 0));

  function where({ wholeCourse, heir }: Cut) {
    if (wholeCourse) return 'If this is that course, put this line under its id';
    return heir
      ? `If it is now “${heir}”, put this line under that concept’s id`
      : 'If you renamed it, put this line under its new id';
  }
</script>

{#if cuts.length > 0}
  <Notice tone="warn">
    <details open>
      <summary><strong>This course is cut off from {count(total, 'trial')}.</strong> None is lost.</summary>
      <div class="cuts">
        <Scroller label="History that is cut off" class="stack tight small">
          {#each cuts as cut (cut.mend)}
            <p>
              No {cut.wholeCourse ? 'course' : 'concept'} has the id “{cut.id}”, which holds
              {count(cut.trials, 'trial')} by <bdi>{some(cut.learners)}</bdi>. {where(cut)}:
              <Snippet text={cut.mend} />
            </p>
          {/each}
        </Scroller>
      </div>
    </details>
    {#snippet action()}
      {#if file}<Button size="small" icon={Pencil} onclick={() => edit(file, cuts[0]?.line)}>
          Open
        </Button>{/if}
    {/snippet}
  </Notice>
{/if}

<style>
  .cuts {
    display: flex;
    max-height: 14vh;
  }
</style>
