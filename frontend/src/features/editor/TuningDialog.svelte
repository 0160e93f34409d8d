<script lang="ts">
  const props: { learner: string; course: string; program: string; onclose: () => void } = $props();
</script>

<span hidden>{Object.keys(props).length}</span>
