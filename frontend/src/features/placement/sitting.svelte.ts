import { Code, failureOf } from '../../api';
import { placements, type Screen } from '../../api/placement';
import { isTyped } from '../practice/picks';

/** With no feedback between questions, the second half of a double click would answer the next one. */
const unreadMs = 350;

/** The state of the placement screen between calls. */
export class Sitting {
  screen = $state.raw<Screen>();
  picks = $state<number[]>([]);
  text = $state('');
  /** Why the last thing asked for did not happen. */
  problem = $state('');
  /** The last answer that Go could not read, which is to be typed again. */
  refused = $state.raw<{ text: string; why: string }>();

  #learner: string;
  #busy = false;
  #asked = 0;

  constructor(learner: string) {
    this.#learner = learner;
  }

  resume = () => this.#turn(placements.resume);
  undo = () => this.#turn(placements.undo);
  markSlip = () => this.#turn((id) => placements.markSlip(id, this.screen?.latest ?? '', true));
  read = (text: string) => placements.read(this.#learner, this.screen?.turn ?? '', text);

  answer = () => this.#answer(false);
  notLearned = () => Date.now() - this.#asked > unreadMs && this.#answer(true);

  #answer(noAnswer: boolean) {
    const { picks, text } = this;
    const seconds = Math.round((Date.now() - this.#asked) / 100) / 10;
    const response = { turn: this.screen?.turn ?? '', picks, text, seconds, noAnswer, helped: false };
    return this.#turn((id) => placements.answer(id, response));
  }

  async #turn(call: (learner: string) => Promise<Screen>) {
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
      if (code === Code.Stale) this.#show(await placements.resume(this.#learner));
    } finally {
      this.#busy = false;
    }
  }

  #show(screen: Screen) {
    if (screen.turn !== this.screen?.turn)
      [this.picks, this.text, this.refused, this.#asked] = [[], '', undefined, Date.now()];
    this.screen = screen;
  }
}
