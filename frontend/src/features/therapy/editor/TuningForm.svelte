<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { query, tunings } from '../../../api';
  import type { Tuning } from '../../../api/go/programs';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { toasts } from '../../../ui/toasts.svelte';
  import SettingsForm from './SettingsForm.svelte';

  interface Props {
    learner: string;
    course: string;
    program: string;
    tuning: Tuning;
    onclose: () => void;
  }

  const { learner, course, program, tuning, onclose }: Props = $props();
  let own = $state(untrack(() => structuredClone(tuning.own)));
  const review = query(() => tunings.review(learner, course, program, $state.snapshot(own)));
  const differs = $derived(JSON.stringify(own) !== JSON.stringify(tuning.usual));

  // The first control would be one that reorders the prompts.
  const takeFocus = (node: HTMLElement) => void tick().then(() => node.focus());

  async function submit() {
    const save = tunings.save.bind(null, learner, course, program);
    const { own: before, learner: name } = tuning;
    await save($state.snapshot(own));
    toasts.show({ text: `Saved ${name}’s settings.`, undo: () => save(before) });
  }
</script>

<Dialog title="{tuning.program} for {tuning.learner}" action="Save settings" wide {submit} {onclose}>
  <div class="row">
    <p class="grow soft" tabindex="-1" {@attach takeFocus}>
      What you change applies to this learner alone, from now on. The rest follows the program.
    </p>
    <Button size="small" disabled={!differs} onclick={() => (own = structuredClone(tuning.usual))}>
      Reset all
    </Button>
  </div>
  {#if tuning.setAside}
    <Notice tone="warn">
      The program has changed, so this learner’s own settings are set aside. {tuning.setAside}
    </Notice>
  {/if}
  <div class="groups">
    <SettingsForm
      bind:settings={own}
      usual={tuning.usual}
      procedure={tuning.procedure}
      criterion={review.value?.criterion}
      findings={review.value?.findings ?? []}
    />
  </div>
</Dialog>

<style>
  .groups {
    flex: none;
    columns: 2;
    column-gap: var(--space-6);
  }

  .groups > :global(section) {
    padding-bottom: var(--space-5);
    break-inside: avoid;
  }
</style>
