<script lang="ts" module>
  import type { InputProps, Rules } from '../rules';

  export const rules: Rules<number[]> = {
    empty: [],
    isComplete: (picks) => picks.length === 1,
    toResponse: (picks) => ({ picks }),
    keys: [['1–9', 'Choose an option']],
  };
</script>

<script lang="ts">
  import { hotkeys, numberKeys } from '../../../../ui/hotkeys';
  import Markdown from '../../../../ui/Markdown.svelte';
  import Option from '../Option.svelte';

  let { question, feedback, value: picks = $bindable() }: InputProps<number[]> = $props();
  const shortText = 32;
  const choose = (option: number) => (picks = [option]);
  const tags = $derived(question.labels);
  const keys = $derived({
    ...Object.fromEntries(tags.slice(0, 6).map((tag, option) => [tag.toLowerCase(), () => choose(option)])),
    ...numberKeys(tags.length, choose),
  });

  function verdict(option: number) {
    if (feedback?.keyPicks.includes(option)) return 'right';
    return feedback?.wrongParts.length && picks.includes(option) ? 'wrong' : undefined;
  }
</script>

<svelte:window onkeydown={hotkeys(feedback ? {} : keys)} />

<div
  role="radiogroup"
  aria-labelledby="question"
  class={{ paired: question.options.every((text) => text.length < shortText) }}
>
  {#each question.options as text, option (option)}
    {const chosen = $derived(picks.includes(option))}
    <Option
      role="radio"
      aria-checked={chosen}
      tag={tags[option] ?? ''}
      {chosen}
      closed={!!feedback}
      verdict={verdict(option)}
      choose={() => choose(option)}
    >
      <Markdown {text} inline />
    </Option>
  {/each}
</div>

<style>
  div {
    display: grid;
    gap: var(--space-2);
  }

  .paired {
    grid-template-columns: 1fr 1fr;
  }
</style>
