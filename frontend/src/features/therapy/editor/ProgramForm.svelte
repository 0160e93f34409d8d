<script lang="ts">
  import { tick } from 'svelte';
  import { Code, editor, failureOf, query } from '../../../api';
  import { Procedure } from '../../../api/go/program';
  import Button from '../../../ui/Button.svelte';
  import { withControl } from '../../../ui/control';
  import Dialog from '../../../ui/Dialog.svelte';
  import Field from '../../../ui/Field.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Page from '../../../ui/Page.svelte';
  import { attempt } from '../../../ui/toasts.svelte';
  import { announce, drafts, type Draft } from './draft.svelte';
  import Findings from './Findings.svelte';
  import { ownerName } from './owner';
  import SettingsForm from './SettingsForm.svelte';
  import Slot from './Slot.svelte';
  import Targets from './Targets.svelte';

  const { draft }: { draft: Draft } = $props();
  const form = $derived(draft.form);
  const name = ownerName(() => form.learner);
  const whose = $derived(form.learner ? name() && `For ${name()}` : 'Template');
  const review = query(() => editor.review($state.snapshot(form)));

  let tried = $state(false);
  let saving = false;
  let leaving = $state(false);
  let conflict = $state('');
  let taughtHeight = $state(0);

  // A form that has only just been begun is not told off for being unfinished.
  const unfinished = ['name', 'targets', 'program'];
  const findings = $derived(
    (review.value?.findings ?? []).filter((f) => tried || f.target >= 0 || !unfinished.includes(f.field)),
  );
  const about = (...fields: string[]) => findings.filter((f) => f.target < 0 && fields.includes(f.field));
  const placed = $derived(['name', 'description', 'instruction', 'reward', ...Object.keys(form.settings)]);

  async function save(revision = form.revision) {
    if (saving || draft.adding > 0) return;
    tried = true;
    saving = true;
    draft.addTyped();
    try {
      const saved = await editor.save({ ...$state.snapshot(form), revision });
      announce(`Saved ${form.name}${form.learner ? '' : ' as a template'}.`, saved);
      await drafts.leave(saved);
    } catch (cause) {
      const failure = failureOf(cause);
      await tick();
      document.querySelector('[data-finding=error]')?.scrollIntoView({ block: 'center' });
      if (failure.code !== Code.Stale) throw failure;
      conflict = failure.message;
    } finally {
      saving = false;
    }
  }

  function leave() {
    if (draft.changed) leaving = true;
    else attempt(() => drafts.leave());
  }

  function saveByKey() {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur(); // a field may commit on leaving
    attempt(save);
  }

  // After the page has focused its heading, where typing a name would set off shortcuts.
  function focusIfEmpty(input: HTMLInputElement) {
    void tick().then(() => input.value === '' && input.focus());
  }
</script>

<svelte:window onkeydown={withControl('s', saveByKey)} />

<Page
  title={form.name.trim() || 'New program'}
  subtitle={[whose, draft.kind.label, (draft.changed || !form.id) && 'not saved yet']
    .filter(Boolean)
    .join(' · ')}
  back={{ label: 'Back to the programs', go: leave }}
>
  {#snippet actions()}
    <Button look="primary" disabled={draft.adding > 0} onclick={() => attempt(save)}>Save program</Button>
  {/snippet}
  {#if review.failure}<Notice tone="bad">{review.failure.message}</Notice>{/if}
  {#if !form.learner}
    <Notice>
      Keep children’s names and details out of a template: its text is not protected by your passphrase. Its
      photos and sounds are, but they stay when a learner is erased.
    </Notice>
  {/if}
  <div class="columns">
    <div class="stack taught" style:--height="{taughtHeight}px" bind:clientHeight={taughtHeight}>
      <section class="card padded stack" aria-label="About the program">
        <div class="pair">
          <div class="stack tight">
            <Field label="Name">
              <input bind:value={form.name} dir="auto" autocomplete="off" {@attach focusIfEmpty} />
            </Field>
            <Findings findings={about('name')} />
          </div>
          <Field label="What you say or do" hint={'{target} stands for the target’s name.'}>
            <input bind:value={form.instruction} dir="auto" autocomplete="off" />
          </Field>
        </div>
        <Field label="Notes for whoever teaches it">
          <textarea rows="2" bind:value={form.description} dir="auto"></textarea>
        </Field>
        <Findings findings={about('instruction', 'description')} />
      </section>
      <Targets {draft} findings={findings.filter((f) => f.target >= 0 || !placed.includes(f.field))} />
    </div>
    <div class="card padded stack loose">
      <SettingsForm
        bind:settings={form.settings}
        procedure={form.procedure}
        criterion={review.value?.criterion}
        {findings}
      >
        {#snippet reward()}
          {#if form.procedure === Procedure.Matching && form.settings.tokens > 0}
            <div class="row">
              <span class="grow">Reward when the board is full</span>
              <Slot {draft} caption="Reward" label="Reward" bind:stimulus={form.reward} />
            </div>
          {/if}
          <Findings findings={about('reward')} />
        {/snippet}
      </SettingsForm>
    </div>
  </div>
</Page>

{#if leaving}
  <Dialog
    title="Discard your changes?"
    action="Discard"
    dismiss="Keep editing"
    submit={() => drafts.leave()}
    onclose={() => (leaving = false)}
  >
    <p>What you changed since opening this program has not been saved.</p>
  </Dialog>
{/if}

{#if conflict}
  <Dialog
    title="The program has changed"
    action="Save mine anyway"
    dismiss="Keep editing"
    submit={() => save('')}
    onclose={() => (conflict = '')}
  >
    <p>{conflict}</p>
    <p>
      {form.learner
        ? 'If you save, yours takes its place.'
        : 'If you save, a copy of the file as it is now is kept beside it.'}
    </p>
  </Dialog>
{/if}

<style>
  .columns {
    grid-template-columns: minmax(0, 1fr) 24rem;
  }

  .pair {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    gap: var(--space-3);
  }

  textarea {
    resize: vertical;
  }

  @media (width >= 1150px) {
    /* It stays beside the longer settings, but one taller than the window first scrolls to its end. */
    .taught {
      position: sticky;
      top: min(0px, 100vh - 8rem - var(--height));
    }
  }

  @media (width < 1150px) {
    .columns {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
