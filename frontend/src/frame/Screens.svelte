<script lang="ts">
  import type { AppStatus } from '../api';
  import Dashboard from '../features/pages/dashboard/Dashboard.svelte';
  import Trouble from '../features/sharing/safe/Trouble.svelte';
  import { isInSession, route } from '../shell/route.svelte';
  import Navigation from './Navigation.svelte';
  import SampleBanner from './SampleBanner.svelte';

  const { status, showKeys }: { status: AppStatus; showKeys: () => void } = $props();
  const here = $derived(route.current);

  // The roster is drawn first. The rest, with maths and charts, loads while the user is still reading it.
  const loadRest = () => import('./later-screens');
  setTimeout(() => void loadRest(), 400);
</script>

<div class="window">
  {#if !isInSession(here)}<Navigation {status} {showKeys} />{/if}
  <main>
    {#if !isInSession(here)}{#if status.sample}<SampleBanner />{:else}<Trouble />{/if}{/if}
    {#if here.screen === 'dashboard'}
      <Dashboard {status} />
    {:else}
      {#await loadRest() then screens}
        {#key here}
          {#if here.screen === 'learner'}
            <screens.Learner id={here.learner} course={here.course} tab={here.tab} concept={here.concept} />
          {:else if here.screen === 'concept'}
            <screens.Concept learner={here.learner} key={here.key} from={here.from} />
          {:else if here.screen === 'session'}
            <screens.Transcript learner={here.learner} id={here.session} />
          {:else if here.screen === 'practice'}
            <screens.Practice learner={here.learner} simulated={status.sample} />
          {:else if here.screen === 'placement'}
            <screens.Placement learner={here.learner} simulated={status.sample} />
          {:else if here.screen === 'placed'}
            <screens.PlacementResult learner={here.learner} test={here.test} />
          {:else if here.screen === 'visit'}
            <screens.Visit learner={here.learner} simulated={status.sample} />
          {:else if here.screen === 'editor'}
            <screens.Editor learner={here.learner} course={here.course} program={here.program} />
          {:else if here.screen === 'sheet'}
            <screens.PaperSheet learner={here.learner} />
          {:else if here.screen === 'summary'}
            <screens.Summary learner={here.learner} />
          {:else if here.screen === 'exam'}
            <screens.Exam learner={here.learner} simulated={status.sample} />
          {:else if here.screen === 'examined'}
            <screens.ExamResult learner={here.learner} exam={here.exam} />
          {:else if here.screen === 'marking'}
            <screens.Marking code={here.code} />
          {:else if here.screen === 'school'}
            <screens.SchoolWork learner={here.learner} />
          {:else if here.screen === 'review'}
            <screens.Review tab={here.tab} />
          {:else if here.screen === 'models'}
            <screens.Models />
          {:else if here.screen === 'courses'}
            <screens.Courses {status} />
          {:else}
            <screens.Settings {status} tab={here.tab} />
          {/if}
        {/key}
      {/await}
    {/if}
  </main>
</div>

<style>
  .window {
    display: flex;
    height: 100%;
  }

  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }
</style>
