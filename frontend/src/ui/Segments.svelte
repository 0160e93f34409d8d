<!-- @component One of a few, side by side. -->
<script lang="ts" generics="T extends string | number">
  interface Props {
    label: string;
    options: readonly (readonly [value: T, label: string])[];
    value: T | undefined;
    onchange?: (value: T) => void;
  }

  let { label, options, value = $bindable(), onchange }: Props = $props();
  const name = $props.id();
</script>

<div role="radiogroup" aria-label={label}>
  {#each options as [option, text] (option)}
    <label class={{ chosen: option === value }}>
      <input type="radio" {name} value={option} bind:group={value} onchange={() => onchange?.(option)} />
      {text}
    </label>
  {/each}
</div>

<style>
  div {
    display: inline-flex;
    flex: none;
    width: fit-content;
    padding: 2px;
    border-radius: var(--radius);
    background: var(--sunken);
  }

  label {
    position: relative;
    display: flex;
    align-items: center;
    min-height: calc(var(--control) - 4px);
    padding: 0 var(--space-3);
    border-radius: calc(var(--radius) - 2px);
    color: var(--ink-soft);
    font-weight: 600;
  }

  .chosen {
    background: var(--surface);
    box-shadow: 0 0 0 1px var(--line-strong);
    color: var(--ink);
  }

  label input[type='radio'] {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border: 0;
    border-radius: inherit;
    background: none;
    cursor: pointer;
  }
</style>
