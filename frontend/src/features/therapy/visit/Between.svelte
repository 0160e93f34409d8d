<!-- @component What the pad offers when no trial is in hand. -->
<script lang="ts">
  import { ArrowRight, CircleCheck, Hand, MonitorPlay } from '@lucide/svelte';
  import Button from '../../../ui/Button.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import { holdKey } from '../../../ui/keyboard';
  import { count } from '../../../ui/text';
  import type { Table } from './table.svelte';

  interface Props {
    table: Table;
    onhandover: () => void;
    onreview: () => void;
    onend: () => void;
  }

  const { table, onhandover, onreview, onend }: Props = $props();
  const { pad, waiting, proposals } = $derived(table);
  const focus = (node: HTMLElement) => node.focus();
</script>

<div class="card stack grow">
  {#if pad?.onBreak}
    <Empty
      icon={Hand}
      title="On a break"
      text="This is no error. Ask nothing, and put the materials aside. Go on only when they show that they are willing."
    >
      <Button look="primary" onclick={table.endBreak} {@attach focus}>They are ready</Button>
      <Button onclick={onend}>End the visit</Button>
    </Empty>
  {:else if waiting}
    <Empty
      icon={MonitorPlay}
      title="Next, on screen: {waiting.name}"
      text="It stays locked until an adult takes it back. If the child withdraws, press {holdKey()} and B."
    >
      <Button look="primary" onclick={onhandover} {@attach focus}>Hand over the screen</Button>
    </Empty>
  {:else if proposals.length > 0}
    <Empty
      icon={ArrowRight}
      title="{count(proposals.length, 'phase change')} proposed"
      text="Once you accept, any trials that follow come next."
    >
      <Button look="primary" onclick={onreview} {@attach focus}>See the changes</Button>
      <Button onclick={onend}>End the visit</Button>
    </Empty>
  {:else}
    <Empty
      icon={CircleCheck}
      title="That is today’s work done"
      text="Finish with something that they enjoy. For more trials, choose a target on the sheet."
    >
      <Button look="primary" onclick={onend} {@attach focus}>End the visit</Button>
    </Empty>
  {/if}
</div>
