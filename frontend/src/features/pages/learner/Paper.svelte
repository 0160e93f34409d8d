<script lang="ts">
  import { untrack } from 'svelte';
  import { paper, query } from '../../../api';
  import Loaded from '../../../ui/Loaded.svelte';
  import ReportCard from '../../sharing/reports/ReportCard.svelte';
  import DataSheetCard from '../../therapy/datasheets/DataSheetCard.svelte';
  import HomeworkCard from '../../tutoring/homework/HomeworkCard.svelte';
  import Worksheets from '../../tutoring/homework/Worksheets.svelte';

  const { learner, therapy }: { learner: string; therapy: boolean } = $props();
  const homework = query(() => Promise.all([paper.topics(learner), paper.worksheets(learner)]));
</script>

<Loaded query={homework}>
  {#snippet children([topics, worksheets])}
    <!-- Settled once, so that printing a sheet does not move the card that it was printed from. -->
    {const markFirst = untrack(() => worksheets.some(({ marked }) => marked === 0))}
    <div class="columns">
      <div class="stack">
        {#if topics.length === 0}<DataSheetCard {learner} />{/if}
        {#if !therapy || topics.length > 0 || worksheets.length > 0}
          {#if markFirst}<Worksheets {learner} {worksheets} />{/if}
          <HomeworkCard {learner} {topics} />
          {#if !markFirst}<Worksheets {learner} {worksheets} />{/if}
        {/if}
        {#if topics.length > 0}<DataSheetCard {learner} />{/if}
      </div>
      <div class="stack"><ReportCard {learner} /></div>
    </div>
  {/snippet}
</Loaded>

<style>
  .columns {
    grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr));
  }

  .stack {
    min-width: 0;
  }
</style>
