<!-- @component Asks for three digits, written as words. One wrong key closes it. -->
<script lang="ts">
  import Button from '../../ui/Button.svelte';

  const { onpass, onfail }: { onpass: () => void; onfail: () => void } = $props();
  const words = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];
  const digits = [...words.keys()].map((i) => i + 1);

  // No digit twice, so that hammering one key never passes.
  const spare = [...digits];
  const code = [1, 2, 3].flatMap(() => spare.splice(Math.floor(Math.random() * spare.length), 1));
  let entered = $state(0);

  export function press(key: string) {
    if (key === 'Shift') return; // some keyboards need it for digits
    if (key !== `${code[entered]}`) onfail();
    else if (++entered === code.length) onpass();
  }
</script>

<section class="card stack" aria-label="For an adult">
  <p role="alert">To leave, press <strong>{code.map((digit) => words[digit - 1]).join(', ')}</strong></p>
  <div>
    {#each digits as digit (digit)}
      <Button
        size="large"
        aria-pressed={code.slice(0, entered).includes(digit)}
        onclick={() => press(`${digit}`)}
      >
        {digit}
      </Button>
    {/each}
  </div>
  <Button look="quiet" size="large" onclick={onfail}>Stay</Button>
</section>

<style>
  section {
    position: absolute;
    top: var(--space-3);
    left: var(--space-3);
    padding: var(--space-4);
    box-shadow: var(--shadow);
  }

  div {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--space-2);
  }
</style>
