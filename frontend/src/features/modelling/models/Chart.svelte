<!-- @component A chart that fills its width. The plotting library is loaded when the first is shown. -->
<script lang="ts" module>
  const loading = import('./charts');
</script>

<script lang="ts">
  interface Props {
    /** What it shows, for those who cannot see it. */
    label: string;
    height: number;
    draw: (charts: Awaited<typeof loading>, size: { width: number; height: number }) => Element;
  }

  const { label, height, draw }: Props = $props();
  let width = $state(0);
</script>

<div role="img" aria-label={label} style:height="{height}px" bind:clientWidth={width}>
  {#await loading then charts}
    <div aria-hidden="true" {@attach (node) => node.replaceChildren(draw(charts, { width, height }))}></div>
  {/await}
</div>
