<!-- @component Says, above every screen, that the records are damaged or not being backed up. -->
<script lang="ts">
  import { query, safekeeping } from '../../../api';
  import { go, route } from '../../../shell/route.svelte';
  import Button from '../../../ui/Button.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import SecondCopy from './SecondCopy.svelte';

  const shelf = query(safekeeping.shelf);
  const { damage, backup } = $derived(shelf.value?.trouble ?? { damage: '', backup: '' });
</script>

{#if damage}
  <Notice tone="bad">
    {damage}{#snippet action()}<div class="stack tight">
        {#await import('./rare') then { Remedy }}<Remedy />{/await}
      </div>{/snippet}
  </Notice>
{:else if backup}
  <Notice tone="warn">
    The last backup failed. {backup}
    {#snippet action()}
      <Button size="small" onclick={() => go({ screen: 'settings', tab: 'safety' })}>See the backups</Button>
    {/snippet}
  </Notice>
{:else if shelf.value && route.current.screen === 'dashboard'}
  <SecondCopy shelf={shelf.value} />
{/if}
