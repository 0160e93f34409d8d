import { on } from 'svelte/events';

/** An attachment by which ↑ and ↓ move the focus among the controls that match a selector. */
export const rove = (selector: string) => (node: HTMLElement) =>
  on(node, 'keydown', (event) => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by) return;
    const controls = [...node.querySelectorAll<HTMLElement>(selector)];
    event.preventDefault();
    controls[controls.indexOf(event.target as HTMLElement) + by]?.focus();
  });
