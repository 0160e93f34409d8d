import { tick } from 'svelte';
import { editor, failureOf, ownCourse } from '../../../api';
import { Task } from '../../../api/go/program';
import type { Added, Form, Saved } from '../../../api/go/programs';
import { go, route, type Route } from '../../../shell/route.svelte';
import { attempt, toasts } from '../../../ui/toasts.svelte';
import { guardUnsaved } from '../../../ui/unsaved.svelte';
import { chosen } from './chosen.svelte';
import { prepare } from './files';
import { kindOf } from './kinds';
import { newTarget, place } from './targets';

/** A program that is being edited. */
export class Draft {
  form: Form;
  /** A target's name that is not yet in the list. */
  typed = $state('');
  /** How many files are still being made ready. */
  adding = $state(0);
  /** Why files of the latest batch were left out. */
  refusals = $state<string[]>([]);
  /** The screen from which it was opened. */
  readonly from: Route;
  readonly #opened: string;

  constructor(form: Form, from: Route) {
    this.from = from;
    this.form = $state(form);
    this.#opened = JSON.stringify(form);
  }

  get kind() {
    return kindOf(this.form);
  }

  get changed() {
    return !!this.typed.trim() || JSON.stringify(this.form) !== this.#opened;
  }

  /** Makes a target of each line of what was typed and pasted. */
  addTyped(pasted = '') {
    const names = (this.typed + pasted).split('\n').map((line) => line.trim());
    this.form.targets.push(...names.filter(Boolean).map(newTarget));
    this.typed = '';
  }

  /** Makes files ready one by one. A bad one does not stop the rest. */
  async take(paths: string[], use: (file: Added) => void) {
    this.refusals = [];
    this.adding += paths.length;
    for (const path of paths) {
      try {
        use(await prepare(path));
      } catch (cause) {
        this.refusals.push(failureOf(cause).message);
      }
      this.adding--;
    }
  }

  makeTargets(paths: string[]) {
    const room = { heard: this.form.task === Task.Spoken, matches: !!this.kind.match };
    void this.take(paths, (file) => place(this.form.targets, file, room));
  }
}

// It outlives the screen, so that a visit to another one loses nothing.
let current = $state.raw<Draft>();

export const drafts = {
  get current() {
    return current;
  },
  /** Turns to the editor, where unsaved work on another program comes first. */
  open(form: () => Promise<Form>) {
    const from = route.current;
    attempt(async () => {
      if (!current?.changed) current = new Draft(await form(), from);
      if (from.screen !== 'editor') go({ screen: 'editor' });
    });
  },
  close() {
    current = undefined;
    attempt(editor.discard);
  },
  /** Closes the form. A learner's program that was saved is shown on their page. */
  async leave(saved?: Saved) {
    const [learner, from] = [current?.form.learner, current?.from];
    drafts.close();
    await tick(); // or the editor, as it goes, would still see the form as unsaved
    if (saved && learner) {
      Object.assign(chosen, { learner, key: { course: ownCourse, program: saved.id } });
      go({ screen: 'learner', learner, course: ownCourse, tab: 'programs' });
    } else if (from?.screen === 'learner') {
      go({ ...from, course: chosen.learner === from.learner ? chosen.key?.course : from.course });
    }
  },
};

guardUnsaved('A program', () => current?.changed ?? false);

export function announce(done: string, { backup }: Saved) {
  const note =
    backup && ` Something typed into its file is gone, so the file as it was is kept in ${backup}.`;
  toasts.show({ text: done + note });
}
