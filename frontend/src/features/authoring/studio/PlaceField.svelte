<!-- @component Where a new course's own folder will be made. -->
<script lang="ts">
  import { studio } from '../../../api';
  import Button from '../../../ui/Button.svelte';
  import { attempt } from '../../../ui/toasts.svelte';
  import { place } from './place.svelte';

  attempt(async () => (place.folder ??= await studio.usualPlace()));
  const change = () => attempt(async () => (place.folder = (await studio.choosePlace()) || place.folder));
</script>

<div class="row">
  <p class="grow small"><span class="soft">It gets a folder of its own in</span> <bdi>{place.folder}</bdi></p>
  <Button size="small" onclick={change}>Change folder</Button>
</div>
