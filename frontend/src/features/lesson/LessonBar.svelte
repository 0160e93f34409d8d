<script lang="ts">
  import type { Screen } from '../../api';

  const props: { learner: string; screen: Screen; onturn: (screen: Screen) => void } = $props();
</script>

<span hidden>{Object.keys(props).length}</span>
