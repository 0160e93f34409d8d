<!-- @component One stimulus. It is white in both themes, so that a picture always looks the same to the child. -->
<script lang="ts">
  import { Check, Pointer, Volume2 } from '@lucide/svelte';
  import type { Stimulus } from '../../../api/go/course';
  import type { Loaded } from './media';

  interface Props {
    stimulus: Stimulus;
    media: Loaded;
    label: string;
    /** A prompt's name, or a stage's. */
    look: string;
    /** Shows a smiling face in place of the stimulus. */
    face?: boolean;
    ontouch?: () => unknown;
  }

  const { stimulus, media, label, look, face = false, ontouch }: Props = $props();
  const picture = $derived(media.pictures.get(stimulus.picture));
  const longestWord = $derived(Math.max(...stimulus.text.split(' ').map((word) => word.length), 2));

  // A copy of the pixels that were tried beforehand, so that nothing has to load now.
  function paint(canvas: HTMLCanvasElement) {
    if (!picture) return;
    const [width, height] = [picture.naturalWidth || 1, picture.naturalHeight || 1];
    const scale = (canvas.clientWidth * devicePixelRatio) / Math.max(width, height);
    canvas.width = width * scale;
    canvas.height = height * scale;
    canvas.getContext('2d')?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  }
</script>

<!-- A small child's finger slides before it lifts, so the touch itself counts, not a click. -->
<button type="button" class={look} aria-label={label} data-picture={stimulus.picture} onpointerdown={ontouch}>
  {#if picture}<canvas class={{ captioned: stimulus.text }} {@attach paint}></canvas>{/if}
  {#if face}
    <svg viewBox="0 0 24 24" width="78%" role="img" aria-label="A smiling face">
      <g fill="#ffc933" stroke="#5c3d00" stroke-width="1.3" stroke-linecap="round">
        <circle cx="12" cy="12" r="11" />
        <path d="M8.5 8v2M15.5 8v2M7 14a5.6 5.6 0 0 0 10 0" />
      </g>
    </svg>
  {:else if stimulus.text}
    <span class={{ caption: picture }} dir="auto" style:--letters={longestWord}>{stimulus.text}</span>
  {:else if !picture}
    <Volume2 size="50%" color="#0f766e" aria-hidden="true" />
  {/if}
  {#if look === 'point'}<span class="hand">
      <Pointer size="100%" role="img" aria-label="This one" />
    </span>{/if}
  {#if look === 'praise'}<span class="tick">
      <Check size="70%" strokeWidth={3} role="img" aria-label="Right" />
    </span>{/if}
</button>

<style>
  button {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    width: var(--card);
    height: var(--card);
    border: 2px solid var(--line-strong);
    border-radius: 12%;
    outline: none;
    background: #fff;
    color: #111;
    text-align: center;
  }

  canvas {
    width: 78%;
    height: 78%;
    object-fit: contain;
  }

  .captioned {
    height: 62%;
  }

  span {
    max-width: 94%;
    font-size: calc(var(--card) * min(0.55, 1.35 / var(--letters)));
    font-weight: 600;
    line-height: 1.05;
  }

  .caption {
    font-size: calc(var(--card) * min(0.16, 1.35 / var(--letters)));
  }

  .inviting {
    box-shadow: 0 0 0 0.6rem var(--accent-fill);
  }

  .dim {
    opacity: 0.18;
  }

  .highlight,
  .showing {
    border-color: #111;
    box-shadow:
      0 0 0 0.8rem #ffc933,
      0 0 0 0.95rem #111;
  }

  .praise {
    box-shadow: 0 0 0 0.8rem var(--accent);
  }

  .reward {
    --card: 62vh;
  }

  .hand {
    position: absolute;
    bottom: -14%;
    width: 34%;
    height: 34%;
    animation: tap 0.7s ease-in-out infinite alternate;
  }

  .hand :global(svg) {
    fill: #ffc933;
    stroke-width: 1.2;
  }

  .tick {
    position: absolute;
    top: -12%;
    right: -12%;
    display: grid;
    place-items: center;
    width: 30%;
    height: 30%;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
  }

  @keyframes tap {
    to {
      transform: translateY(-14%);
    }
  }
</style>
