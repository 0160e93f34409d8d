<script lang="ts">
  const props: { course?: string; program?: string } = $props();
</script>

<span hidden>{Object.keys(props).length}</span>
