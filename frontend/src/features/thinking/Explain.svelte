<script lang="ts">
  const props: { learner: string; trial: string; correct: boolean; askWhy: boolean } = $props();
</script>

<span hidden>{Object.keys(props).length}</span>
