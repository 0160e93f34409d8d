<!-- @component Every label of a course, to pick with one click, and a way to add one. -->
<script lang="ts">
  import { Plus } from '@lucide/svelte';
  import { query, misconceptions } from '../../../api';
  import type { Answer, Label } from '../../../api/go/misconceptions';
  import { Reasoning } from '../../../api/go/record';
  import Dialog from '../../../ui/Dialog.svelte';
  import Field from '../../../ui/Field.svelte';
  import Loaded from '../../../ui/Loaded.svelte';
  import Markdown from '../../../ui/Markdown.svelte';
  import { setMediaPlace } from '../../../ui/media';
  import { rove } from '../../../ui/rove';
  import { matches } from '../../../ui/text';

  const { answer, onpick, onclose }: { answer: Answer; onpick: (label: Label) => void; onclose: () => void } =
    $props();
  const labels = query(() => misconceptions.labels(answer.learner, answer.trial));
  let sought = $state('');
  const name = $derived(sought.trim());
  const found = $derived(
    labels.value?.filter((label) => matches(`${label.name} ${label.description}`, name)) ?? [],
  );
  const added = $derived({
    reasoning: Reasoning.Misconception,
    misconception: '',
    name,
    description: '',
    added: true,
  });
  setMediaPlace(() => answer);

  function pick(label: Label) {
    onpick(label);
    onclose();
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    event.stopPropagation();
    if (name && labels.value) pick(found[0] ?? added);
  }
</script>

<Dialog title="What lay behind this answer?" {onclose} wide>
  <div class="stack" {@attach rove('input, button')}>
    <Field label="Find a label, or name a new one">
      <input bind:value={sought} maxlength="100" dir="auto" {onkeydown} />
    </Field>
    <Loaded query={labels}>
      <ul role="list">
        {#each found as label (label.reasoning + label.misconception)}
          <li>
            <button type="button" onclick={() => pick(label)}>
              <strong dir="auto">{label.name}</strong>
              <span class="soft small">
                {#if label.added}Added in this practice{:else}<Markdown
                    text={label.description}
                    inline
                  />{/if}
              </span>
            </button>
          </li>
        {/each}
        {#if name}
          <li>
            <button type="button" onclick={() => pick(added)}>
              <strong class="row">
                <Plus size={16} aria-hidden="true" /> Add “{name}” as a new misconception
              </strong>
            </button>
          </li>
        {/if}
      </ul>
    </Loaded>
  </div>
</Dialog>

<style>
  ul {
    height: min(22rem, 48vh);
    overflow-y: auto;
  }

  button {
    display: grid;
    width: 100%;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    outline-offset: -2px;
  }

  button:hover {
    background: var(--accent-wash);
  }
</style>
