<script lang="ts">
  import { failureOf, query, visits } from '../../../api';
  import { Procedure } from '../../../api/go/program';
  import type { Program } from '../../../api/go/visit';
  import { go } from '../../../shell/route.svelte';
  import Choice from '../../../ui/Choice.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { loadMedia } from '../child/media';
  import { idOf, inOrder } from '../programs/order';

  const { learner, onclose }: { learner: string; onclose: () => void } = $props();
  const all = query(() => visits.programs(learner));
  const programs = $derived(inOrder(all.value).toSorted((a, b) => +b.hasWork - +a.hasWork));
  // Kept apart from the list, which is read again whenever anything is stored.
  const ticked = $state<Record<string, boolean>>({});
  const isTicked = ({ key, hasWork }: Program) => ticked[idOf(key)] ?? hasWork;
  const picked = $derived(programs.filter(isTicked));

  const where = {
    [Procedure.Tabletop]: 'At the table',
    [Procedure.Chain]: 'A chain of steps',
    [Procedure.Matching]: 'On screen',
  };
  const idle = (p: Program) => (p.begun ? 'nothing due' : 'not begun');
  const hint = (p: Program) => `${where[p.procedure]} · ${p.hasWork ? 'has work today' : idle(p)}`;

  async function submit() {
    for (const { key, name } of picked) {
      await loadMedia(learner, key, false).catch((cause: unknown) => {
        throw new Error(`${name} cannot be run. ${failureOf(cause).message} Mend it, or leave it out today.`);
      });
    }
    await visits.start(
      learner,
      picked.map(({ key }) => key),
    );
    go({ screen: 'visit', learner });
  }
</script>

<!-- Opened only once it has its choices, so that the focus lands on them. -->
{#if all.value ?? all.failure}
  <Dialog title="Start a visit" action="Start" ready={picked.length > 0} wide {submit} {onclose}>
    <div class="halves" role="group" aria-label="Programs">
      {#each programs as program (idOf(program.key))}
        <Choice label={program.name} hint={hint(program)}>
          <input
            type="checkbox"
            bind:checked={() => isTicked(program), (on) => (ticked[idOf(program.key)] = on)}
          />
        </Choice>
      {/each}
    </div>
    {#if all.failure}<Notice tone="bad">{all.failure.message}</Notice>{/if}
  </Dialog>
{/if}

<style>
  div {
    gap: var(--space-1) var(--space-2);
  }
</style>
