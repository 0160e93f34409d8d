<script lang="ts">
  import { route } from '../shell/route.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import type { KeyGroups } from '../ui/hotkeys';
  import { commandKey, holdKey } from '../ui/keyboard';
  import { entries, type ScreenFile } from './screens';

  const { files, onclose }: { files: Map<string, ScreenFile>; onclose: () => void } = $props();

  const everywhere: KeyGroups = {
    'Getting around': [
      ...entries.map(({ shortcut, title }) => [shortcut.toUpperCase(), title]),
      ['/', 'Search'],
      ['N', 'Add a learner'],
      ['U', 'Undo what was just done'],
      ['Esc', 'Back'],
      [`${commandKey()} L`, 'Lock the window'],
    ],
  };
  const shelves = $derived.by(() => {
    const own = files.get(route.current.screen)?.keys ?? {};
    const all = [...files.values()].reduce((groups, { keys }) => ({ ...groups, ...keys }), everywhere);
    return [Object.entries(own), Object.entries(all).filter(([title]) => !(title in own))];
  });
</script>

<Dialog title="Keys" dismiss="Close" wide {onclose}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="groups" tabindex="0" role="group" aria-label="Keys by screen">
    {#each shelves.filter((shelf) => shelf.length > 0) as shelf, index (index)}
      <div class="shelf">
        {#each shelf as [title, keys] (title)}
          <section>
            <h3 class="eyebrow">{title}</h3>
            <dl>
              {#each keys as [key, does] (`${key} ${does}`)}
                <dt><kbd>{key}</kbd></dt>
                <dd>{does}</dd>
              {/each}
            </dl>
          </section>
        {/each}
      </div>
    {/each}
  </div>
  <p class="soft small">While typing, hold {holdKey()} with a letter, and press F1 for this list.</p>
</Dialog>

<style>
  .groups {
    padding: 0 var(--space-3);
    overflow-y: auto;
    border-radius: var(--radius);
  }

  .shelf {
    columns: 3;
    column-gap: var(--space-5);
  }

  .shelf + .shelf {
    border-top: 1px solid var(--line);
  }

  section {
    display: inline-block;
    width: 100%;
    padding-block: var(--space-3);
    vertical-align: top;
  }

  h3 {
    margin-bottom: var(--space-3);
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-2) var(--space-3);
    font-size: var(--text-sm);
  }

  kbd {
    padding: 0.1rem var(--space-2);
    border: 1px solid var(--line);
    border-radius: 0.3rem;
    background: var(--sunken);
    font: inherit;
    font-weight: 600;
    white-space: nowrap;
  }
</style>
