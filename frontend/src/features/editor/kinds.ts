import { Ear, Hand, Images, Link, ListOrdered, Shapes, type LucideIcon } from '@lucide/svelte';
import { Procedure, Task } from '../../api/editor';

/** A sort of program, in the editor's words. */
export interface Kind {
  procedure: Procedure;
  task?: Task;
  label: string;
  hint: string;
  icon: LucideIcon;
  /** What a target and its parts are called. With no word for a match, it has none. */
  noun: string;
  sample: string;
  match?: string;
  advice: string;
}

const tabletop: Kind = {
  procedure: Procedure.Tabletop,
  label: 'At the table',
  hint: 'Real materials or picture cards, scored by you: imitation, requesting, naming, play.',
  icon: Hand,
  noun: 'target',
  sample: 'Card',
  advice: 'List what you will teach, in order. Give a target a card if you want to show a picture or word.',
};

export const kinds: Kind[] = [
  tabletop,
  {
    procedure: Procedure.Chain,
    label: 'Steps of a routine',
    hint: 'A task scored step by step, such as dressing or brushing teeth.',
    icon: ListOrdered,
    noun: 'step',
    sample: 'Card',
    advice: 'List the steps from first to last, whichever end you teach from.',
  },
  {
    procedure: Procedure.Matching,
    task: Task.Identity,
    label: 'Match the same',
    hint: 'On screen. The learner finds the identical picture or word.',
    icon: Images,
    noun: 'target',
    sample: 'Sample',
    advice: 'Each photo makes a target. The wrong choices in a trial are the other targets.',
  },
  {
    procedure: Procedure.Matching,
    task: Task.NonIdentical,
    label: 'Match things of a kind',
    hint: 'On screen. The learner finds a different dog, cup or shoe.',
    icon: Shapes,
    noun: 'target',
    sample: 'Sample',
    match: 'Match',
    advice: 'Each target has a sample, and other examples that take turns as its match.',
  },
  {
    procedure: Procedure.Matching,
    task: Task.Spoken,
    label: 'Word to picture',
    hint: 'On screen. The learner hears a word and finds its picture.',
    icon: Ear,
    noun: 'target',
    sample: 'Sound',
    match: 'Picture',
    advice: 'A photo and a sound with the same file name are paired. With no sound, you say the name.',
  },
  {
    procedure: Procedure.Matching,
    task: Task.Arbitrary,
    label: 'Match what goes together',
    hint: 'On screen. A picture and its written word, or dots and a numeral.',
    icon: Link,
    noun: 'target',
    sample: 'Sample',
    match: 'Match',
    advice: 'Give every target one match, or give them all two to probe equivalence.',
  },
];

export const kindOf = (program: { procedure: Procedure; task?: Task }): Kind =>
  kinds.find((kind) => kind.procedure === program.procedure && kind.task === program.task) ?? tabletop;
