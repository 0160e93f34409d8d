<!-- @component The frame of a screen on which a sheet is typed in: saving it, clearing it and undoing both. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { sheets } from '../../../api';
  import Button from '../../../ui/Button.svelte';
  import { withControl } from '../../../ui/control';
  import Notice from '../../../ui/Notice.svelte';
  import Page from '../../../ui/Page.svelte';
  import { dayName } from '../../../ui/text';
  import { toasts } from '../../../ui/toasts.svelte';
  import { allValid } from '../../../ui/validity';
  import { Work } from '../../../ui/work.svelte';
  import type { Draft } from './draft.svelte';

  interface Props {
    learner: string;
    name: string;
    draft: Draft;
    onback: () => void;
    onsaved: () => void;
    children: Snippet;
  }

  const { learner, name, draft, onback, onsaved, children }: Props = $props();
  const words = $derived(
    draft.school
      ? { title: 'School work', noun: 'work', way: 'Score school work' }
      : { title: 'Paper sheet', noun: 'sheet', way: 'Enter a paper sheet' },
  );
  const work = new Work();

  async function save() {
    if (!draft.filled || !allValid(document)) return;
    const who = learner;
    const { sheet, original } = draft;
    await work.run(async () => {
      const session = await sheets.save(who, sheet);
      draft.clear();
      onsaved();
      toasts.show({
        text: `Saved the ${words.noun} of ${dayName(sheet.day)}.`,
        undo: () =>
          sheet.replaces && original ? sheets.save(who, original) : sheets.undo(who, session, true),
      });
    });
  }

  function clear() {
    const cleared = draft;
    const { sheet } = draft;
    draft.clear();
    toasts.show({ text: 'Cleared.', undo: () => Promise.resolve(cleared.load(sheet)) });
  }

  $effect(() => {
    const left = draft;
    const { noun, way } = words;
    return () => {
      if (!left.filled) return;
      toasts.show({
        text: `The ${noun} is not saved yet. It waits under “${way}” until Foothold closes.`,
        failed: true,
      });
    };
  });
</script>

<svelte:window onkeydown={withControl('s', save)} />

<Page title={words.title} subtitle={name} back={{ label: `Back to ${name}`, go: onback }}>
  {#snippet actions()}
    {#if draft.filled}
      <span class="soft small">Not saved</span>
      <Button look="quiet" onclick={clear}>Clear</Button>
    {/if}
    <Button look="primary" disabled={!draft.filled} onclick={save}>Save the {words.noun}</Button>
  {/snippet}

  {#if work.problem}
    <div {@attach (node) => node.scrollIntoView()}><Notice tone="bad">{work.problem}</Notice></div>
  {/if}
  {#if draft.replaces}
    <Notice>Saving puts this in place of the {words.noun} that you are correcting.</Notice>
  {/if}
  {@render children()}
</Page>
