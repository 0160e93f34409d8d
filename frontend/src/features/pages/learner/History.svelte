<script lang="ts">
  import { CalendarDays, CircleCheck } from '@lucide/svelte';
  import { progress, query, type Session } from '../../../api';
  import { go } from '../../../shell/route.svelte';
  import Badge from '../../../ui/Badge.svelte';
  import Button from '../../../ui/Button.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import Loaded from '../../../ui/Loaded.svelte';
  import More from '../../../ui/More.svelte';
  import { outOf } from '../../../ui/standing';
  import { dayName, some } from '../../../ui/text';
  import MoveSession from '../../records/corrections/MoveSession.svelte';

  const { learner }: { learner: string } = $props();
  const batch = 30;
  let limit = $state(batch);
  let moving = $state.raw<Session>();
  const history = query(() => progress.history(learner, limit));
  const open = ({ id }: Session) => go({ screen: 'session', learner, session: id });
</script>

<Loaded query={history}>
  {#snippet children({ sessions, total })}
    {#if total === 0}
      <Empty
        icon={CalendarDays}
        title="No sessions yet"
        text="Start a lesson, or import trials in Settings, and they will be listed here."
      />
    {:else}
      <div class="card">
        <table>
          <thead>
            <tr>
              <th>When</th><th>Worked on</th><th>Trials</th><th>Right without help</th><th>Instructor</th><td
              ></td>
            </tr>
          </thead>
          <tbody>
            {#each sessions as session (`${session.id} ${session.day}`)}
              <tr>
                <td class="whole">
                  <strong>{dayName(session.day)}</strong> <span class="soft">{session.time}</span>
                </td>
                <td>
                  <p>
                    <button type="button" class="link" tabindex="-1" onclick={() => open(session)}>
                      {session.title || some(session.concepts)}
                    </button>
                  </p>
                  {#each new Set(session.stops) as stop (stop)}<p class="soft small">{stop}</p>{/each}
                  {#if session.mastered.length > 0}
                    <Badge tone="good" icon={CircleCheck}>Mastered {some(session.mastered)}</Badge>
                  {/if}
                </td>
                <td>{session.trials}</td>
                <td class="whole">{outOf(session.alone)}</td>
                <td class="soft whole"><bdi>{session.instructor}</bdi></td>
                <td class="whole">
                  <Button
                    size="small"
                    aria-label="Open the session of {dayName(session.day)} {session.time}"
                    onclick={() => open(session)}
                  >
                    Open
                  </Button>
                  <Button
                    look="quiet"
                    size="small"
                    aria-label="Move the session of {dayName(session.day)}"
                    onclick={() => (moving = session)}
                  >
                    Move…
                  </Button>
                </td>
              </tr>
            {/each}
          </tbody>
        </table>
      </div>
      <More shown={sessions.length} {total} onmore={() => (limit += batch)} />
    {/if}
  {/snippet}
</Loaded>

{#if moving}<MoveSession {learner} session={moving} onclose={() => (moving = undefined)} />{/if}

<style>
  .card {
    padding: var(--space-1) var(--space-3);
  }

  th {
    white-space: nowrap;
  }

  .link {
    font-weight: inherit;
  }

  td:nth-child(2) {
    width: 50%;
    max-width: 0;
  }
</style>
