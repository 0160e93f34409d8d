import { line, plot, ruleY } from '@observablehq/plot';

/** Draws the share of concepts misjudged after each question. */
export const errorChart = (misjudged: number[], width: number) =>
  plot({
    width,
    height: 200,
    marginTop: 26,
    marginLeft: 44,
    marginBottom: 36,
    style: { fontFamily: 'inherit', fontSize: '12px', color: 'var(--ink-soft)' },
    x: { label: 'Questions', labelArrow: false, type: 'linear', interval: 1, ticks: 8, tickFormat: 'd' },
    y: { label: 'Concepts misjudged', labelArrow: false, ticks: 4, tickFormat: '%', grid: true },
    marks: [
      ruleY([0]),
      line(
        misjudged.map((share, index) => [index + 1, share]),
        { stroke: 'var(--accent)', strokeWidth: 2 },
      ),
    ],
  });
