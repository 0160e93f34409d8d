<script lang="ts">
  import { CircleCheck, Lightbulb } from '@lucide/svelte';
  import { Change, Outcome, type Feedback } from '../../../api';
  import Button from '../../../ui/Button.svelte';
  import Markdown from '../../../ui/Markdown.svelte';

  const {
    feedback,
    typed,
    onrevise,
  }: { feedback: Feedback; typed: boolean; onrevise?: (change: Change) => void } = $props();
  const right = $derived(feedback.outcome === Outcome.Correct);
  const Icon = $derived(right ? CircleCheck : Lightbulb);
  const headings = {
    [Outcome.Correct]: 'That’s right',
    [Outcome.Incorrect]: 'Not quite',
    [Outcome.NoResponse]: 'Here is how it goes',
  };
</script>

<section
  class={{ right }}
  aria-label="Feedback"
  {@attach (node) => node.scrollIntoView({ block: 'nearest' })}
>
  <Icon size={26} aria-hidden="true" />
  <div class="grow stack tight">
    <h2>
      {headings[feedback.outcome]}{#if typed && !right}. The answer is <bdi>
          <Markdown text={feedback.keyText} inline />
        </bdi>{/if}
    </h2>
    {#if feedback.advice}<div class="why advice"><Markdown text={feedback.advice} /></div>{/if}
    {#if feedback.explanation}<div class="why"><Markdown text={feedback.explanation} /></div>{/if}
    {#if feedback.reteach}
      <details class="small">
        <summary class="soft">For the instructor: how to reteach this</summary>
        <Markdown text={feedback.reteach} />
      </details>
    {/if}
    {#if feedback.note}<p class="soft small">{feedback.note}</p>{/if}
  </div>
  {#if onrevise && feedback.outcome !== Outcome.NoResponse}
    <Button
      look="quiet"
      size="large"
      title="For the instructor, to overrule the mark"
      onclick={() => onrevise(right ? Change.Wrong : Change.Right)}
    >
      Count as {right ? 'wrong' : 'right'}
    </Button>
  {/if}
</section>

<style>
  section {
    --tone: var(--warn);
    display: flex;
    align-items: start;
    gap: var(--space-3);
    padding: var(--space-4);
    border-radius: var(--radius-lg);
    background: var(--warn-wash);
    scroll-margin: var(--space-4);
  }

  .right {
    --tone: var(--accent-strong);
    background: var(--accent-wash);
  }

  section > :global(svg),
  h2 {
    color: var(--tone);
    line-height: 26px;
  }

  .why {
    font-size: 1rem;
  }

  /* The digits of an inline fraction are small, and it is taller than a line. */
  section .why :global(.prose .katex:has(.mfrac)) {
    font-size: 1.45em;
    line-height: 1.9;
  }

  .advice {
    font-weight: 600;
  }
</style>
