import { flushSync, mount, unmount } from 'svelte';
import { charts } from '../../../api';
import type { Graph, Series } from '../../../api/go/series';
import { status } from '../../../shell/status.svelte';
import { toasts } from '../../../ui/toasts.svelte';
import Drawing from './Drawing.svelte';

/** Enough for a page's width at 300 dots an inch. */
const pngScale = 2.5;

function svgOf(graph: Graph, series: Series[]): string {
  const target = document.createElement('div');
  const width = Math.min(Math.max(900, graph.slots.length * 6), 3000);
  const drawing = mount(Drawing, { target, props: { graph, series, width, forPaper: true } });
  flushSync();
  const text = new XMLSerializer().serializeToString(target.firstElementChild ?? target);
  void unmount(drawing);
  return text;
}

/** Returns the picture in base64. */
async function pngOf(svg: string): Promise<string> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = document.createElement('canvas');
  canvas.width = image.width * pngScale;
  canvas.height = image.height * pngScale;
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL('image/png').replace(/^.*,/, '');
}

export async function saveGraph(graph: Graph, series: Series[], format: 'svg' | 'png') {
  const subtitle = graph.subtitle + (status.current?.sample ? ' · simulated' : '');
  const svg = svgOf({ ...graph, subtitle }, series);
  const path = await (format === 'svg'
    ? charts.saveSvg(graph.title, svg)
    : charts.savePng(graph.title, await pngOf(svg)));
  if (path) toasts.show({ text: `Saved ${path}.` });
}
