// Scales a graph to a width. Go has already chosen every point, gap and line.
import type { Graph, Series } from '../../../api/go/series';
import { dayName } from '../../../ui/text';
import { looks } from './marks';

export const lineHeight = 16;
const [rightMargin, plotHeight] = [12, 210];
/** Keeps a zero off the axis, where it would be lost. */
const lift = 9;
/** Of phase labels. */
const mostRows = 6;

const ruler = document.createElement('canvas').getContext('2d');
function widthOf(text: string) {
  if (!ruler) return 0;
  ruler.font = '600 12px sans-serif';
  return ruler.measureText(text).width;
}

const shortDay = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', timeZone: 'UTC' });
const round = (value: number) => Math.round(value * 10) / 10;

export function layOut(graph: Graph, series: Series[], width: number, headroom: number) {
  const left = Math.round(30 + widthOf(String(graph.ticks.at(-1))));
  const right = width - rightMargin;
  const step = (right - left) / Math.max(graph.slots.length, 8);
  const x = (slot: number) => round(left + (slot + 0.5) * step);

  const phases = stagger(graph, (slot) => x(slot - 0.5), right);
  const top = headroom + (Math.max(0, ...phases.map(({ row }) => row)) + 1) * lineHeight + 12;
  const bottom = top + plotHeight;
  const y = (value: number) =>
    round(bottom - lift - (value / (graph.ticks.at(-1) ?? 1)) * (plotHeight - lift));

  const radius = round(Math.min(4, Math.max(1.3, step / 2.2)));
  const drawn = series.map(({ role, paths }) => {
    const points = paths.map(({ from, values }) => values.map((value, i) => `${x(from + i)} ${y(value)}`));
    const marker = looks[role].shape(radius);
    return {
      role,
      look: looks[role],
      path: points.map((run) => `M${run.join('L')}`).join(''),
      markers: points.flatMap((run) => run.map((point) => `M${point}${marker}`)).join(''),
    };
  });

  const legend = wrap(series, left, right, bottom + 58);
  const height = (legend.at(-1)?.y ?? bottom + 36) + 12;
  return { left, right, top, bottom, height, y, radius, phases, drawn, legend, days: days(graph, x, step) };
}

/** Lifts a label that is longer than its phase over the lines and labels that follow. */
function stagger(graph: Graph, edge: (slot: number) => number, right: number) {
  const placed: { label: string; row: number; start: number; line: number | undefined }[] = [];
  for (const { from, label } of graph.phases.toReversed()) {
    const width = widthOf(label);
    const start = Math.max(0, Math.min(edge(from) + 6, right - width));
    const under = placed.filter((later) => later.start < start + width + 8);
    const row = Math.max(-1, ...under.map((later) => later.row)) + 1;
    placed.unshift({ label, row: row % mostRows, start, line: from > 0 ? edge(from) : undefined });
  }
  return placed;
}

function days(graph: Graph, x: (slot: number) => number, step: number) {
  const every = Math.ceil(52 / step);
  return graph.slots.flatMap(({ day }, slot) =>
    day && slot % every === 0 ? [{ x: x(slot), label: shortDay.format(new Date(day)) }] : [],
  );
}

function wrap(series: Series[], left: number, right: number, firstY: number) {
  let [x, y] = [left, firstY];
  return (series.length > 1 ? series : []).map(({ role, name }) => {
    const width = widthOf(name) + 44;
    if (x + width > right && x > left) {
      x = left;
      y += 20;
    }
    x += width;
    return { name, look: looks[role], x: x - width, y };
  });
}

export function span({ slots }: Graph) {
  const dated = slots.filter(({ day }) => day).map(({ day }) => day);
  const ends = new Set([dated[0], dated.at(-1)].map((day) => dayName(day ?? '')));
  return `Sessions, ${[...ends].join(' to ')}`;
}
