<script lang="ts">
  import { people, type Card } from '../../api';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  const { card, onclose }: { card: Card; onclose: () => void } = $props();
  let locale = $derived(card.locale);

  const ways = [
    ['', 'As the course does', 'By the language that it is written in.'],
    ['en', '1,250.5', 'A decimal point, as in English, Chinese or Japanese.'],
    ['de', '1.250,5', 'A decimal comma, as in German, Spanish or Portuguese.'],
    ['fr', '1 250,5', 'A decimal comma and spaces, as in French, Polish or Russian.'],
  ] as const;
</script>

<Dialog
  title="How {card.name} writes numbers"
  action="Save"
  submit={() => people.setLocale(card.id, locale)}
  {onclose}
>
  <div class="stack tight" role="radiogroup" aria-label="Way of writing numbers">
    {#each ways as [value, label, hint] (value)}
      <Choice {label} {hint}><input type="radio" name="locale" {value} bind:group={locale} /></Choice>
    {/each}
  </div>
</Dialog>
