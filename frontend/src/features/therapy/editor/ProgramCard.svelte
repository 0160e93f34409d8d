<script lang="ts">
  import { editor, ownCourse } from '../../../api';
  import type { Listing } from '../../../api/go/programs';
  import Button from '../../../ui/Button.svelte';
  import { count, some } from '../../../ui/text';
  import { drafts } from './draft.svelte';
  import { address } from './files';
  import { kindOf } from './kinds';
  import ProgramMenu from './ProgramMenu.svelte';

  const { learner, course, program }: { learner?: string; course: string; program: Listing } = $props();
  const kind = $derived(kindOf(program));
  const ref = $derived({ learner, course, program: program.id });

  const edit = () => drafts.open(() => editor.open(ref));
  const copy = () => drafts.open(() => editor.copy(ref, { learner }));
  // Among one learner's choices, a template is there to be copied for them.
  const copies = $derived(learner ? course !== ownCourse : !program.editable);
  const copyVerb = $derived(learner ? 'Copy' : 'Duplicate');
  const verb = $derived(copies ? copyVerb : 'Edit');
</script>

<li class="card stack">
  <div>
    <h3 class="clip" dir="auto" title={program.name}>{program.name}</h3>
    <p class="row tight soft small">
      <kind.icon size={14} aria-hidden="true" />{kind.label} · {count(program.targets.length, kind.noun)}
    </p>
  </div>
  <p class="about grow soft small" dir="auto" title={program.description}>
    {program.description || some(program.targets, 6)}
  </p>
  <div class="row tight">
    {#each program.pictures as picture, index (index)}
      <img src={address(picture, course)} alt="" loading="lazy" draggable="false" />
    {/each}
    <span class="grow"></span>
    <Button aria-label="{verb} {program.name}" onclick={copies ? copy : edit}>
      {verb}
    </Button>
    <ProgramMenu
      label="More for {program.name}"
      {ref}
      name={program.name}
      editable={program.editable}
      first={copies && program.editable ? [{ label: 'Edit the template', run: edit }] : []}
    />
  </div>
</li>

<style>
  li {
    padding: var(--space-4);
  }

  h3 {
    line-height: 1.45;
  }

  .about {
    display: -webkit-box;
    max-height: 2lh;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  img {
    width: var(--control);
    height: var(--control);
    padding: 2px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: white;
    object-fit: contain;
  }
</style>
