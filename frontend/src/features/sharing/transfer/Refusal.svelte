<!-- @component Why a file cannot be imported, with a way to try again once it is mended. -->
<script lang="ts">
  import { RotateCw } from '@lucide/svelte';
  import type { Snippet } from 'svelte';
  import Button from '../../../ui/Button.svelte';
  import Notice from '../../../ui/Notice.svelte';

  const { message, again, children }: { message: string; again: () => void; children: Snippet } = $props();
</script>

<Notice tone="bad">{message}</Notice>
<div class="row">
  <p class="grow soft small">Nothing was imported. {@render children()}</p>
  <Button icon={RotateCw} onclick={again}>Read it again</Button>
</div>
