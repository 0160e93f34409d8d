<script lang="ts">
  const props: { code?: string } = $props();
</script>

<span hidden>{Object.keys(props).length}</span>
