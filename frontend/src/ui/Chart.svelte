<!-- @component A chart that fills its width. `from` imports its drawing code, since the plotting library is large. -->
<script lang="ts" generics="Charts">
  interface Props {
    /** What it shows, for those who cannot see it. */
    label: string;
    height: number;
    from: Promise<Charts>;
    draw: (charts: Charts, size: { width: number; height: number }) => Element;
  }

  const { label, height, from, draw }: Props = $props();
  let width = $state(0);
</script>

<div role="img" aria-label={label} style:height="{height}px" bind:clientWidth={width}>
  {#await from then charts}
    <div aria-hidden="true" {@attach (node) => node.replaceChildren(draw(charts, { width, height }))}></div>
  {/await}
</div>
