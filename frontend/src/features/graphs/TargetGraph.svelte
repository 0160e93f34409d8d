<script lang="ts">
  const props: { learner: string; course: string; concept: string } = $props();
</script>

<span hidden>{Object.keys(props).length}</span>
