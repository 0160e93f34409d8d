import { guardUnsaved } from '../../../ui/unsaved.svelte';

/** Asks for the interval at which the second observer's counts were stored. */
const asStored = -1;

/** What has been typed of a second observer's record. It lies over what is stored. */
export class SecondDraft {
  observer = $state<string>();
  interval = $state(asStored);
  /** By trial. */
  scores = $state<Record<string, string>>({});
  /** By the length of the intervals and the place among them, so that trying another length loses none. */
  counts = $state<Record<string, number | null>>({});
  #saved = $state(this.#typed);

  // Not a $derived, which would stop with the dialog that made it.
  get #typed() {
    return JSON.stringify([this.scores, this.counts]);
  }

  get unsaved() {
    return this.#typed !== this.#saved;
  }

  async save(write: () => Promise<unknown>) {
    const typed = this.#typed;
    await write();
    this.#saved = typed;
  }

  clear() {
    this.observer = undefined;
    this.interval = asStored;
    this.scores = {};
    this.counts = {};
    this.#saved = this.#typed;
  }
}

const drafts = $state<Record<string, SecondDraft>>({});
guardUnsaved('A second observer’s record', () => Object.values(drafts).some(({ unsaved }) => unsaved));

/** Returns the draft for a session's trials or for one behaviour. It outlives the dialog. */
export const secondDraft = (session: string, behaviour = '') =>
  (drafts[`${session} ${behaviour}`] ??= new SecondDraft());

export const hasUnsavedSecond = (session: string, behaviour = '') =>
  !!drafts[`${session} ${behaviour}`]?.unsaved;
