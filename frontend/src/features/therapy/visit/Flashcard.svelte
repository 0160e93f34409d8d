<!-- @component A target's card, as large as the window and without its name. The scoring keys go on working. -->
<script lang="ts">
  import { Hand, Undo2, Volume2, X } from '@lucide/svelte';
  import { Response, type Turn } from '../../../api/go/visit';
  import Button from '../../../ui/Button.svelte';
  import { hotkeys } from '../../../ui/hotkeys';
  import Notice from '../../../ui/Notice.svelte';
  import { loadSound, playSound } from '../../../ui/sound';
  import { attempt } from '../../../ui/toasts.svelte';
  import { addressOf } from '../child/media';
  import { supportName } from '../programs/phases';
  import { marks } from './marks';
  import type { Table } from './table.svelte';

  const { turn, table }: { turn: Turn; table: Table } = $props();
  const { picture, text, sound } = $derived(turn.sample);
  const prompt = $derived(turn.support.prompt ? supportName(turn.support) : 'none');
  const responses = [Response.Independent, Response.Prompted, Response.Error, Response.Silence];
  const hide = () => table.toggleCards();
  const play = () =>
    sound && attempt(async () => playSound(await loadSound(addressOf(turn.key.course, sound))));
</script>

<!-- Before the pad's own Esc, which would end the visit. -->
<svelte:window onkeydowncapture={hotkeys({ escape: hide, ' ': play })} />

<section class="stack" aria-label="Card" tabindex="-1" {@attach (node) => node.focus()}>
  {#if table.problem}<Notice tone="bad">{table.problem}</Notice>{/if}
  <div class="face stack grow">
    {#if picture}<img src={addressOf(turn.key.course, picture)} alt={turn.name} draggable="false" />{/if}
    {#if text}<p class={{ caption: picture }} dir="auto">{text}</p>{/if}
    {#if sound}<Button size="large" icon={Volume2} aria-label="Play the sound" onclick={play} />{/if}
  </div>
  <div class="row">
    <p class="grow soft small">
      {turn.easy ? 'Not scored. Praise them for taking part.' : `Prompt: ${prompt}.`}
      {turn.safeguard}
    </p>
    {#each responses as response (response)}
      <Button aria-label={marks[response].word} onclick={() => table.score(response)}>
        {marks[response].sign}
      </Button>
    {/each}
    <Button icon={Hand} aria-label={marks[Response.Withdrew].word} onclick={table.withdraw} />
    <Button icon={Undo2} aria-label="Undo" onclick={table.undo} />
    <div class="grow end"><Button look="quiet" icon={X} onclick={hide}>Back to the pad</Button></div>
  </div>
</section>

<style>
  section {
    position: fixed;
    inset: 0;
    padding: var(--space-5) var(--space-5) var(--space-3);
    background: var(--page);
  }

  /* White in both themes, so that a picture always looks the same to the child. */
  .face {
    align-items: center;
    justify-content: center;
    min-height: 0;
    padding: var(--space-5);
    overflow: hidden;
    border-radius: var(--radius-lg);
    background: #fff;
  }

  img {
    flex: 1;
    width: 100%;
    min-height: 0;
    object-fit: contain;
  }

  .face p {
    max-width: 100%;
    color: #111;
    font-size: 20vmin;
    font-weight: 600;
    line-height: 1.1;
    text-align: center;
  }

  .face .caption {
    font-size: 10vmin;
  }

  .end {
    text-align: end;
  }
</style>
