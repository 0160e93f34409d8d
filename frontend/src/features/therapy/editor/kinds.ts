import {
  Ear,
  Hand,
  HandHeart,
  Images,
  Link,
  ListOrdered,
  MessageCircle,
  PersonArmsSpread,
  Pointer,
  Shapes,
  type LucideIcon,
} from '@lucide/svelte';
import { Procedure, Skill, Task } from '../../../api/go/program';

/** A sort of program, in the editor's words. */
export interface Kind {
  procedure: Procedure;
  task?: Task;
  skill?: Skill;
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
  hint: 'Anything else that you score yourself, such as play.',
  icon: Hand,
  noun: 'target',
  sample: 'Card',
  advice: 'List what you will teach, in order. Give a target a card if you want to show a picture or word.',
};

export const kinds: Kind[] = [
  {
    ...tabletop,
    skill: Skill.Speech,
    label: 'Speech',
    hint: 'Sounds, words, naming and answering.',
    icon: MessageCircle,
  },
  {
    ...tabletop,
    skill: Skill.Requesting,
    label: 'Requesting',
    hint: 'Asking in any way, which is always honoured.',
    icon: HandHeart,
  },
  {
    ...tabletop,
    skill: Skill.Motor,
    label: 'Actions',
    hint: 'Imitation, movement and following instructions.',
    icon: PersonArmsSpread,
  },
  {
    ...tabletop,
    skill: Skill.Selecting,
    label: 'Choosing',
    hint: 'Picking from a few real things or cards.',
    icon: Pointer,
  },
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

/** A program's skill can be changed, so it is no part of what the program is called. */
export const kindOf = ({ procedure, task }: { procedure: Procedure; task?: Task }): Kind =>
  kinds.find((kind) => !kind.skill && kind.procedure === procedure && kind.task === task) ?? tabletop;
