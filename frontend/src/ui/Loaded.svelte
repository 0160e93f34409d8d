<!-- @component Shows a query's result once there is one, or why there is none. -->
<script lang="ts" generics="T">
  import { CircleAlert } from '@lucide/svelte';
  import type { Snippet } from 'svelte';
  import type { Query } from '../api';
  import Empty from './Empty.svelte';

  const { query, children }: { query: Query<T>; children: Snippet<[T]> } = $props();
</script>

{#if query.failure}
  <Empty icon={CircleAlert} title="This cannot be shown" text={query.failure.message} />
{:else if query.value !== undefined}
  {@render children(query.value)}
{/if}
