<script lang="ts">
  const props: { learner: string; session: string; onclose: () => void } = $props();
</script>

<span hidden>{Object.keys(props).length}</span>
