<script lang="ts">
  import Button from '../../../ui/Button.svelte';
  import BehaviourPad from './BehaviourPad.svelte';
  import Charts from './Charts.svelte';

  const { learner, onexport }: { learner: string; onexport: () => void } = $props();
  let observing = $state(false);
</script>

{#if observing}
  <div class="observing stack" tabindex="-1" {@attach (node) => node.focus()}>
    <div class="row">
      <p class="grow soft">Each tap is saved at once.</p>
      <Button look="primary" onclick={() => (observing = false)}>End the observation</Button>
    </div>
    <BehaviourPad {learner} alone />
  </div>
{:else}
  <Charts {learner} {onexport} onobserve={() => (observing = true)} />
{/if}

<style>
  .observing {
    width: min(100%, 30rem);
    margin-inline: auto;
  }
</style>
