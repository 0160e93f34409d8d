<!-- @component One row of a list from which one thing is shown. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Gist from './Gist.svelte';

  interface Props {
    name: string;
    about: string;
    gist?: string;
    chosen: boolean;
    onclick: () => void;
    children?: Snippet;
  }

  const { name, about, gist, chosen, onclick, children }: Props = $props();
  const reveal = (node: HTMLElement) => node.scrollIntoView({ block: 'nearest' });
</script>

<button class="pick" type="button" aria-current={chosen} {onclick} {@attach chosen && reveal}>
  <strong dir="auto">{name}</strong>
  {#if gist}<Gist text={gist} />{/if}
  <span class="soft small">{about}</span>
  {@render children?.()}
</button>

<style>
  strong {
    display: block;
    font-weight: 600;
    line-height: 1.25;
  }
</style>
