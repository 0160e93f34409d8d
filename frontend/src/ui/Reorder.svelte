<!-- @component The buttons that move an item of a list, or take it out. -->
<script lang="ts">
  import { ChevronDown, ChevronUp, X } from '@lucide/svelte';
  import { tick } from 'svelte';
  import Button from './Button.svelte';

  interface Props {
    name: string;
    index: number;
    length: number;
    onmove: (to: number) => void;
    onremove: () => void;
  }

  const { name, index, length, onmove, onremove }: Props = $props();
  let buttons: HTMLElement;

  // An element that is moved loses the focus, and at either end its button is disabled.
  async function step(by: number, { currentTarget }: { currentTarget: HTMLButtonElement }) {
    onmove(index + by);
    await tick();
    (currentTarget.disabled ? buttons.querySelector<HTMLElement>(':enabled') : currentTarget)?.focus();
  }

  const small = { look: 'quiet', size: 'small' } as const;
</script>

<div bind:this={buttons}>
  <Button
    {...small}
    icon={ChevronUp}
    aria-label="Move {name} up"
    disabled={index === 0}
    onclick={(event) => step(-1, event)}
  />
  <Button
    {...small}
    icon={ChevronDown}
    aria-label="Move {name} down"
    disabled={index === length - 1}
    onclick={(event) => step(1, event)}
  />
  <Button {...small} icon={X} aria-label="Remove {name}" onclick={onremove} />
</div>

<style>
  div {
    display: flex;
  }
</style>
