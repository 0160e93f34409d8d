<!-- @component One setting, with what is wrong with it and how it differs from the program's. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Settings } from '../../../api/go/program';
  import Problem from '../../../ui/Problem.svelte';
  import Findings from './Findings.svelte';
  import { getSheet, say, type Options } from './settings';

  interface Props {
    key: keyof Settings;
    label: string;
    hint?: string;
    options?: Options;
    /** It means nothing beside the other settings, and shows only if it needs attention. */
    idle?: boolean;
    /** Its controls have labels of their own. */
    group?: boolean;
    /** What is wrong with what was typed, which never reached the settings. */
    problem?: string;
    children: Snippet;
  }

  const { key, label, hint, options, idle = false, group = false, problem, children }: Props = $props();
  const sheet = getSheet();
  const { settings, usual, findings: all } = $derived(sheet());
  const findings = $derived(all.filter((finding) => finding.field === key && finding.target < 0));
  const differs = $derived(!!usual && JSON.stringify(usual[key]) !== JSON.stringify(settings[key]));

  const reset = () => Object.assign(settings, { [key]: structuredClone(usual?.[key]) });
</script>

{#if !idle || differs || findings.length > 0}
  <div class={['setting stack tight', { differs }]}>
    {#if group}
      <fieldset class="stack tight"><legend>{label}</legend>{@render children()}</fieldset>
    {:else}
      <label class="row"><span class="grow">{label}</span>{@render children()}</label>
    {/if}
    {#if hint}<p class="soft small">{hint}</p>{/if}
    {#if usual && differs}
      <p class="row small">
        <span class="grow">The program has: {say(usual[key], options)}</span>
        <button type="button" class="link" aria-label="Reset “{label}”" onclick={reset}>Reset</button>
      </p>
    {/if}
    {#if problem}<Problem text={problem} />{/if}
    <Findings {findings} />
  </div>
{/if}

<style>
  label {
    min-height: 1.75rem;
  }

  .differs {
    padding: var(--space-2);
    border-radius: var(--radius);
    background: var(--accent-wash);
  }

  .link {
    color: var(--accent-strong);
    text-decoration: underline;
  }
</style>
