<script lang="ts" module>
  let chosen = $state<string>();
</script>

<script lang="ts">
  import { CircleAlert, FolderPlus } from '@lucide/svelte';
  import { courses, query, type AppStatus } from '../../api';
  import Badge from '../../ui/Badge.svelte';
  import Button from '../../ui/Button.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Page from '../../ui/Page.svelte';
  import { count } from '../../ui/text';
  import CourseDetail from './CourseDetail.svelte';
  import Findings from './Findings.svelte';
  import { addFolder } from './folders';

  const { status }: { status: AppStatus } = $props();
  const library = query(courses.library);
  const current = $derived(
    library.value?.courses.find(({ id }) => id === chosen) ?? library.value?.courses[0],
  );
</script>

<Page title="Courses" subtitle="Edit a course in any text editor. Saving it shows here at once.">
  {#snippet actions()}<Button icon={FolderPlus} onclick={addFolder}>Add a folder</Button>{/snippet}
  {#if status.unwatched}<Notice tone="warn">
      Edits will show only after a restart: {status.unwatched}
    </Notice>{/if}
  <Loaded query={library}>
    {#snippet children({ courses: all, findings })}
      <div class="columns">
        <ul role="list" class="stack tight" aria-label="Library">
          {#each all as course, i (course.id)}
            <li>
              {#if course.academy && course.academy !== all[i - 1]?.academy}<h2 class="eyebrow">
                  {course.academy}
                </h2>{/if}
              <button
                type="button"
                class={{ member: course.academy }}
                aria-current={course === current}
                onclick={() => (chosen = course.id)}
              >
                <strong dir="auto">{course.name}</strong>
                <span class="soft small">
                  {count(course.concepts, 'concept')}{course.path ? '' : ' · built in'}
                </span>
                {#if course.lastGood}<Badge tone="bad" icon={CircleAlert}>Has errors</Badge>{/if}
              </button>
            </li>
          {/each}
        </ul>
        <div class="stack detail">
          <Findings {findings} />
          {#if current}<CourseDetail id={current.id} />{/if}
        </div>
      </div>
    {/snippet}
  </Loaded>
</Page>

<style>
  .columns {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 15.5rem minmax(0, 1fr);
    gap: var(--space-3);
    min-height: 26rem;
  }

  ul[role] {
    padding-right: var(--space-3);
    overflow-y: auto;
  }

  .eyebrow {
    padding: var(--space-3) var(--space-3) var(--space-2);
  }

  button {
    width: 100%;
    padding: var(--space-2) var(--space-3);
    border: 1px solid transparent;
    border-radius: var(--radius);
    outline-offset: -2px;
  }

  .member {
    padding-left: var(--space-5);
  }

  button:hover {
    background: var(--sunken);
  }

  button[aria-current='true'] {
    border-color: var(--accent);
    background: var(--surface);
  }

  strong {
    display: block;
    font-weight: 600;
    line-height: 1.25;
  }
</style>
