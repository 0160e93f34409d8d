<script lang="ts">
  import { behaviours, type Definition } from '../../api/behaviours';
  import { newToken } from '../../api/token';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import { dayName } from '../../ui/text';
  import { toasts } from '../../ui/toasts.svelte';
  import DayField from '../sheets/DayField.svelte';
  import { measures } from './measures';

  const { learner, definition, onclose }: { learner: string; definition: Definition; onclose: () => void } =
    $props();
  const token = newToken();
  let day = $state('');
  let minutes = $state<number>();
  let amount = $state<number>();

  async function submit() {
    const [who, { id }] = [learner, definition];
    const session = await behaviours.enter(who, id, {
      token,
      day,
      minutes: minutes ?? 0,
      amount: amount ?? 0,
    });
    toasts.show({
      text: `Saved for ${dayName(day)}.`,
      undo: () => behaviours.discard(who, session, id, true),
    });
  }
</script>

<Dialog title="Enter {definition.name} from paper" action="Save" {submit} {onclose}>
  <DayField bind:day />
  <Field label="Minutes observed"><input type="number" required bind:value={minutes} /></Field>
  <Field label={measures[definition.measure].amount}>
    <input type="number" required bind:value={amount} />
  </Field>
</Dialog>
