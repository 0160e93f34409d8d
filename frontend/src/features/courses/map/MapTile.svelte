<script lang="ts">
  import { Layers } from '@lucide/svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import { Level } from '../../../api';
  import { outOf, percentOf, standingOf } from '../../../ui/standing';
  import { count } from '../../../ui/text';
  import { nodeSize, type Point } from './layout';
  import { contentOf, masteredIn, type Tile } from './tiles';

  interface Props extends HTMLButtonAttributes {
    tile: Tile;
    place: Point;
    /** Shown for no learner. */
    bare: boolean;
    dimmed: boolean;
  }

  const { tile, place, bare, dimmed, ...rest }: Props = $props();

  const review = $derived('concept' in tile ? tile.concept.review : undefined);

  const face = $derived.by(() => {
    if ('section' in tile) {
      const [mastered, all] = [masteredIn(tile.concepts), tile.concepts.length];
      const look = !bare && tile.concepts.some(({ frontier }) => frontier) ? 'frontier' : 'started';
      const due = tile.concepts.filter(({ review }) => review?.isDue).length;
      const says = bare
        ? count(all, 'concept')
        : `${mastered} of ${all}${due ? `, ${due} due` : ' mastered'}`;
      return { look: `${look} folded`, icon: Layers, fill: (100 * mastered) / all, says };
    }
    const { concept } = tile;
    if (bare) return { look: 'started', fill: 0, says: contentOf(concept) };
    const { look, icon, label } = standingOf(concept);
    const counted = concept.recent.total > 0 && [Level.Learning, Level.Stuck].includes(concept.level);
    return {
      look,
      icon,
      fill: counted ? percentOf(concept.recent) : (concept.review?.recall ?? 0),
      says: counted ? `${label}: ${outOf(concept.recent)}` : label,
    };
  });
</script>

<button
  type="button"
  {...rest}
  class={[face.look, { dimmed }]}
  title={review ? `${tile.name}: review ${review.due}` : tile.name}
  style:left="{place.x}px"
  style:top="{place.y}px"
  style:width="{nodeSize.width}px"
  style:height="{nodeSize.height}px"
  style:--fill="{face.fill}%"
>
  <span class="name" dir="auto">{tile.name}</span>
  <span class="says row">
    {#if face.icon}<face.icon size={13} aria-hidden="true" />{/if}{face.says}
  </span>
</button>

<style>
  button {
    position: absolute;
    display: flex;
    flex-direction: column;
    align-items: stretch;
    justify-content: center;
    gap: 3px;
    padding: 0 9px;
    border: 1px solid var(--line-strong);
    border-radius: 10px;
    background: linear-gradient(90deg, var(--accent-fill) var(--fill), var(--surface) var(--fill));
  }

  button:hover {
    box-shadow: 0 0 0 2px var(--accent);
  }

  .name {
    display: -webkit-box;
    overflow: hidden;
    font-size: 15px;
    font-weight: 650;
    line-height: 16px;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  .says {
    gap: 4px;
    font-size: 12px;
    line-height: 16px;
    white-space: nowrap;
  }

  .later {
    border-color: var(--line);
    background: var(--page);
    color: var(--ink-soft);
  }

  .frontier {
    border: 2px solid var(--accent);
    box-shadow: 0 0 0 4px var(--accent-wash);
  }

  .mastered {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }

  .fading {
    border: 2px solid var(--warn);
    background: linear-gradient(90deg, var(--accent-fill) calc(2 * var(--fill) - 130%), var(--warn-wash));
  }

  .provisional {
    border: 2px dashed var(--accent);
    background: var(--accent-fill);
  }

  .stuck {
    border: 2px solid var(--bad);
    background: var(--bad-wash);
  }

  .folded {
    box-shadow:
      4px 4px 0 -1px var(--surface),
      4px 4px 0 var(--line-strong);
  }

  .dimmed {
    opacity: 0.25;
  }
</style>
