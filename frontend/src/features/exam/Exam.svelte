<script lang="ts">
  const props: { learner: string; simulated: boolean } = $props();
</script>

<span hidden>{Object.keys(props).length}</span>
