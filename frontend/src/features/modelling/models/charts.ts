import { areaY, barY, dot, line, plot, rect, ruleY, text, type PlotOptions } from '@observablehq/plot';
import type { Point, Study } from '../../../api/go/deferral';
import type { Simulation } from '../../../api/go/models';

interface Size {
  width: number;
  height: number;
}

const solid = { stroke: 'var(--accent)', strokeWidth: 2 };
const dashed = { stroke: 'var(--ink-soft)', strokeDasharray: '4 4' };
const axis = { labelArrow: false, tickSize: 0, ticks: 5 } as const;
const shares = { ...axis, tickFormat: '%' } as const;

const chart = (size: Size, options: PlotOptions) =>
  plot({
    ...size,
    marginTop: 26,
    marginLeft: 44,
    marginBottom: 36,
    style: { fontFamily: 'inherit', fontSize: '12px', color: 'var(--ink-soft)' },
    ...options,
  });

/** Draws the estimate and the chance of solving after each answer, over the zone. */
export function trace({ moments, threshold, zoneLow, zoneHigh }: Simulation, answers: boolean[], size: Size) {
  const points = moments.map((moment, x) => ({ ...moment, x, right: answers[x - 1] }));
  const where = (right?: boolean) => points.filter((point) => point.right === right);
  const at = { x: 'x', y: 'learned' };
  const name = (y: number, label: string) =>
    text([label], { y, frameAnchor: 'right', textAnchor: 'start', dx: 8, lineWidth: 6 });
  return chart(size, {
    marginTop: 10,
    marginRight: 84,
    x: {
      ...axis,
      label: 'Answers',
      labelAnchor: 'center',
      domain: [0, Math.max(answers.length, 10)],
      ticks: 10,
      tickFormat: 'd',
      inset: 8,
    },
    y: { ...shares, label: null, domain: [0, 1], grid: true },
    marks: [
      rect([0], { y1: zoneLow, y2: zoneHigh, fill: 'var(--accent-wash)' }),
      name((zoneLow + zoneHigh) / 2, 'The zone'),
      ruleY([threshold], dashed),
      name(threshold, 'Enough to move on'),
      line(points, { x: 'x', y: 'solve', stroke: 'var(--ink)', strokeDasharray: '2 4', strokeWidth: 1.5 }),
      dot(points, { x: 'x', y: 'solve', r: 3, symbol: 'square', fill: 'var(--ink)' }),
      line(points, { ...at, ...solid }),
      dot(where(), { ...at, ...solid, r: 4, fill: 'var(--surface)' }),
      dot(where(true), { ...at, r: 5, fill: 'var(--accent)' }),
      dot(where(false), { ...at, r: 6, symbol: 'times', stroke: 'var(--bad)', strokeWidth: 2.5 }),
    ],
  });
}

/** Draws one measure of the calls that are kept, against the share deferred. */
export function coverage(curve: Point[], atRandom: Point[], measure: 'accuracy' | 'auc' | 'f1', size: Size) {
  const of = (points: Point[]) =>
    points.map((point) => ({ ...point[measure], deferred: 1 - point.coverage }));
  const at = { x: 'deferred', y: 'value' };
  return chart(size, {
    marginLeft: 56, // a narrow range is labelled as 100.0%
    x: { ...shares, label: 'Calls deferred' },
    y: { ...(measure === 'accuracy' ? shares : axis), label: 'On the calls kept', grid: true, nice: true },
    marks: [
      areaY(of(curve), {
        x: 'deferred',
        y1: 'low',
        y2: 'high',
        fill: 'var(--accent-fill)',
        fillOpacity: 0.6,
      }),
      line(of(atRandom), { ...at, ...dashed }),
      line(of(curve), { ...at, ...solid }),
    ],
  });
}

export function calibration(study: Study, size: Size) {
  const at = { x: 'predicted', y: 'observed' };
  return chart(size, {
    x: { ...shares, label: 'Chance predicted', domain: [0, 1] },
    y: { ...shares, label: 'Answers that were right', domain: [0, 1], grid: true, insetTop: 6 },
    r: { range: [2, 9] },
    marks: [
      line([0, 1], { x: (end: number) => end, y: (end: number) => end, ...dashed }),
      dot(study.calibration, { ...at, r: 'answers', fill: 'var(--accent)' }),
    ],
  });
}

/** Draws how entropy is spread among the right calls, and among the wrong ones. */
export function entropy({ entropy: { bins } }: Study, size: Size) {
  function spread(calls: 'right' | 'wrong') {
    const all = bins.reduce((sum, bin) => sum + bin[calls], 0) || 1;
    return bins.map((bin) => [(bin.from + bin.to) / 2, bin[calls] / all]);
  }
  return chart(size, {
    x: { ...axis, label: 'Entropy, from sure to unsure', domain: [0, 1] },
    y: { ...shares, label: 'Share of calls', grid: true, zero: true },
    marks: [
      line(spread('right'), solid),
      line(spread('wrong'), { ...dashed, stroke: 'var(--bad)', strokeWidth: 2 }),
    ],
  });
}

/** Draws labelled bars, and a line at the value to compare them with. */
export const bars = (all: { name: string; value: number; text: string }[], mark: number, size: Size) =>
  chart(size, {
    marginLeft: 0,
    x: { type: 'band', label: null, tickSize: 0, domain: all.map(({ name }) => name), padding: 0.35 },
    y: { axis: null },
    marks: [
      barY(all, { x: 'name', y: 'value', fill: 'var(--accent-fill)', stroke: 'var(--accent)' }),
      ruleY([0], { stroke: 'var(--line-strong)' }),
      ruleY([mark], dashed),
      text(all, {
        x: 'name',
        y: ({ value }: { value: number }) => Math.max(value, 0),
        text: 'text',
        dy: -10,
        fill: 'var(--ink)',
        stroke: 'var(--surface)',
        strokeWidth: 5,
      }),
    ],
  });
