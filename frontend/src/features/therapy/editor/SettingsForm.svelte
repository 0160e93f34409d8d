<!-- @component How a program is taught, for everyone or, given `usual`, for one learner. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { editor } from '../../../api';
  import { Procedure, Skill, Strategy, type Settings } from '../../../api/go/program';
  import type { Finding as FieldFinding } from '../../../api/go/programs';
  import { attempt } from '../../../ui/toasts.svelte';
  import Amount from './Amount.svelte';
  import Pick from './Pick.svelte';
  import PromptLevels from './PromptLevels.svelte';
  import Setting from './Setting.svelte';
  import {
    chainings,
    corrections,
    labelOf,
    screenPrompts,
    setSheet,
    skills,
    strategies,
    type KeyOf,
  } from './settings';

  interface Props {
    settings: Settings;
    usual?: Settings;
    procedure: Procedure;
    criterion: string | undefined;
    findings: FieldFinding[];
    reward?: Snippet;
  }

  let { settings = $bindable(), usual, procedure, criterion, findings, reward }: Props = $props();
  setSheet(() => ({ settings, usual, findings }));

  const onScreen = $derived(procedure === Procedure.Matching);
  const chain = $derived(procedure === Procedure.Chain);
  const growing = $derived(settings.strategy === Strategy.ProgressiveDelay);
  const allowed = $derived([
    ['', 'None'] as const,
    ...settings.prompts
      .filter(Boolean)
      .map((level) => [level, labelOf(level, onScreen ? screenPrompts : [])] as const),
  ]);

  const suit = (skill: Skill) =>
    attempt(async () => Object.assign(settings, await editor.suit($state.snapshot(settings), skill)));

  const weeksIn = (text: string) => (text.match(/\d{1,9}/g) ?? []).map(Number);
</script>

{#snippet flag(key: KeyOf<boolean>, label: string)}
  <Setting {key} {label}><input type="checkbox" bind:checked={settings[key]} /></Setting>
{/snippet}

<section class="stack">
  <h2>Prompts</h2>
  <Pick
    key="skill"
    label="Kind of skill"
    options={skills}
    idle={onScreen || usual?.skill === Skill.Selecting}
    onpick={suit}
  />
  {#if !onScreen}
    <Amount key="comparisons" label="Choices laid out" idle={settings.skill !== Skill.Selecting} />
  {/if}
  <PromptLevels {onScreen} />
  <Pick key="strategy" label="Strategy" options={strategies} />
  <Amount
    key="delay"
    label={growing ? 'Longest delay, in seconds' : 'Delay, in seconds'}
    fractions
    idle={!growing && settings.strategy !== Strategy.ConstantDelay}
  />
  <Amount key="delayStep" label="Seconds added each time" fractions idle={!growing} />
  <Pick key="correction" label="After an error" options={corrections} />
</section>

{#if onScreen}
  <section class="stack">
    <h2>The learner’s screen</h2>
    <Amount key="comparisons" label="Choices at first" />
    <Amount
      key="maxComparisons"
      label="Choices at most"
      hint="One is added when the learner is doing well."
    />
    <Amount key="wait" label="Seconds to respond" hint="0 waits for ever." fractions />
    <Amount key="tokens" label="Tokens to earn" hint="0 hides the token board." />
    {@render reward?.()}
  </section>
{/if}

<section class="stack">
  <h2>Mastery</h2>
  <p class="sentence inset" role="status">{criterion}</p>
  <Amount key="percent" label="Percentage right" idle={settings.firstTrial} />
  <Amount key="sessions" label="Sessions in a row" />
  <Amount key="days" label="Different days, at least" />
  <Amount key="minTrials" label="Fewest trials that count" idle={chain || settings.firstTrial} />
  <Pick key="allowedPrompt" label="Help allowed" options={allowed} />
  {@render flag('twoInstructors', 'With two instructors')}
  {@render flag('firstTrial', 'Only the day’s first trial counts')}
</section>

<section class="stack">
  <h2>Sessions and phases</h2>
  <Pick key="chaining" label="Teach" options={chainings} idle={!chain} />
  <Amount key="trials" label={chain ? 'Times through in a session' : 'Trials of each target in a session'} />
  <Amount key="openTargets" label="Targets open at once" idle={chain} />
  <Amount key="baselineTrials" label="Baseline trials" hint="0 goes straight to teaching." />
  <Amount key="generalisationTrials" label="Generalisation trials" hint="0 goes straight to maintenance." />
  <Setting key="maintenanceWeeks" label="Check again after weeks">
    <input
      class="weeks"
      autocomplete="off"
      value={settings.maintenanceWeeks.join(', ')}
      onchange={({ currentTarget }) => (settings.maintenanceWeeks = weeksIn(currentTarget.value))}
    />
  </Setting>
  {@render flag('autoAdvance', 'Change phase without asking')}
</section>

<style>
  .sentence {
    padding: var(--space-3);
  }

  .weeks {
    width: 8rem;
  }
</style>
