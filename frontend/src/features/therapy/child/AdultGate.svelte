<!-- @component Asks for a sum. It stays mounted while closed, so that closing it does not end a wait. -->
<script lang="ts">
  import { Delete, Hand } from '@lucide/svelte';
  import Button from '../../../ui/Button.svelte';
  import { namesOf } from '../../../ui/keyboard';
  import Keycap from '../../../ui/Keycap.svelte';
  import { answerLength, digitOf, newSum, waitAfter } from './gate';

  let { open = $bindable(), onpass }: { open: boolean; onpass: (withdrew: boolean) => void } = $props();
  let sum = $state.raw(newSum());
  let typed = $state('');
  let waiting = $state(0);
  let misses = 0;

  $effect(() => {
    if (waiting === 0) return;
    const timer = setTimeout(() => waiting--, 1000);
    return () => clearTimeout(timer);
  });

  function miss() {
    waiting = waitAfter(++misses);
    sum = newSum();
    typed = '';
  }

  function type(digit: string) {
    if (waiting > 0) return;
    if (typed.length < answerLength) typed += digit;
    else miss();
  }

  function submit(withdrew: boolean) {
    if (typed === sum.answer) onpass(withdrew);
    else if (typed) miss();
  }

  const erase = () => (typed = typed.slice(0, -1));

  function close() {
    typed = '';
    open = false;
  }

  export function press(event: KeyboardEvent) {
    const digit = digitOf(event);
    if (event.repeat) return;
    if (digit) type(digit);
    else if (event.key === 'Backspace') erase();
    else if (event.key === 'Enter') submit(false);
    else if (namesOf(event).includes('b')) submit(true);
    else if (event.key === 'Escape') close();
  }
</script>

{#snippet key(digit: string)}
  <Button size="large" disabled={waiting > 0} onclick={() => type(digit)}>{digit}</Button>
{/snippet}

{#if open}
  <section class="card stack" aria-label="For an adult">
    <p role="alert">
      {#if waiting > 0}
        <span class="soft">Try again in {waiting} s</span>
      {:else}
        <strong>{sum.text}</strong> = <span class="typed">{typed}&#8203;</span>
      {/if}
    </p>
    <div>
      {#each '123456789' as digit (digit)}{@render key(digit)}{/each}
      <Button look="quiet" size="large" onclick={close}>Stay</Button>
      {@render key('0')}
      <Button look="quiet" size="large" icon={Delete} aria-label="Erase" onclick={erase} />
    </div>
    <Button size="large" disabled={!typed} onclick={() => submit(false)}>Leave<Keycap key="Enter" /></Button>
    <Button size="large" icon={Hand} disabled={!typed} onclick={() => submit(true)}>
      Withdrew assent<Keycap key="B" />
    </Button>
  </section>
{/if}

<style>
  section {
    position: absolute;
    top: var(--space-3);
    left: var(--space-3);
    width: 21rem;
    max-height: calc(100vh - 2 * var(--space-3));
    gap: var(--space-2);
    padding: var(--space-4);
    overflow-y: auto;
    box-shadow: var(--shadow);
  }

  p {
    padding-bottom: var(--space-2);
    font-size: var(--text-xl);
    text-align: center;
  }

  .typed {
    display: inline-block;
    width: 4.5ch;
    box-shadow: 0 2px var(--line-strong);
    font-weight: 700;
    text-align: start;
  }

  div {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--space-2);
  }
</style>
