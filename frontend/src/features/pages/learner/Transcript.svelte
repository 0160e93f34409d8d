<!-- @component One session, trial by trial, where any of them can be corrected. -->
<script lang="ts">
  import { progress, query, type Session } from '../../../api';
  import { go } from '../../../shell/route.svelte';
  import Button from '../../../ui/Button.svelte';
  import Loaded from '../../../ui/Loaded.svelte';
  import More from '../../../ui/More.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Page from '../../../ui/Page.svelte';
  import { outOf } from '../../../ui/standing';
  import { count, dayName } from '../../../ui/text';
  import MoveSession from '../../records/corrections/MoveSession.svelte';
  import TranscriptPart from './TranscriptPart.svelte';

  const { learner, session: id }: { learner: string; session: string } = $props();
  const batch = 100;
  let limit = $state(batch);
  let moving = $state(false);
  const page = query(() => progress.transcript(learner, id, limit));

  const back = () => go({ screen: 'learner', learner, tab: 'sessions' });
  const summary = ({ day, time, instructor, trials, alone }: Session) =>
    [
      `${dayName(day)} ${time}`.trim(),
      instructor,
      count(trials, 'trial'),
      alone.total > 0 && `${outOf(alone)} right without help`,
    ]
      .filter(Boolean)
      .join(' · ');
</script>

<Loaded query={page}>
  {#snippet children({ learner: name, session, parts, total })}
    <Page
      title={session.title ? `${name} · ${session.title}` : `Session with ${name}`}
      subtitle={summary(session)}
      back={{ label: `Back to ${name}`, go: back }}
    >
      {#snippet actions()}<Button onclick={() => (moving = true)}>Move…</Button>{/snippet}
      {#each session.stops as stop, i (i)}<Notice>{stop}</Notice>{/each}
      {#each parts as part (`${part.key.course}:${part.key.concept}`)}<TranscriptPart
          {learner}
          {part}
        />{/each}
      <More shown={Math.min(limit, total)} {total} onmore={() => (limit += batch)} />
    </Page>
    {#if moving}<MoveSession {learner} {session} onreassigned={back} onclose={() => (moving = false)} />{/if}
  {/snippet}
</Loaded>
