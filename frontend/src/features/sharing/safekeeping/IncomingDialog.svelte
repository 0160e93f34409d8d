<!-- @component Shows what a backup or bundle holds, and then restores or merges it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Code, failureOf, safekeeping } from '../../../api';
  import type { Contents, Prospect } from '../../../api/go/backup';
  import { status } from '../../../shell/status.svelte';
  import Button from '../../../ui/Button.svelte';
  import Choice from '../../../ui/Choice.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Field from '../../../ui/Field.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import TaskDialog from '../../../ui/TaskDialog.svelte';
  import { count, dayName, figure, some } from '../../../ui/text';
  import { attempt } from '../../../ui/toasts.svelte';
  import { settle } from './outcome.svelte';

  interface Props {
    path: string;
    purpose: 'restore' | 'merge';
    onclose: () => void;
    /** Hears the passphrase that is typed for the file. */
    onsecret?: (secret: string) => void;
  }

  const props: Props = $props();
  const { path, purpose: asked } = untrack(() => ({ ...props }));
  const source = $state({
    path,
    secret: '',
    ownSecret: '',
    revive: false,
    theirPrograms: false,
    replace: false,
  });
  let purpose = $state(asked);
  let prospect = $state.raw<Prospect>();
  let contents = $state.raw<Contents>();
  let refusal = $state.raw<ReturnType<typeof failureOf>>();

  async function look() {
    prospect = purpose === 'restore' ? await safekeeping.preview(source) : undefined;
    contents = prospect ?? (await safekeeping.look(source));
  }

  function mergeInstead() {
    purpose = 'merge';
    attempt(look);
  }

  look().catch((cause: unknown) => (refusal = failureOf(cause)));

  async function restore() {
    const restored = await safekeeping.restore(source);
    await settle(
      `Restored ${count(restored.learners, 'learner')} and ${count(restored.trials, 'trial')}.`,
      restored,
      { screen: 'dashboard' },
    );
  }

  async function merge() {
    const { added, new_learners, decisions, conflicts, notices } = await safekeeping.merge(source);
    const disputes = conflicts.map(
      (c) =>
        `${c.learner}, ${c.about}: decided on both laptops. Now: ${c.stands}. The other said: ${c.gives_way}.`,
    );
    const news = [
      new_learners > 0 && count(new_learners, 'new learner'),
      added > 0 && count(added, 'trial'),
      new_learners + added === 0 && decisions > 0 && 'notes, decisions or behaviour data, and no trials',
      source.theirPrograms && 'the file’s templates',
    ].filter((part) => part !== false);
    await settle(news.length > 0 ? `Added ${news.join(' and ')}.` : 'The file had nothing new.', {
      notices: [...disputes, ...notices],
    });
  }

  const { title, action, doing, submit, consequence } = $derived(
    {
      restore: {
        title: 'Restore this backup?',
        action: 'Restore',
        doing: 'Restoring',
        submit: restore,
        consequence:
          'These take the place of your present records, which are kept so that you can go back to them.',
      },
      merge: {
        title: 'Merge this file?',
        action: 'Merge',
        doing: 'Merging',
        submit: merge,
        consequence:
          'Whatever your records lack is added, and nothing is counted twice. A backup is made first.',
      },
    }[purpose],
  );
</script>

{#if contents}
  <TaskDialog
    {title}
    {action}
    {doing}
    {submit}
    eager={asked === 'merge'}
    ready={!prospect?.needsReplace || source.replace}
    onclose={props.onclose}
  >
    <p>
      Made on {contents.made} by <bdi>{contents.instructor}</bdi>: {count(
        contents.learners.length,
        'learner',
      )} and
      {count(contents.trials, 'trial')}{contents.courses.length > 0
        ? `, with ${some(contents.courses)}`
        : ''}.
    </p>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
    <div class="card small" tabindex="0" role="group" aria-label="Learners in the file">
      <table>
        <thead><tr><th>Learner</th><th>Trials</th><th>Last seen</th></tr></thead>
        <tbody>
          {#each contents.learners as { id, name, trials, lastDay } (id)}
            <tr>
              <td><bdi>{name}</bdi></td><td>{figure(trials)}</td><td>
                {lastDay ? dayName(lastDay) : '–'}
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
    <p class="soft">{consequence}</p>
    {#if prospect && prospect.displaced.length > 0}
      <Notice tone="warn">
        Not in this file, and so would go: <bdi>{some(prospect.displaced, Infinity)}</bdi>.
        {#snippet action()}<Button size="small" onclick={mergeInstead}>Merge instead</Button>{/snippet}
      </Notice>
    {/if}
    {#if prospect?.needsReplace}
      <Choice label="Keep only the learner in this file">
        <input type="checkbox" bind:checked={source.replace} />
      </Choice>
    {/if}
    {#if prospect?.locked || source.ownSecret}
      <Field
        label="The passphrase of your newer backups"
        hint="They know who has been erased. Without it, an erased learner may come back."
      >
        <input
          type="password"
          bind:value={source.ownSecret}
          onchange={() => attempt(look)}
          autocomplete="off"
        />
      </Field>
    {/if}
    {#if purpose === 'restore' && source.secret && !status.current?.protection.protected}
      <Notice>From then on, your records open with this file’s passphrase.</Notice>
    {/if}
    {#if purpose === 'merge' && contents.differing.length > 0}
      <Choice
        label="Use the file’s version of {some(contents.differing)}"
        hint="It differs from yours, which stays in use unless you tick this."
      >
        <input type="checkbox" bind:checked={source.theirPrograms} />
      </Choice>
    {/if}
    {#if contents.erased.length > 0}
      <Choice
        label="Bring back {some(contents.erased)}"
        hint="Erased on this computer, and left out unless you tick this."
      >
        <input type="checkbox" bind:checked={source.revive} />
      </Choice>
    {/if}
  </TaskDialog>
{:else if refusal?.code === Code.Protected}
  <Dialog
    title="This file is encrypted"
    action="Open it"
    ready={!!source.secret}
    submit={() => look().finally(() => props.onsecret?.(source.secret))}
    onclose={() => contents ?? props.onclose()}
  >
    <Field label="Its passphrase or recovery code">
      <input type="password" bind:value={source.secret} autocomplete="off" />
    </Field>
  </Dialog>
{:else if refusal}
  <Dialog title="This file cannot be used" dismiss="Close" onclose={props.onclose}>
    <Notice tone="bad">{refusal.message}</Notice>
  </Dialog>
{/if}

<style>
  .card {
    flex: none;
    max-height: 13rem;
    overflow-y: auto;
  }
</style>
