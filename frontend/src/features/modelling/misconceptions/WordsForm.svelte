<!-- @component Takes an explanation. Words that are left in the box are saved, so that "Next" loses none. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import Button from '../../../ui/Button.svelte';

  const { before, hint, onsave }: { before: string; hint: string; onsave: (text: string) => void } = $props();
  const id = $props.id();
  let typed = $state<string>();
  const text = $derived(typed ?? before);
  let unsaved: string | undefined;
  const ready = $derived(!!text.trim() || !!before);

  function save() {
    unsaved = undefined;
    onsave(text);
  }

  function type(value: string) {
    typed = value;
    unsaved = value;
  }

  function onkeydown(event: KeyboardEvent) {
    // With nothing typed, Enter goes on to the next question as usual.
    if (event.key !== 'Enter' || event.shiftKey || !ready) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) save();
  }

  onDestroy(() => {
    if (unsaved?.trim()) onsave(unsaved);
  });
</script>

<label for={id}><strong>How did you get your answer?</strong> <span class="soft">{hint}</span></label>
<div class="row">
  <textarea
    {id}
    class="grow"
    rows="2"
    maxlength="2000"
    dir="auto"
    spellcheck="false"
    bind:value={() => text, type}
    {onkeydown}
    {@attach (node) => node.focus()}></textarea>
  <Button size="large" disabled={!ready} onclick={save}>Done</Button>
</div>

<style>
  textarea {
    min-height: var(--touch);
  }
</style>
