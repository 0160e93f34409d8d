<script lang="ts">
  import { people, type Card } from '../../../api';
  import Choice from '../../../ui/Choice.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { editable } from '../../../ui/editable.svelte';
  import { notations } from '../../records/people/notations';

  const { card, onclose }: { card: Card; onclose: () => void } = $props();
  const locale = editable(() => card.locale);
</script>

<Dialog
  title="How {card.name} writes numbers"
  action="Save"
  submit={() => people.setLocale(card.id, locale.value)}
  {onclose}
>
  <div class="stack tight" role="radiogroup" aria-label="Way of writing numbers">
    {#each notations as [value, label, hint] (value)}
      <Choice {label} {hint}><input type="radio" name="locale" {value} bind:group={locale.value} /></Choice>
    {/each}
  </div>
</Dialog>
