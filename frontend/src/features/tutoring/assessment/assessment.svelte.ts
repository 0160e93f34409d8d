import { Code, failureOf, type Question, type Reading, type Response } from '../../../api';
import { isTyped } from '../../records/questions/picks';

/** With no feedback between questions, the second half of a double click would answer the next one. */
const unreadMs = 350;

/** What a placement and an exam both show. */
export interface TestView {
  learner: string;
  title: string;
  course: string;
  dir: string;
  turn: string;
  question?: Question;
}

interface Calls<Screen> {
  resume: (learner: string) => Promise<Screen>;
  read: (learner: string, turn: string, text: string) => Promise<Reading>;
  answer: (learner: string, response: Response) => Promise<Screen>;
  undo: (learner: string) => Promise<Screen>;
}

/** The state of a test with no feedback, between calls. */
export class Answering<Screen extends TestView = TestView> {
  screen = $state.raw<Screen>();
  picks = $state<number[]>([]);
  text = $state('');
  /** Why the last thing asked for did not happen. */
  problem = $state('');
  /** The last answer that Go could not read, which is to be typed again. */
  refused = $state.raw<{ text: string; why: string }>();

  #learner: string;
  #calls: Calls<Screen>;
  #busy = false;
  #asked = 0;
  #pausedAt = $state<number>();

  constructor(learner: string, calls: Calls<Screen>) {
    [this.#learner, this.#calls] = [learner, calls];
  }

  get paused() {
    return this.#pausedAt !== undefined;
  }

  pause = () => (this.#pausedAt ??= performance.now());

  /** Ends a pause, which is no part of the time taken to answer. */
  goOn = () => {
    const now = performance.now();
    this.#asked = Math.min(this.#asked + now - (this.#pausedAt ?? now), now);
    this.#pausedAt = undefined;
  };

  resume = () => this.turn(this.#calls.resume);
  undo = () => this.turn(this.#calls.undo);
  read = (text: string) => this.#calls.read(this.#learner, this.screen?.turn ?? '', text);

  answer = () => this.#answer(false);
  pass = () => this.#isRead() && this.#answer(true);
  onceRead = (call: (learner: string) => Promise<Screen>) => this.#isRead() && this.turn(call);

  #isRead = () => performance.now() - this.#asked > unreadMs;

  #answer(noAnswer: boolean) {
    const { picks, text } = this;
    const seconds = Math.round((performance.now() - this.#asked) / 100) / 10;
    const response = { turn: this.screen?.turn ?? '', picks, text, seconds, noAnswer, helped: false };
    return this.turn((id) => this.#calls.answer(id, response));
  }

  /** Shows the screen that a call returns, unless another is still under way. */
  async turn(call: (learner: string) => Promise<Screen>) {
    if (this.#busy) return;
    [this.#busy, this.problem] = [true, ''];
    try {
      this.#show(await call(this.#learner));
    } catch (cause) {
      const { code, message } = failureOf(cause);
      const question = this.screen?.question;
      if (code === Code.Invalid && question && isTyped(question))
        this.refused = { text: this.text, why: message };
      else this.problem = message;
      if (code === Code.Stale) this.#show(await this.#calls.resume(this.#learner));
    } finally {
      this.#busy = false;
    }
  }

  #show(screen: Screen) {
    if (screen.turn !== this.screen?.turn)
      [this.picks, this.text, this.refused, this.#asked] = [[], '', undefined, performance.now()];
    this.screen = screen;
  }
}
