import { SvelteSet } from 'svelte/reactivity';
import { Code, failureOf, visits, type Key } from '../../../api';
import type { Pad, Change as PhaseChange, Response } from '../../../api/go/visit';
import { createQueue } from '../../../api/queue';

/** The scoring pad between calls. Keys can come faster than trials are stored, so each waits for the one before. */
export class Table {
  pad = $state.raw<Pad>();
  /** Why something was not done. It stays until dismissed, since the instructor is looking at the child. */
  problem = $state('');
  /** The programs whose cards fill the window. Each is chosen on the pad, so that its notes are seen first. */
  #carded = new SvelteSet<string>();

  #learner: string;
  #run = createQueue()(async (work: () => Promise<Pad>) => {
    try {
      this.pad = await work();
      if (this.pad.advice) this.#carded.clear(); // or a card would hide it
    } catch (cause) {
      const { code, message } = failureOf(cause);
      this.problem = message;
      this.pad = await (code === Code.Stale ? visits.resume : visits.pad)(this.#learner).catch(
        () => this.pad,
      );
    }
  });

  constructor(learner: string) {
    this.#learner = learner;
  }

  get proposals() {
    return this.pad?.programs.flatMap((program) => program.proposals) ?? [];
  }

  get hasCard() {
    const sample = this.pad?.turn?.sample;
    return !!sample && !!(sample.picture || sample.text || sample.sound);
  }

  /** Whether the card in hand fills the window. */
  get showsCard() {
    const turn = this.pad?.turn;
    return !!turn && this.hasCard && this.#carded.has(turn.program);
  }

  /** The next program with trials for the child's screen. */
  get waiting() {
    return this.pad?.programs.find(({ onScreen }) => onScreen);
  }

  isInHand({ course, concept }: Key) {
    return this.pad?.turn?.key.course === course && this.pad.turn.key.concept === concept;
  }

  resume = () => this.#run(() => visits.resume(this.#learner));
  refresh = () => this.#run(() => visits.pad(this.#learner));
  undo = () => this.#run(() => visits.undo(this.#learner));
  withdraw = () => this.#run(() => visits.withdraw(this.#learner));
  endBreak = () => this.#run(() => visits.endBreak(this.#learner));
  pick = (key: Key, stay: boolean) => this.#run(() => visits.pick(this.#learner, key, stay));
  toggleCards = () => {
    if (this.showsCard) this.#carded.clear();
    else if (this.pad?.turn && this.hasCard) this.#carded.add(this.pad.turn.program);
  };
  toggleStay = () => {
    const { turn, staying = false } = this.pad ?? {};
    if (turn) void this.pick(staying ? { course: '', concept: '' } : turn.key, !staying);
  };

  /** Takes up the target so many lines further down the sheet, passing over any that is halted. */
  step = (lines: number) =>
    this.#run(() => {
      const targets =
        this.pad?.programs.flatMap((program) => program.targets).filter((t) => t.atTable && !t.halted) ?? [];
      const from = targets.findIndex(({ key }) => this.isInHand(key));
      const next = targets.at(from < 0 ? 0 : (from + lines) % targets.length);
      return next ? visits.pick(this.#learner, next.key, !!this.pad?.staying) : visits.pad(this.#learner);
    });

  accept = (changes: PhaseChange[]) =>
    this.#run(() => visits.changePhases(this.#learner, changes).then(() => visits.pad(this.#learner)));

  /** Scores whichever trial is in hand when the key's turn comes. A level counts from the most help. */
  score = (response: Response, level?: number) =>
    this.#run(() => {
      const turn = this.pad?.turn;
      if (this.pad?.onBreak) throw new Error('That was not stored: nothing is scored during a break.');
      if (!turn)
        throw new Error('That was not stored: no trial was in hand. Choose a target on the sheet to go on.');
      return visits.score(this.#learner, { turn: turn.id, response, level: turn.levels[level ?? -1] ?? '' });
    });
}
