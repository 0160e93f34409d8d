<!-- @component One concept's lesson and problems, as its file has them now. -->
<script lang="ts">
  import { Flag, HandHelping, Pencil, Shapes, TriangleAlert } from '@lucide/svelte';
  import type { Snippet } from 'svelte';
  import { query, studio, type Key } from '../../../api';
  import type { Contents, Group, Span } from '../../../api/go/studio';
  import { go } from '../../../shell/route.svelte';
  import Badge from '../../../ui/Badge.svelte';
  import Button from '../../../ui/Button.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import { hotkeys } from '../../../ui/hotkeys';
  import Loaded from '../../../ui/Loaded.svelte';
  import { setMediaPlace } from '../../../ui/media';
  import More from '../../../ui/More.svelte';
  import Page from '../../../ui/Page.svelte';
  import Lessons from '../../courses/content/Lessons.svelte';
  import FindingLine from './FindingLine.svelte';
  import Pick from './Pick.svelte';
  import { edit, lesson, place } from './place.svelte';
  import ProblemPreview from './ProblemPreview.svelte';
  import Scroller from './Scroller.svelte';
  import type { Watched } from './usage.svelte';

  interface Props {
    key: Key;
    usage: Watched;
    warnings: Group[];
    alarms: Snippet;
  }

  const { key, usage, warnings, alarms }: Props = $props();
  // A concept whose id has been edited is still known by one of its problems.
  let landmark = '';
  const contents = query(async () => {
    const found = await studio.contents(key, landmark);
    landmark = found.problems[0]?.id ?? '';
    return found;
  });
  $effect(() => {
    if (contents.value) place.concept = contents.value.key.concept;
  });
  const { course, dir = '', problems = [], lessons = [] } = $derived<Partial<Contents>>(contents.value ?? {});
  setMediaPlace(() => ({ course: course?.id ?? '', dir }));

  // A problem whose id has been edited is still known by its place in the list.
  let lastIndex = 0;
  const shown = $derived.by(() => {
    if (place.part === lesson && lessons.length > 0) return undefined;
    const index = problems.findIndex(({ id }) => id === place.part);
    if (index >= 0) lastIndex = index;
    return problems[Math.min(lastIndex, problems.length - 1)];
  });
  const results = $derived(new Map(usage.value?.problems.map((result) => [result.problem, result])));

  const batch = 40;
  let limit = $state(batch);
  const listed = $derived(problems.slice(0, Math.max(limit, shown ? problems.indexOf(shown) + 1 : 0)));

  // The lines of a last good version are not those of the file.
  const findings = $derived(
    warnings
      .flatMap(({ kinds }) => kinds.flatMap((kind) => kind.findings))
      .filter(({ file }) => file === course?.path && !course.lastGood),
  );
  const within = ({ from, to }: Span) => findings.filter(({ line }) => from <= line && line < to);
  const lines = $derived(
    shown?.lines ??
      (contents.value && { ...contents.value.lines, to: problems[0]?.lines.from ?? contents.value.lines.to }),
  );
  const warned = $derived(lines ? within(lines) : []);

  function step(by: number) {
    const next = (shown ? problems.indexOf(shown) : -1) + by;
    place.part = next < 0 ? lesson : (problems[next]?.id ?? place.part);
  }
  const open = () => course?.path && edit(course.path, lines?.from);
</script>

<svelte:window onkeydown={hotkeys({ j: () => step(1), k: () => step(-1), e: open })} />

<Page
  title={contents.value?.name ?? key.concept}
  subtitle={course &&
    `${course.name} · ${course.lastGood ? 'its last good version' : 'nothing you answer here is kept'}`}
  back={{ label: 'Back to the course', go: () => (place.inConcept = false) }}
>
  {#snippet actions()}
    {#if course?.path}
      <Button icon={Pencil} aria-keyshortcuts="e" onclick={open}>
        Edit at line {lines?.from}
      </Button>
    {/if}
  {/snippet}
  {@render alarms()}
  <Loaded query={contents}>
    {#snippet children(concept)}
      <div class={['panes', { bare: lessons.length + problems.length === 0 }]}>
        <ul role="list" class="stack tight" aria-label="Lesson and problems">
          {#if lessons.length > 0}
            <li>
              <Pick name="Lesson" about="read first" chosen={!shown} onclick={() => (place.part = lesson)} />
            </li>
          {/if}
          {#each listed as { id, gist, type, template, lines: own } (id)}
            {const result = $derived(results.get(id))}
            <li>
              <Pick
                name={id}
                {gist}
                about={[type, template && 'varies', result && `${result.percent}%\u00a0right`]
                  .filter(Boolean)
                  .join(' · ')}
                chosen={id === shown?.id}
                onclick={() => (place.part = id)}
              >
                {#if result?.flag}<Badge tone="warn" icon={Flag}>To check</Badge>{/if}
                {#if within(own).length > 0}<Badge tone="warn" icon={TriangleAlert}>Warning</Badge>{/if}
              </Pick>
            </li>
          {/each}
          {#if listed.length < problems.length}
            <li>
              <More
                shown={listed.length}
                total={problems.length}
                onmore={() => (limit = listed.length + batch)}
              />
            </li>
          {/if}
        </ul>
        <div class="part stack">
          {#if warned.length > 0}
            <div class="warned inset">
              <Scroller label="Warnings" class="stack">
                <ul role="list" class="stack tight">
                  {#each warned as finding, i (i)}<FindingLine {finding} />{/each}
                </ul>
              </Scroller>
            </div>
          {/if}
          {#if shown}
            {#key shown.id}
              <ProblemPreview key={concept.key} problem={shown.id} {usage} result={results.get(shown.id)} />
            {/key}
          {:else if lessons.length > 0}
            <Scroller label="Lesson" class="stack loose padded"><Lessons {lessons} /></Scroller>
          {:else if concept.program}
            <Empty
              icon={HandHelping}
              title="A therapy target"
              text="It is taught by its program, which the program editor shows."
            >
              <Button
                onclick={() => go({ screen: 'editor', course: concept.key.course, program: concept.program })}
              >
                Open its program
              </Button>
            </Empty>
          {:else}
            <Empty
              icon={Shapes}
              title="No lesson or problems yet"
              text="Give this concept an instruction or some problems in the course file, and save it."
            />
          {/if}
        </div>
      </div>
    {/snippet}
  </Loaded>
</Page>

<style>
  .panes {
    grid-template-columns: 14rem minmax(0, 1fr);
    min-height: 18rem;
  }

  .bare {
    grid-template-columns: 0 minmax(0, 1fr);
    gap: 0;
  }

  .part {
    min-height: 0;
  }

  .warned {
    display: flex;
    flex: none;
    max-height: 20vh;
    background: var(--warn-wash);
  }

  .panes > ul[role] {
    padding-right: var(--space-2);
    overflow-y: auto;
  }
</style>
