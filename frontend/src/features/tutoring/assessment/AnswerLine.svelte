<!-- @component One question of a placement, with what was given. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Outcome } from '../../../api';
  import type { Given } from '../../../api/go/question';
  import Badge from '../../../ui/Badge.svelte';
  import Markdown from '../../../ui/Markdown.svelte';
  import { setMediaPlace } from '../../../ui/media';
  import { outcomes } from '../../../ui/outcomes';
  import Parts from './Parts.svelte';

  interface Props {
    given: Given;
    index: number;
    /** What it meant to give no answer. */
    passed?: string;
    children?: Snippet;
  }

  const { given, index, passed = 'Not learned yet', children }: Props = $props();
  setMediaPlace(() => ({ course: given.key.course, dir: given.dir }));
  const { label, icon, tone } = $derived(outcomes[given.outcome]);
</script>

<li class="row">
  <div class="grow stack tight">
    <p class="soft small">Question {index + 1} · <bdi>{given.concept}</bdi></p>
    <Markdown text={given.question} />
    <div class="row tight wrap">
      <Badge {tone} {icon}>{given.outcome === Outcome.NoResponse ? passed : label}</Badge>
      {#if given.slip}<Badge tone="warn">Set aside as a slip</Badge>{/if}
      <Parts parts={given.picked} />
      <bdi>{given.typed}</bdi>
      {#if given.outcome !== Outcome.Correct && given.right.length > 0}
        <span class="soft small key">The answer:</span>
        <Parts parts={given.right} />
      {/if}
    </div>
  </div>
  {@render children?.()}
</li>

<style>
  li {
    padding-block: var(--space-3);
    overflow-wrap: anywhere;
  }

  .key {
    margin-left: var(--space-3);
  }

  li :global(img) {
    max-height: 7rem;
  }
</style>
