<!-- @component The close calls in a list, beside the evidence on one of them. -->
<script lang="ts">
  import { Inbox } from '@lucide/svelte';
  import type { Query } from '../../../api';
  import type { Entry } from '../../../api/go/calls';
  import Empty from '../../../ui/Empty.svelte';
  import { hotkeys } from '../../../ui/hotkeys';
  import Loaded from '../../../ui/Loaded.svelte';
  import Call from './Call.svelte';

  const { queue }: { queue: Query<Entry[]> } = $props();
  const entries = $derived(queue.value ?? []);
  let wanted = $state(0);
  const at = $derived(Math.min(wanted, entries.length - 1));
  const chosen = $derived(entries[at]);
  const idOf = ({ learner, concept }: Entry) => `${learner} ${concept.course}:${concept.id}`;
  const move = (by: number) => () => (wanted = Math.max(0, at + by));
</script>

<svelte:window onkeydown={hotkeys({ j: move(1), k: move(-1) })} />

<Loaded query={queue}>
  {#if chosen}
    <div class="panes">
      <ul role="list" class="card" aria-label="Close calls">
        {#each entries as entry, i (idOf(entry))}
          <li>
            <button
              type="button"
              aria-current={i === at || undefined}
              onclick={() => (wanted = i)}
              {@attach (node) => {
                if (i === at) node.scrollIntoView({ block: 'nearest' });
              }}
            >
              <strong class="clip"><bdi>{entry.name}</bdi></strong>
              <span class="clip small"><bdi>{entry.concept.name}</bdi></span>
            </button>
          </li>
        {/each}
      </ul>
      {#key idOf(chosen)}<Call entry={chosen} />{/key}
    </div>
  {:else}
    <Empty
      icon={Inbox}
      title="Nothing to decide"
      text="When a session ends and Foothold cannot tell whether a learner needs their next concept taught, it asks you here."
    />
  {/if}
</Loaded>

<style>
  .panes {
    grid-template-columns: 17rem minmax(0, 1fr);
    gap: var(--space-4);
    min-height: 0;
  }

  ul.card {
    padding: var(--space-2);
    overflow-y: auto;
  }

  button {
    display: grid;
    width: 100%;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
  }

  button:hover {
    background: var(--sunken);
  }

  button[aria-current] {
    background: var(--accent-wash);
    box-shadow: inset 3px 0 var(--accent);
  }
</style>
