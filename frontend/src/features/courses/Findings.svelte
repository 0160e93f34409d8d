<!-- @component What is wrong in the library's files. Errors show at once; warnings wait to be asked for. -->
<script lang="ts">
  import { CircleAlert, TriangleAlert } from '@lucide/svelte';
  import { Severity, type Finding } from '../../api';
  import More from '../../ui/More.svelte';
  import { count } from '../../ui/text';

  const { findings }: { findings: Finding[] } = $props();
  const errors = $derived(findings.filter(({ severity }) => severity === Severity.Error));
  const warnings = $derived(findings.filter(({ severity }) => severity !== Severity.Error));
  const broken = $derived(errors.length > 0);
  const batch = 30;
  let limit = $state(batch);

  const nearEnd = (path: string) => path.split(/[\\/]/).slice(-2).join('/');
</script>

{#if findings.length > 0}
  <details class={{ broken }} open={broken}>
    <summary>
      <strong>
        {[broken && count(errors.length, 'error'), warnings.length > 0 && count(warnings.length, 'warning')]
          .filter(Boolean)
          .join(' and ')}
      </strong>
      in the library’s files
    </summary>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
    <div class="list small" tabindex="0" role="region" aria-label="Findings">
      <ul role="list">
        {#each [...errors, ...warnings].slice(0, limit) as { severity, file, line, message }, i (i)}
          <li>
            {#if severity === Severity.Error}
              <CircleAlert size={16} color="var(--bad)" role="img" aria-label="Error" />
            {:else}
              <TriangleAlert size={16} color="var(--warn)" role="img" aria-label="Warning" />
            {/if}
            <span class="grow">
              <strong title={file}>{nearEnd(file)}{line > 0 ? `, line ${line}` : ''}:</strong>
              {message}
            </span>
          </li>
        {/each}
      </ul>
      <More shown={limit} total={findings.length} onmore={() => (limit += batch)} />
    </div>
  </details>
{/if}

<style>
  details {
    flex: none;
    border-radius: var(--radius);
    background: var(--sunken);
  }

  .broken {
    background: var(--bad-wash);
  }

  summary {
    padding: var(--space-2) var(--space-3);
    cursor: pointer;
  }

  .list {
    max-height: 22vh;
    overflow-y: auto;
  }

  li {
    display: flex;
    gap: var(--space-2);
    padding: 0 var(--space-3) var(--space-2);
  }

  li :global(svg) {
    margin-top: 0.1rem;
  }
</style>
