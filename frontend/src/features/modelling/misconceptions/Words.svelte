<script lang="ts">
  import type { Answer } from '../../../api/go/misconceptions';

  const { answer }: { answer: Answer } = $props();
</script>

<blockquote dir="auto">{answer.explanation}</blockquote>

<style>
  blockquote {
    padding-inline-start: var(--space-3);
    border-inline-start: 3px solid var(--accent-fill);
    font-size: 1.05rem;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
