<!-- @component A sheet's rows. The arrow keys and Enter go from one to the next. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';

  interface Props {
    children: Snippet;
    /** The row that has the keyboard. */
    current?: number;
    /** Called on going past the last row. */
    onend?: () => void;
  }

  let { children, current = $bindable(0), onend }: Props = $props();
  let list: HTMLElement;

  export async function enter(index: number) {
    await tick();
    if (index === list.children.length) onend?.();
    list.children[index]?.querySelector<HTMLElement>('[data-cursor]')?.focus();
  }

  function onfocusin({ target }: FocusEvent) {
    current = [...list.children].findIndex((line) => line.contains(target as Node));
  }

  function onkeydown(event: KeyboardEvent) {
    const step = { ArrowUp: -1, ArrowDown: 1, Enter: 1 }[event.key];
    if (!step || event.ctrlKey || event.metaKey) return;
    if (!(event.target as Element).matches('input, [role=toolbar] button')) return;
    event.preventDefault();
    void enter(current + step);
  }
</script>

<div role="presentation" {onkeydown} {onfocusin}>
  <ul role="list" aria-label="Rows" bind:this={list}>{@render children()}</ul>
</div>
