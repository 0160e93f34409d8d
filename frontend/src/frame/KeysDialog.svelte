<script lang="ts">
  import { keys as thinking } from '../features/modelling/misconceptions/keys';
  import { keys as models } from '../features/modelling/models/keys';
  import { keys as learner } from '../features/pages/learner/keys';
  import { keys as sheet } from '../features/therapy/datasheets/keys';
  import { keys as editor } from '../features/therapy/editor/keys';
  import { keys as visit } from '../features/therapy/visit/keys';
  import { keys as review } from '../features/tutoring/calls/keys';
  import { keys as exam } from '../features/tutoring/exams/keys';
  import { keys as paper } from '../features/tutoring/homework/keys';
  import { keys as lesson } from '../features/tutoring/lessons/keys';
  import { keys as placement } from '../features/tutoring/placement/keys';
  import { keys as practice } from '../features/tutoring/practice/keys';
  import { keys as school } from '../features/tutoring/school/keys';
  import { route, type Route } from '../shell/route.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import type { KeyGroups } from '../ui/hotkeys';
  import { commandKey, holdKey } from '../ui/keyboard';

  const { onclose }: { onclose: () => void } = $props();

  const preview: KeyGroups = {
    'In a problem’s preview': [
      ['R', 'New values'],
      ['J K', 'Next and previous problem'],
      ['E', 'Open it in your editor'],
    ],
  };
  const groups: KeyGroups = {
    'Getting around': [
      ['T', 'Today'],
      ['V', 'Review'],
      ['C', 'Courses'],
      ['M', 'Models'],
      [',', 'Settings'],
      ['/', 'Search'],
      ['N', 'Add a learner'],
      ['U', 'Undo what was just done'],
      ['Esc', 'Back'],
      [`${commandKey()} L`, 'Lock the window'],
    ],
    ...learner,
    ...practice,
    ...thinking,
    ...lesson,
    ...placement,
    ...exam,
    ...school,
    ...paper,
    ...review,
    ...models,
    ...visit,
    ...sheet,
    ...editor,
    ...preview,
  };

  const byScreen: Partial<Record<Route['screen'], KeyGroups>> = {
    learner,
    concept: learner,
    practice: { ...practice, ...thinking },
    summary: lesson,
    placement,
    exam,
    examined: exam,
    school,
    marking: paper,
    review: { ...review, ...thinking },
    models,
    courses: preview,
    visit,
    sheet,
    editor,
  };
  const own = byScreen[route.current.screen] ?? {};
  const shelves = [Object.entries(own), Object.entries(groups).filter(([title]) => !(title in own))];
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
              {#each keys as [key, does] (key)}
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
