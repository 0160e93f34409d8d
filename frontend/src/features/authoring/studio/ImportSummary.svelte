<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Imported } from '../../../api/go/studio';
  import { editable } from '../../../ui/editable.svelte';
  import More from '../../../ui/More.svelte';
  import Segments from '../../../ui/Segments.svelte';
  import { count, figure } from '../../../ui/text';
  import Gist from './Gist.svelte';
  import Scroller from './Scroller.svelte';

  const { found, children }: { found: Imported; children: Snippet } = $props();
  const batch = 50;
  let limit = $state(batch);
  const missing = $derived(found.notes.filter(({ leftOut }) => leftOut));
  const notes = $derived([...missing, ...found.notes.filter(({ leftOut }) => !leftOut)]);
  const view = editable<'questions' | 'notes'>(() => (missing.length > 0 ? 'notes' : 'questions'));
</script>

<div role="status">
  {#each found.courses as { id, name, concepts, problems } (id)}
    <p><strong dir="auto">{name}</strong>: {count(problems, 'problem')} in {count(concepts, 'concept')}.</p>
  {/each}
  <p class="soft">
    {missing.length > 0
      ? `${count(missing.length, 'question')} will be left out.`
      : 'No question is left out.'}
    {notes.length > 0 ? 'The notes are also kept at the end of the course file.' : ''}
  </p>
</div>
<div class="stack tight">
  <div class="row">
    {#if notes.length > 0}
      <Segments
        label="Show"
        options={[
          ['questions', 'First questions'],
          ['notes', `Notes (${figure(notes.length)})`],
        ]}
        bind:value={view.value}
      />
    {/if}
    <span class="grow"></span>
    {@render children()}
  </div>
  <div class="panel">
    {#if view.value === 'notes' && notes.length > 0}
      <Scroller label="Notes on the import" class="card padded small">
        <ul role="list" class="stack tight">
          {#each notes.slice(0, limit) as { place, message, leftOut }, i (i)}
            <li><strong>{place}{leftOut ? ' is left out' : ''}:</strong> {message}</li>
          {/each}
        </ul>
        <More shown={limit} total={notes.length} onmore={() => (limit += batch)} />
      </Scroller>
    {:else}
      <Scroller label="First questions" class="card small">
        <table>
          <thead>
            <tr><th>Concept</th><th class="widest">Question</th><th>Type</th><th>Right answer</th></tr>
          </thead>
          <tbody>
            {#each found.samples as { concept, question, type, answer }, i (i)}
              <tr>
                <td class="soft clip" dir="auto">{concept}</td>
                <td><Gist text={question} /></td>
                <td class="soft clip">{type}</td>
                <td><Gist text={answer} /></td>
              </tr>
            {/each}
          </tbody>
        </table>
      </Scroller>
    {/if}
  </div>
</div>

<style>
  .panel {
    display: flex;
    height: 28vh;
  }

  table {
    table-layout: fixed;
  }

  .widest {
    width: 44%;
  }
</style>
