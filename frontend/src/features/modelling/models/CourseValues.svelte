<script lang="ts">
  import { Check, Sparkles } from '@lucide/svelte';
  import { models } from '../../../api';
  import type { Params } from '../../../api/go/bkt';
  import type { CourseParameters } from '../../../api/go/models';
  import Badge from '../../../ui/Badge.svelte';
  import Button from '../../../ui/Button.svelte';
  import More from '../../../ui/More.svelte';
  import { count } from '../../../ui/text';
  import { attempt } from '../../../ui/toasts.svelte';
  import { parameters, percent } from './figures';

  interface Props {
    course: CourseParameters;
    onsimulate: (name: string, params: Params) => void;
  }

  const { course, onsimulate }: Props = $props();
  const batch = 50;
  let limit = $state(batch);
  const shown = $derived(course.concepts.slice(0, limit));

  const accept = () =>
    attempt(() => models.accept(course.id), { text: 'The fitted values apply from the next answer on.' });
  const revert = () =>
    attempt(() => models.revert(course.id), {
      text: 'The course’s own values apply from the next answer on.',
    });
</script>

<section class="card padded stack" aria-label={course.name}>
  <div class="row">
    <div class="grow">
      <h2><bdi>{course.name}</bdi></h2>
      <p class="soft">
        {#if course.accepted > 0}Fitted values are in use for {count(course.accepted, 'concept')}.{/if}
        {#if course.offered > 0}
          For {count(course.offered, 'concept')}, {course.accepted > 0 ? 'newer' : 'fitted'} values predict held-out
          learners better than the course’s own. Accepting changes no past estimate.
        {:else if course.accepted === 0}
          Nothing is on offer: no fitted values predict held-out learners clearly better than the course’s
          own.
        {/if}
      </p>
    </div>
    {#if course.accepted > 0}<Button onclick={revert}>Revert to the course’s own</Button>{/if}
    {#if course.offered > 0}
      <Button look="primary" onclick={accept}>Accept for {count(course.offered, 'concept')}</Button>
    {/if}
  </div>
  <table>
    <caption class="soft small">
      Each cell gives the course’s own value, then the fitted one. Choose a concept to try it in the
      simulator.
    </caption>
    <thead>
      <tr>
        <th>Concept</th>
        {#each parameters as { id, name, means } (id)}<th title={means}>{name}</th>{/each}
        <th>Learners</th>
        <th>Log loss</th>
        <th>Fitted values</th>
      </tr>
    </thead>
    <tbody>
      {#each shown as concept (concept.id)}
        <tr>
          <th scope="row">
            <button
              type="button"
              class="link"
              onclick={() => onsimulate(`Fitted to ${concept.name}`, concept.fitted)}
            >
              <bdi>{concept.name}</bdi>
            </button>
          </th>
          {#each parameters as { id } (id)}
            <td><span class="soft">{percent(concept.own[id])} →</span> {percent(concept.fitted[id])}</td>
          {/each}
          <td>{concept.learners}</td>
          <td>
            {concept.gain === 0
              ? 'The same'
              : `${Math.abs(concept.gain)}% ${concept.gain > 0 ? 'lower' : 'higher'}`}
          </td>
          <td>
            {#if concept.offered}
              <Badge tone="warn" icon={Sparkles}>{concept.accepted ? 'Newer on offer' : 'On offer'}</Badge>
            {:else if concept.accepted}
              <Badge tone="good" icon={Check}>In use</Badge>
            {:else}
              <span class="soft small">{concept.withheld}</span>
            {/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  <More shown={shown.length} total={course.concepts.length} onmore={() => (limit += batch)} />
</section>

<style>
  caption {
    padding-top: var(--space-2);
    caption-side: bottom;
    text-align: start;
  }

  th,
  td {
    padding-inline: 0 var(--space-3);
  }

  tbody th {
    overflow-wrap: anywhere;
  }

  td:not(:last-child) {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
</style>
