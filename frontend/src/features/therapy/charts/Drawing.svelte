<!-- @component A graph in two colours. It uses no style sheet, so that it can be saved as it is. -->
<script lang="ts">
  import type { Graph, Series } from '../../../api/go/series';
  import { layOut, lineHeight, span } from './layout';

  interface Props {
    graph: Graph;
    series: Series[];
    width: number;
    /** Black on white and under its title, whatever the theme. */
    forPaper?: boolean;
  }

  const { graph, series, width, forPaper = false }: Props = $props();
  const [ink, paper] = $derived(forPaper ? ['#000', '#fff'] : ['currentColor', 'var(--surface)']);
  const at = $derived(layOut(graph, series, width, forPaper ? 60 : 0));
</script>

<svg
  xmlns="http://www.w3.org/2000/svg"
  {width}
  height={at.height}
  viewBox="0 0 {width} {at.height}"
  role="img"
  aria-label="Graph of {graph.title}. The table has the same figures."
  font-family={forPaper ? 'sans-serif' : undefined}
  font-size="12"
  fill={ink}
>
  {#if forPaper}
    <rect {width} height={at.height} fill={paper} />
    <text x={at.left} y="26" font-size="18" font-weight="bold">{graph.title}</text>
    <text x={at.left} y="45">{graph.subtitle}</text>
  {/if}

  <path d="M{at.left} {at.top - 6}V{at.bottom}H{at.right}" fill="none" stroke={ink} />
  {#each graph.ticks as tick (tick)}
    <path d="M{at.left} {at.y(tick)}h-4" stroke={ink} />
    <text x={at.left - 7} y={at.y(tick) + 4} text-anchor="end">{tick}</text>
  {/each}
  <text transform="translate(13 {(at.top + at.bottom) / 2}) rotate(-90)" text-anchor="middle">
    {graph.axis}
  </text>
  {#each at.days as day (day.x)}
    <path d="M{day.x} {at.bottom}v4" stroke={ink} />
    <text x={day.x} y={at.bottom + 17} text-anchor="middle">{day.label}</text>
  {/each}
  <text x={(at.left + at.right) / 2} y={at.bottom + 36} text-anchor="middle">{span(graph)}</text>

  {#if graph.criterion}
    {const level = $derived(at.y(graph.criterion.value))}
    <path d="M{at.left} {level}H{at.right}" stroke={ink} stroke-width="0.8" stroke-dasharray="9 4" />
    <text x={at.left + 6} y={level + 14} font-size="11">{graph.criterion.label}</text>
  {/if}
  {#each at.phases as phase, index (index)}
    {const baseline = $derived(at.top - 14 - phase.row * lineHeight)}
    {#if phase.line}<path data-phase d="M{phase.line} {baseline + 3}V{at.bottom}" stroke={ink} />{/if}
    <text x={phase.start} y={baseline} font-weight="bold">{phase.label}</text>
  {/each}

  {#each at.drawn.toReversed() as { role, look, path, markers } (role)}
    <g data-series={role} stroke={ink} stroke-width={at.radius < 3 ? 0.7 : 1.3} stroke-linejoin="round">
      {#if look.dashes}<path d={path} fill="none" stroke-dasharray={look.dashes} />{/if}
      <path d={markers} fill={look.filled ? ink : paper} />
    </g>
  {/each}

  {#each at.legend as { name, look, x, y } (name)}
    <g stroke={ink} stroke-width="1.3">
      {#if look.dashes}<path d="M{x} {y - 4}h26" stroke-dasharray={look.dashes} />{/if}
      <path d="M{x + 13} {y - 4}{look.shape(4)}" fill={look.filled ? ink : paper} />
    </g>
    <text x={x + 31} {y}>{name}</text>
  {/each}
</svg>
