import { select, type Selection } from 'd3-selection';
import { zoom, zoomIdentity } from 'd3-zoom';
import { untrack } from 'svelte';
import { nodeSize, type Layout, type Point } from './layout';

const margin = 24;
/** Below this, names are too small to read. */
const readable = 0.8;

/** The part of the map that is in view, moved by dragging, the wheel, pinching, or these methods. */
export class Camera {
  view = $state.raw(zoomIdentity);
  width = $state(0);
  height = $state(0);

  #size = { width: 0, height: 0 };
  #frame?: Selection<HTMLElement, unknown, null, undefined>;
  #zoom = zoom<HTMLElement, unknown>()
    .scaleExtent([0.05, 1.6])
    .clickDistance(4)
    .on('zoom', ({ transform }: { transform: typeof zoomIdentity }) => (this.view = transform));

  constructor() {
    $effect(() => this.#keepCentred());
  }

  attach = (frame: HTMLElement) => {
    this.#frame = select(frame).call(this.#zoom).on('dblclick.zoom', null);
  };

  /** Keeps what is in the middle of the frame there when the frame changes size. */
  #keepCentred() {
    const was = this.#size;
    const { width, height } = this;
    this.#size = { width, height };
    untrack(() => {
      const [x, y] = this.view.invert([was.width / 2, was.height / 2]);
      if (was.width > 0 && was.height > 0) this.#centre({ x, y }, this.view.k);
    });
  }

  zoomBy(factor: number) {
    if (this.#frame) this.#zoom.scaleBy(this.#frame, factor);
  }

  fit(layout: Layout) {
    this.#centre({ x: layout.width / 2, y: layout.height / 2 }, this.#scaleToFit(layout));
  }

  /** Shows all of the map if it can be read that way, and otherwise the part around one tile. */
  open(layout: Layout, around: Point = { x: 0, y: 0 }) {
    const scale = Math.max(this.#scaleToFit(layout), readable);
    const within = (wanted: number, size: number, frame: number) => {
      const half = (frame / 2 - margin) / scale;
      return size <= 2 * half ? size / 2 : Math.min(Math.max(wanted, half), size - half);
    };
    const { x, y } = middleOf(around);
    this.#centre({ x: within(x, layout.width, this.width), y: within(y, layout.height, this.height) }, scale);
  }

  /** Brings a tile into view at a readable size, if it is not already. */
  reveal(tile: Point) {
    if (this.view.k < readable || !this.shows(tile, 0))
      this.#centre(middleOf(tile), Math.max(this.view.k, readable));
  }

  /** Whether all of a tile is in view, or within slack pixels of it. */
  shows({ x, y }: Point, slack: number): boolean {
    const [left, top] = this.view.apply([x, y]);
    const [right, bottom] = this.view.apply([x + nodeSize.width, y + nodeSize.height]);
    return left >= -slack && top >= -slack && right <= this.width + slack && bottom <= this.height + slack;
  }

  #scaleToFit({ width, height }: Layout) {
    return Math.min(1, (this.width - 2 * margin) / width, (this.height - 2 * margin) / height);
  }

  #centre({ x, y }: Point, scale: number) {
    const view = zoomIdentity.translate(
      Math.round(this.width / 2 - x * scale),
      Math.round(this.height / 2 - y * scale),
    );
    if (this.#frame) this.#zoom.transform(this.#frame, view.scale(scale));
  }
}

const middleOf = ({ x, y }: Point) => ({ x: x + nodeSize.width / 2, y: y + nodeSize.height / 2 });
