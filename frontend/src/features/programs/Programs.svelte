<script lang="ts">
  const props: { learner: string; course: string } = $props();
</script>

<span hidden>{Object.keys(props).length}</span>
