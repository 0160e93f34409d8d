import type { Reading, Response } from '../../../api';
import { Answering, type Turn } from '../../records/questions/answering.svelte';

/** With no feedback between questions, the second half of a double click would answer the next one. */
const unreadMs = 350;

/** What a placement and an exam both show. */
export interface TestView extends Turn {
  learner: string;
  title: string;
  course: string;
  dir: string;
}

interface Calls<Screen> {
  resume: (learner: string) => Promise<Screen>;
  read: (learner: string, turn: string, text: string) => Promise<Reading>;
  answer: (learner: string, response: Response) => Promise<Screen>;
  undo: (learner: string) => Promise<Screen>;
}

/** Answering with no feedback, and with a pause. */
export class Assessment<Screen extends TestView> extends Answering<Screen> {
  undo: () => Promise<void>;
  #pausedAt = $state<number>();
  #shownAt = 0;
  /** A slow answer counts for less here, so this clock stops, where it can, while the laptop sleeps. */
  protected override now = () => performance.now();

  constructor(learner: string, calls: Calls<Screen>) {
    super({
      resume: () => calls.resume(learner),
      read: (turn, text) => calls.read(learner, turn, text),
      answer: async (response) => ({ screen: await calls.answer(learner, response) }),
    });
    this.undo = () => this.turnTo(() => calls.undo(learner));
  }

  get paused() {
    return this.#pausedAt !== undefined;
  }

  pause = () => (this.#pausedAt ??= this.now());

  /** Ends a pause, which is no part of the time taken to answer. */
  goOn = () => {
    const now = this.now();
    this.askedAt = Math.min(this.askedAt + now - (this.#pausedAt ?? now), now);
    this.#pausedAt = undefined;
  };

  pass = () => this.#isRead() && this.giveUp();
  onceRead = (call: () => Promise<Screen>) => this.#isRead() && this.turnTo(call);
  #isRead = () => this.now() - this.#shownAt > unreadMs;

  protected override begin(screen: Screen) {
    super.begin(screen);
    this.#shownAt = this.now();
  }
}
