<script lang="ts">
  import type { Concept } from '../api';
  import { standingOf } from './standing';

  const { concept, onclick }: { concept: Concept; onclick: () => void } = $props();
  const colours: Record<string, string> = { later: 'var(--ink-soft)', stuck: 'var(--bad)' };
  const standing = $derived(standingOf(concept));
</script>

<button type="button" class="link row" {onclick}>
  <standing.icon size={16} aria-hidden="true" color={colours[standing.look] ?? 'var(--accent)'} />
  <span dir="auto">{concept.name}</span>
  <span class="unseen">({standing.label})</span>
</button>
