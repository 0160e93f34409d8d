import type { Graph } from '../../../api/go/series';

/** Returns the right-hand end of a graph, so many slots wide. */
export function latest(graph: Graph, slots: number): Graph {
  const cut = Math.max(graph.slots.length - slots, 0);
  const shift = (from: number) => Math.max(from - cut, 0);
  return {
    ...graph,
    slots: graph.slots.slice(cut),
    phases: graph.phases
      .filter((_, index) => (graph.phases[index + 1]?.from ?? Infinity) > cut)
      .map((phase) => ({ ...phase, from: shift(phase.from) })),
    series: graph.series.map((series) => ({
      ...series,
      paths: series.paths
        .map(({ from, values }) => ({ from: shift(from), values: values.slice(Math.max(cut - from, 0)) }))
        .filter(({ values }) => values.length > 0),
    })),
  };
}
