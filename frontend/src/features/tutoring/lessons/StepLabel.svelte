<!-- @component A step in words: what it does, with which concept, and why. -->
<script lang="ts">
  import type { Step } from '../../../api/go/lessons';
  import { Activity } from '../../../api/go/record';
  import { activityOf } from './steps';

  const { step, brief = false }: { step: Step; brief?: boolean } = $props();
  const activity = $derived(activityOf(step));
</script>

<span class="step grow row">
  <span class={['icon', { teaches: step.kind === Activity.Learn }]}>
    <activity.icon size={16} aria-hidden="true" />
  </span>
  <span class="grow">
    <span class="line">
      <span class="soft">{activity.label}:</span> <strong><bdi>{step.name}</bdi></strong>
    </span>
    {#if !brief}<span class="line soft small">{step.why}</span>{/if}
  </span>
</span>

<style>
  .step {
    gap: var(--space-3);
  }

  .line {
    display: block;
    line-height: 1.3;
  }

  .icon {
    display: flex;
    padding: var(--space-2);
    border-radius: 50%;
    background: var(--sunken);
    color: var(--ink-soft);
  }

  .teaches {
    background: var(--accent-wash);
    color: var(--accent-strong);
  }
</style>
