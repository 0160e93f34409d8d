<!-- @component Takes the code of any learner's worksheet to its marking, as soon as it is whole. -->
<script lang="ts">
  import { failureOf, paper } from '../../../api';
  import { go } from '../../../shell/route.svelte';
  import { hotkeys } from '../../../ui/hotkeys';
  import Notice from '../../../ui/Notice.svelte';

  const codeLength = 6;
  let typed = $state('');
  let problem = $state('');
  let field: HTMLElement;

  async function find() {
    try {
      go({ screen: 'marking', code: (await paper.grid(typed)).code });
    } catch (cause) {
      problem = failureOf(cause).message;
    }
  }

  function oninput() {
    problem = '';
    if (typed.replace(/[^\p{L}\p{N}]/gu, '').length === codeLength) void find();
  }
</script>

<svelte:window onkeydown={hotkeys({ '/': () => field.focus() })} />

<label class="row">
  <span class="soft small grow">Type the code at the top of any learner’s sheet</span>
  <input
    aria-label="Marking code"
    size="9"
    placeholder="Code"
    autocomplete="off"
    spellcheck="false"
    bind:this={field}
    bind:value={typed}
    {oninput}
    onkeydown={({ key }) => key === 'Enter' && find()}
  />
</label>
{#if problem}<Notice tone="bad">{problem}</Notice>{/if}

<style>
  input:not(:placeholder-shown) {
    text-transform: uppercase;
  }
</style>
