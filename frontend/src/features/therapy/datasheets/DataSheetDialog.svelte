<!-- @component Chooses a blank data sheet's programs. -->
<script lang="ts">
  import type { Program as SheetProgram } from '../../../api/go/datasheets';
  import Choice from '../../../ui/Choice.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { count } from '../../../ui/text';

  interface Props {
    programs: SheetProgram[];
    print: (programs: string[]) => Promise<unknown>;
    onclose: () => void;
  }

  const { programs, print, onclose }: Props = $props();
  const hasWork = ({ begun, targets }: SheetProgram) => begun && targets > 0;
  const listed = $derived(programs.toSorted((a, b) => +hasWork(b) - +hasWork(a)));
  const ticked = $state<Record<string, boolean>>({});
  const isTicked = (program: SheetProgram) => ticked[program.id] ?? hasWork(program);
  const chosen = $derived(listed.filter(isTicked).map(({ id }) => id));

  function hint({ begun, targets }: SheetProgram) {
    if (targets === 0) return 'Nothing due today';
    return begun
      ? `${count(targets, 'target')} today`
      : `Not begun. It starts with ${count(targets, 'target')}`;
  }
</script>

<Dialog
  title="Choose the sheet’s programs"
  action={chosen.length > 0 ? 'Print' : 'Print with empty rows'}
  wide
  submit={() => print(chosen)}
  {onclose}
>
  <div class="halves" role="group" aria-label="Programs">
    {#each listed as program (program.id)}
      <Choice label={program.name} hint={hint(program)}>
        <input
          type="checkbox"
          disabled={program.targets === 0}
          bind:checked={() => isTicked(program), (on) => (ticked[program.id] = on)}
        />
      </Choice>
    {/each}
  </div>
</Dialog>
