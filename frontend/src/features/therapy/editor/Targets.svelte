<script lang="ts">
  import { ImagePlus, Plus } from '@lucide/svelte';
  import { editor } from '../../../api';
  import type { Finding as FieldFinding } from '../../../api/go/programs';
  import Button from '../../../ui/Button.svelte';
  import { count } from '../../../ui/text';
  import { attempt, toasts } from '../../../ui/toasts.svelte';
  import type { Draft } from './draft.svelte';
  import { dropZone } from './files';
  import Findings from './Findings.svelte';
  import Refusals from './Refusals.svelte';
  import TargetRow from './TargetRow.svelte';
  import { move } from './targets';

  const { draft, findings }: { draft: Draft; findings: FieldFinding[] } = $props();
  const targets = $derived(draft.form.targets);
  const noun = $derived(draft.kind.noun);
  const id = $props.id();
  let entry: HTMLElement;

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    draft.addTyped();
    entry.focus();
  }

  function onpaste(event: ClipboardEvent) {
    const text = event.clipboardData?.getData('text/plain').trim() ?? '';
    if (!text.includes('\n')) return;
    event.preventDefault();
    draft.addTyped(text);
  }

  function remove(index: number) {
    const list = targets;
    const removed = list.splice(index, 1);
    toasts.show({
      text: `Removed ${removed[0]?.name || `a ${noun}`}. Its trials, if it has any, stay in the records.`,
      undo: () => Promise.resolve(list.splice(index, 0, ...removed)),
    });
    entry.focus({ preventScroll: true });
  }
</script>

<section
  class="card padded stack"
  aria-labelledby={id}
  {@attach dropZone((paths) => draft.makeTargets(paths))}
>
  <div>
    <h2 {id}>{targets.length > 0 ? count(targets.length, noun) : `No ${noun}s yet`}</h2>
    <p class="soft small">{draft.kind.advice}</p>
  </div>
  <Refusals {draft} />
  <Findings findings={findings.filter((finding) => finding.target < 0)} />
  {#if targets.length > 0}
    <ol role="list">
      {#each targets as target, index (target)}
        <TargetRow
          {draft}
          {target}
          {index}
          findings={findings.filter((finding) => finding.target === index)}
          onmove={(to) => move(targets, index, to)}
          onremove={() => remove(index)}
        />
      {/each}
    </ol>
  {/if}
  <form class="row" {onsubmit}>
    <input
      class="grow"
      aria-label="New {noun}"
      placeholder="Type a {noun}, or paste a list"
      dir="auto"
      autocomplete="off"
      bind:this={entry}
      bind:value={draft.typed}
      {onpaste}
    />
    <Button type="submit" icon={Plus}>Add {noun}</Button>
  </form>
  <div class="well row">
    <ImagePlus size={26} aria-hidden="true" />
    <p class="grow" role="status">
      <strong>
        {draft.adding > 0 ? `Adding ${count(draft.adding, 'file')}…` : 'Drop photos and sounds here'}
      </strong>
      <span class="soft small">They stay in your records, without their location, date or tags.</span>
    </p>
    <Button onclick={() => attempt(async () => draft.makeTargets(await editor.chooseMedia()))}>
      Choose files…
    </Button>
  </div>
</section>

<style>
  strong {
    display: block;
  }

  .well {
    gap: var(--space-3);
    padding: var(--space-4);
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius-lg);
  }

  section:global([data-drop='over']),
  section:global([data-drop='over']) .well {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
</style>
