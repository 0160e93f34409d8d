<script lang="ts">
  import { Change, corrections, keyOf, Ruling, Status, type Concept } from '../../../api';
  import Choice from '../../../ui/Choice.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { editable } from '../../../ui/editable.svelte';
  import Field from '../../../ui/Field.svelte';
  import { toasts } from '../../../ui/toasts.svelte';

  const { learner, concept, onclose }: { learner: string; concept: Concept; onclose: () => void } = $props();

  const rulings = [
    [Ruling.Mastered, 'Mastered', 'On your word, whatever the answers. It opens what builds on it.'],
    [Ruling.NotMastered, 'Not mastered', 'It has to be shown afresh, with a new run of right answers.'],
    [Ruling.Reopened, 'Reopen', 'Teach it again, from the lesson.'],
  ] as const;
  const ruling = editable<Ruling>(() =>
    concept.status === Status.Mastered ? Ruling.Reopened : Ruling.Mastered,
  );
  let reason = $state('');

  async function submit() {
    const who = learner;
    const entry = await corrections.override(who, keyOf(concept), ruling.value, reason);
    toasts.show({ text: 'Override saved.', undo: () => corrections.amend(who, entry, Change.Undo) });
  }
</script>

<Dialog title="Override {concept.name}" action="Save override" {submit} {onclose}>
  <div class="stack tight" role="radiogroup" aria-label="Your judgement">
    {#each rulings as [value, label, hint] (value)}
      <Choice {label} {hint}><input type="radio" name="ruling" {value} bind:group={ruling.value} /></Choice>
    {/each}
  </div>
  <Field label="Reason" hint="It is kept in the record under your name.">
    <input bind:value={reason} dir="auto" autocomplete="off" />
  </Field>
</Dialog>
