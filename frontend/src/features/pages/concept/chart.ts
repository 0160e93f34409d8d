import { dot, line, plot, ruleY, text } from '@observablehq/plot';
import { Outcome, type Line } from '../../../api/types';

/** Draws the estimate after each of the latest lines, which come newest first. */
export function estimateChart(lines: Line[], total: number, threshold: number, width: number) {
  const points = lines.map((entry, i) => ({ ...entry, number: total - i })).reverse();
  const start = { number: total - lines.length, after: points[0]?.before ?? 0 };
  const at = { x: 'number', y: 'after' };
  const counted = (outcome: Outcome) => points.filter((point) => point.counted && point.outcome === outcome);
  const end = Math.max(total, 8);
  return plot({
    width,
    height: 170,
    marginTop: 22,
    marginLeft: 48,
    marginBottom: 24,
    style: { fontFamily: 'inherit', fontSize: '12px', color: 'var(--ink-soft)' },
    x: {
      domain: [start.number, end],
      label: null,
      interval: 1,
      type: 'linear',
      tickSize: 0,
      ticks: 8,
      tickFormat: 'd',
      inset: 8,
    },
    y: { domain: [0, 1], label: null, ticks: [0, 0.5, 1], tickFormat: '%', tickSize: 0, grid: true },
    marks: [
      ruleY([threshold], { strokeDasharray: '4 4' }),
      text([threshold], {
        y: threshold,
        text: () => 'Enough to move on',
        frameAnchor: 'left',
        dx: 4,
        dy: 10,
      }),
      line([start, ...points], { ...at, stroke: 'var(--accent)', strokeWidth: 2 }),
      dot(
        points.filter((point) => !point.counted),
        { ...at, r: 4, stroke: 'var(--ink-soft)', fill: 'var(--surface)' },
      ),
      dot(counted(Outcome.Correct), { ...at, r: 5, fill: 'var(--accent)' }),
      dot(counted(Outcome.Incorrect), {
        ...at,
        r: 6,
        symbol: 'times',
        stroke: 'var(--bad)',
        strokeWidth: 2.5,
      }),
    ],
  });
}
