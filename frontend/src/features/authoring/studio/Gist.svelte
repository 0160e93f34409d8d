<!-- @component As much of a question as fits on one line. -->
<script lang="ts">
  import Markdown from '../../../ui/Markdown.svelte';
  import { setMediaPlace } from '../../../ui/media';

  const { text }: { text: string } = $props();
  setMediaPlace(() => ({ course: '', dir: '' })); // it has no pictures
</script>

<span class="clip small"><Markdown {text} inline /></span>

<style>
  span {
    display: block;
    contain: inline-size paint;
  }
</style>
