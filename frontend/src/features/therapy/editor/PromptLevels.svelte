<script lang="ts">
  import { Plus } from '@lucide/svelte';
  import { tick } from 'svelte';
  import { Skill } from '../../../api/go/program';
  import Button from '../../../ui/Button.svelte';
  import Reorder from '../../../ui/Reorder.svelte';
  import Setting from './Setting.svelte';
  import { getSheet, labelOf, screenPrompts } from './settings';
  import { move } from './targets';

  const { onScreen }: { onScreen: boolean } = $props();
  const sheet = getSheet();
  const { settings } = $derived(sheet());
  const options = $derived(onScreen ? screenPrompts : []);
  const addable = $derived(
    onScreen
      ? screenPrompts.filter(([level]) => !settings.prompts.includes(level))
      : [['', 'Add a level'] as const],
  );

  async function add(level: string, button: HTMLElement) {
    const list = button.closest('fieldset');
    settings.prompts.push(level);
    await tick();
    const added = list?.querySelectorAll('.level').item(settings.prompts.length - 1);
    added?.querySelector<HTMLElement>(':enabled')?.focus();
  }

  // The gentler is offered first.
  const guidance = $derived(
    !onScreen && ['partial physical', 'full physical'].find((level) => !settings.prompts.includes(level)),
  );

  // It is more help than any level but a firmer one.
  const guide = (level: string) =>
    settings.prompts.splice(settings.prompts[0] === 'full physical' ? 1 : 0, 0, level);

  function rename(index: number, level: string) {
    if (settings.allowedPrompt && settings.allowedPrompt === settings.prompts[index])
      settings.allowedPrompt = level;
    settings.prompts[index] = level;
  }
</script>

<Setting key="prompts" label="Levels, from most help to least" {options} group>
  {#each settings.prompts as level, index (index)}
    <div class="row tight level">
      {#if onScreen}
        <span class="fixed grow inset">{labelOf(level, options)}</span>
      {:else}
        <input
          class="grow"
          aria-label="Prompt level {index + 1}"
          dir="auto"
          autocomplete="off"
          bind:value={() => level, (typed) => rename(index, typed)}
        />
      {/if}
      <Reorder
        name={level || `level ${index + 1}`}
        {index}
        length={settings.prompts.length}
        onmove={(to) => move(settings.prompts, index, to)}
        onremove={() => settings.prompts.splice(index, 1)}
      />
    </div>
  {/each}
  <div class="row tight wrap more">
    {#each addable as [level, label] (level)}
      <Button look="quiet" size="small" icon={Plus} onclick={(event) => add(level, event.currentTarget)}>
        {label}
      </Button>
    {/each}
    {#if guidance && settings.skill !== Skill.Speech}
      <Button look="quiet" size="small" icon={Plus} onclick={() => guide(guidance)}>
        Add {guidance}
      </Button>
    {/if}
  </div>
</Setting>

<style>
  .more:not(:has(:global(button))) {
    display: none;
  }

  .fixed {
    padding: var(--space-1) var(--space-3);
  }
</style>
