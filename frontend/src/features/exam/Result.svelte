<script lang="ts">
  const props: { learner: string; exam: string } = $props();
</script>

<span hidden>{props.exam}</span>
