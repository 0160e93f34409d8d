<!-- @component Under the feedback: how the learner got the answer, and what that may show. The learner can see it. -->
<script lang="ts">
  import { MessageCircle } from '@lucide/svelte';
  import { untrack } from 'svelte';
  import Button from '../../../ui/Button.svelte';
  import { hotkeys } from '../../../ui/hotkeys';
  import Talk from './Talk.svelte';

  const props: { learner: string; trial: string; correct: boolean; askWhy: boolean } = $props();
  // Held, because words may still be saved after the screen has moved on.
  const { learner, trial, askWhy } = untrack(() => ({ ...props }));
  let open = $state(askWhy);
  const begin = () => (open = true);
</script>

<svelte:window onkeydown={hotkeys({ e: !open && begin })} />

{#if open}
  <Talk
    {learner}
    {trial}
    hint={props.correct ? 'Use your own words.' : 'Say what you did at the time. Mistakes help.'}
  />
{:else}
  <div>
    <Button look="quiet" size="large" icon={MessageCircle} onclick={begin}>Say how you got it</Button>
  </div>
{/if}
