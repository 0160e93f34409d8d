<!--
@component Shows a query's result once there is one, or why there is none. A later read that fails leaves the
result in place, since a form inside it may be half filled.
-->
<script lang="ts" generics="T">
  import { CircleAlert } from '@lucide/svelte';
  import type { Snippet } from 'svelte';
  import type { Query } from '../api';
  import Empty from './Empty.svelte';
  import Notice from './Notice.svelte';

  const { query, children }: { query: Query<T>; children: Snippet<[T]> } = $props();
</script>

{#if query.value !== undefined}
  {#if query.failure}<Notice tone="bad">{query.failure.message} What is shown is from before.</Notice>{/if}
  {@render children(query.value)}
{:else if query.failure}
  <Empty icon={CircleAlert} title="This cannot be shown" text={query.failure.message} />
{/if}
