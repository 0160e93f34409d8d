<!-- @component A line to paste into a course file. -->
<script lang="ts">
  import { Copy } from '@lucide/svelte';
  import { copyText } from '../../../api';
  import Button from '../../../ui/Button.svelte';
  import { attempt } from '../../../ui/toasts.svelte';

  const { text }: { text: string } = $props();
  let copied = $state('');
  const copy = () => attempt(() => copyText(text).then(() => (copied = text)));
</script>

<span class="snippet">
  <code>{text}</code>
  <Button look="quiet" size="small" icon={Copy} onclick={copy}>
    {copied === text ? 'Copied' : 'Copy the line'}
  </Button>
</span>

<style>
  .snippet {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
  }

  code {
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: inset 0 0 0 1px var(--line);
    color: var(--ink);
    user-select: all;
  }
</style>
