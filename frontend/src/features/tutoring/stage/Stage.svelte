<!-- @component The scrolling region that holds the learner's task, and takes the keyboard when it appears. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Notice from '../../../ui/Notice.svelte';

  interface Props {
    /** A question starts near the top, so that feedback appearing below moves nothing. */
    holds: 'question' | 'lesson' | 'message';
    /** Why the last thing asked for did not happen. */
    problem: string;
    children: Snippet;
  }

  const { holds, problem, children }: Props = $props();

  function takeFocus(stage: HTMLElement) {
    if (!stage.contains(document.activeElement)) stage.focus();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div class="stage" tabindex="0" role="region" aria-label="Task" {@attach takeFocus}>
  <div class={['column stack loose', holds]}>{@render children()}</div>
</div>
{#if problem}<div class="column problem"><Notice tone="bad">{problem}</Notice></div>{/if}

<style>
  .stage {
    position: relative;
    display: flex;
    flex: 1;
    min-height: 0;
    overflow-y: auto;
    outline: none;
    font-size: var(--text-lg);
  }

  .column {
    width: min(52rem, 100%);
    margin: auto;
    padding: var(--space-4) var(--space-5);
  }

  .question,
  .lesson {
    margin-top: clamp(0rem, 20vh - 8rem, 8rem);
  }

  .lesson {
    width: min(74rem, 100%);
  }

  .problem {
    padding-block: 0 var(--space-3);
  }
</style>
