<!-- @component A past day. It is also said in words, since an empty date field shows today's in WebKit. -->
<script lang="ts">
  import Button from '../../../ui/Button.svelte';
  import { daysAgo } from '../../../ui/day';
  import Field from '../../../ui/Field.svelte';
  import { dayName } from '../../../ui/text';

  let { day = $bindable() }: { day: string } = $props();
  let input: HTMLInputElement;

  export const focus = () => input.focus();
</script>

<div class="row tight">
  <Field label="Day: {day ? dayName(day) : 'not chosen'}">
    <input type="date" class="day" max={daysAgo(0)} bind:this={input} bind:value={day} />
  </Field>
  <Button look="quiet" aria-label="It was today" onclick={() => (day = daysAgo(0))}>Today</Button>
  <Button look="quiet" aria-label="It was yesterday" onclick={() => (day = daysAgo(1))}>Yesterday</Button>
</div>

<style>
  div {
    align-items: end;
  }
</style>
