<!-- @component The scrolling region that holds the learner's task, and takes the keyboard when it appears. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();

  function takeFocus(stage: HTMLElement) {
    if (!stage.contains(document.activeElement)) stage.focus();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div class="stage" tabindex="0" role="region" aria-label="Task" {@attach takeFocus}>
  {@render children()}
</div>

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
</style>
