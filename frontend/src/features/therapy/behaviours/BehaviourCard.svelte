<script lang="ts">
  import { behaviours } from '../../../api';
  import type { Chart } from '../../../api/go/behaviours';
  import type { Row as GraphRow } from '../../../api/go/series';
  import { go } from '../../../shell/route.svelte';
  import Badge from '../../../ui/Badge.svelte';
  import Button from '../../../ui/Button.svelte';
  import Menu from '../../../ui/Menu.svelte';
  import { attempt } from '../../../ui/toasts.svelte';
  import MoveSession from '../../records/corrections/MoveSession.svelte';
  import GraphView from '../charts/GraphView.svelte';
  import UnsavedSeconds from '../charts/UnsavedSeconds.svelte';
  import CountAgreement from './CountAgreement.svelte';
  import DefineDialog from './DefineDialog.svelte';
  import { howMeasured } from './measures';
  import PhaseDialog from './PhaseDialog.svelte';

  const { learner, chart }: { learner: string; chart: Chart } = $props();
  const { definition, graph } = $derived(chart);
  let open = $state<'define' | 'phases'>();
  let comparing = $state('');
  let moving = $state.raw<{ id: string; day: string }>();
  const onclose = () => (open = undefined);

  function retire() {
    const [who, was] = [learner, definition];
    attempt(() => behaviours.define(who, { ...was, retired: !was.retired }), {
      text: was.retired ? `${was.name} is back on the pad.` : `Retired ${was.name}. Its data is kept.`,
      undo: () => behaviours.define(who, was),
    });
  }

  const actions = ({ session, day, discarded }: GraphRow) => [
    { label: 'Second observer…', run: () => (comparing = session) },
    { label: 'Move the session…', run: () => (moving = { id: session, day }) },
    {
      label: discarded ? 'Bring back' : 'Leave out',
      run: () => attempt(() => behaviours.discard(learner, session, definition.id, !discarded)),
    },
  ];
  const contexts = $derived([
    ['Before it', chart.antecedents],
    ['After it', chart.consequences],
  ] as const);
</script>

<section class="card padded stack" aria-label={definition.name}>
  <div class="row">
    <div class="grow">
      <h2 class="clip"><bdi>{definition.name}</bdi></h2>
      <p class="soft small">
        {howMeasured(definition)} · aiming for {definition.increase ? 'more' : 'less'}
        {#if definition.description}· <bdi>{definition.description}</bdi>{/if}
      </p>
    </div>
    {#if definition.retired}<Badge>Retired</Badge>{/if}
    <Button size="small" onclick={() => go({ screen: 'sheet', learner })}>From paper…</Button>
    <Button size="small" onclick={() => (open = 'phases')}>Phase lines…</Button>
    <Menu
      look="quiet"
      label="More for {definition.name}"
      items={[
        { label: 'Edit…', run: () => (open = 'define') },
        { label: definition.retired ? 'Take up again' : 'Retire', run: retire },
      ]}
    />
  </div>
  {#if graph.rows.length > 0}
    <UnsavedSeconds {graph} behaviour={definition.id} onopen={(session) => (comparing = session)} />
    <GraphView {graph} {actions} />
  {:else}
    <p class="soft">No data yet. It is on the pad in every visit, or you can observe now.</p>
  {/if}
  {#each contexts as [label, frequencies] (label)}
    {#if frequencies.length > 0}
      <p class="small">
        <strong>{label}:</strong>
        {frequencies.map(({ name, times }) => `${name} (${times})`).join(', ')}
      </p>
    {/if}
  {/each}
</section>

{#if open === 'define'}<DefineDialog {learner} {chart} {onclose} />{/if}
{#if open === 'phases'}<PhaseDialog {learner} {definition} {onclose} />{/if}
{#if moving}<MoveSession {learner} session={moving} onclose={() => (moving = undefined)} />{/if}
{#if comparing}<CountAgreement
    {learner}
    session={comparing}
    {definition}
    onclose={() => (comparing = '')}
  />{/if}
