<!-- @component Who on the roster holds which misconception, the most widely held first. -->
<script lang="ts">
  import { Users } from '@lucide/svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { query, misconceptions } from '../../../api';
  import type { Topic } from '../../../api/go/misconceptions';
  import { go } from '../../../shell/route.svelte';
  import Badge from '../../../ui/Badge.svelte';
  import Button from '../../../ui/Button.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import Loaded from '../../../ui/Loaded.svelte';
  import { count, some } from '../../../ui/text';
  import Reteach from './Reteach.svelte';

  const shared = query(misconceptions.shared);
  const few = 12;
  const opened = new SvelteSet<string>();
  const tagOf = ({ course, label }: Topic) => `${course}:${label.misconception}`;
</script>

<Loaded query={shared}>
  {#snippet children(all)}
    {#if all.length === 0}
      <Empty
        icon={Users}
        title="Nobody has an active misconception"
        text="When learners show one, it is listed here with everyone who shares it, so that you can prepare once for them all."
      />
    {:else}
      <ul class="stack" role="list">
        {#each all as { topic, active, resolved } (tagOf(topic))}
          {const tag = $derived(tagOf(topic))}
          <li class="card padded stack">
            <div class="row">
              <h2 dir="auto">{topic.label.name}</h2>
              <span class="grow soft small clip" dir="auto">{topic.courseName}</span>
              <Badge tone={active.length > 1 ? 'warn' : 'neutral'} icon={Users}>
                {count(active.length, 'learner')}
              </Badge>
            </div>
            <Reteach {topic} />
            <div class="row wrap">
              {#each opened.has(tag) ? active : active.slice(0, few) as { id, name } (id)}
                <Button
                  size="small"
                  onclick={() => go({ screen: 'learner', learner: id, tab: 'misconceptions' })}
                >
                  <bdi>{name}</bdi>
                </Button>
              {/each}
              {#if active.length > few && !opened.has(tag)}
                <Button look="quiet" size="small" onclick={() => opened.add(tag)}>
                  {active.length - few} more
                </Button>
              {/if}
              {#if resolved.length > 0}
                <span class="soft small">Resolved for {some(resolved.map(({ name }) => name))}</span>
              {/if}
            </div>
          </li>
        {/each}
      </ul>
    {/if}
  {/snippet}
</Loaded>
