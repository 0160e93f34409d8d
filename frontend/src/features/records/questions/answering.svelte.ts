import {
  Code,
  failureOf,
  type Failure,
  type Feedback,
  type Outcome,
  type Question,
  type Reading,
  type Response,
} from '../../../api';
import { Work } from '../../../ui/work.svelte';
import { typeOf } from './problemTypes';

/** The least that a screen with questions holds. */
export interface Turn {
  turn: string;
  question?: Question;
}

/** What an answer brings back. With no feedback, the next screen is shown at once. */
interface Answered<Screen> {
  screen: Screen;
  feedback?: Feedback;
}

export interface Calls<Screen, Reply> {
  resume: () => Promise<Screen>;
  read: (turn: string, text: string) => Promise<Reading>;
  answer: (response: Response) => Promise<Reply>;
  /** Left out where no problem is for the instructor to mark. */
  modelAnswer?: (turn: string) => Promise<string>;
}

/** A question and the answer being given to it, between calls. Go marks, and decides what comes next. */
export class Answering<
  Screen extends Turn = Turn,
  Reply extends Answered<Screen> = Answered<Screen>,
> extends Work {
  screen = $state.raw<Screen>();
  /** Set from a marked answer until the learner moves on to the screen that came with it. */
  reply = $state.raw<Reply>();
  /** What has been given so far. Only the problem's type looks into it. */
  value = $state.raw<unknown>();
  helped = $state(false);
  /** Set once an answer has been handed in for the instructor to mark. */
  model = $state<string>();
  /** Rises with each fresh start, so that a view can be keyed by it. */
  serial = $state(0);
  protected askedAt = 0;
  /** The wall clock: a laptop that slept then gives a long time, which Go leaves out. */
  protected now = () => Date.now();

  #refused = $state.raw<{ value: unknown; why: string }>();
  #calls: Calls<Screen, Reply>;

  constructor(calls: Calls<Screen, Reply>) {
    super();
    this.#calls = calls;
  }

  get turn() {
    return this.screen?.turn ?? '';
  }

  get feedback(): Reply['feedback'] | undefined {
    return this.reply?.feedback;
  }

  get refusal() {
    return this.#refused?.value === this.value ? this.#refused?.why : undefined;
  }

  /** Whether a question waits for the learner. */
  get asking() {
    return !!this.screen?.question && !this.reply && this.model === undefined;
  }

  get ready() {
    const question = this.screen?.question;
    return this.asking && !!question && typeOf(question).isComplete(this.value, question);
  }

  resume = () => this.turnTo(this.#calls.resume);
  read = (text: string) => this.#calls.read(this.turn, text);
  giveUp = () => this.#answer({ noAnswer: true });
  rule = (ruling: Outcome) => this.#answer({ ruling });

  /** Hands in the answer: to the marker, or to the instructor. */
  check = () => {
    const question = this.screen?.question;
    const { modelAnswer } = this.#calls;
    if (!question || !typeOf(question).ruled || !modelAnswer) return this.#answer({});
    return this.run(async () => {
      this.model = await modelAnswer(this.turn);
    });
  };

  moveOn = () => {
    if (this.reply && !this.busy) this.show(this.reply.screen);
  };

  turnTo = (call: () => Promise<Screen>) => this.run(async () => this.show(await call()));

  /** The same question again, as with a hint, keeps what has been given. */
  show = (screen: Screen) => {
    const same = screen.turn === this.screen?.turn && screen.question?.text === this.screen.question?.text;
    this.screen = screen;
    if (this.reply || !same) this.begin(screen);
  };

  protected begin({ question }: Screen) {
    this.value = question && typeOf(question).empty;
    this.helped = !!question?.helped;
    this.reply = undefined;
    this.model = undefined;
    this.#refused = undefined;
    this.askedAt = this.now();
    this.serial++;
  }

  #answer(extra: Partial<Response>) {
    return this.run(async () => {
      const { screen, turn, value, helped } = this;
      if (!screen?.question) return;
      const { toResponse, typed } = typeOf(screen.question);
      const seconds = Math.round((this.now() - this.askedAt) / 100) / 10;
      const blank = { turn, helped, seconds, picks: [], text: '', noAnswer: false };
      try {
        const reply = await this.#calls.answer({ ...blank, ...toResponse(value), ...extra });
        if (reply.feedback) this.reply = reply;
        else this.show(reply.screen);
      } catch (cause) {
        const { code, message } = failureOf(cause);
        if (code !== Code.Invalid || !typed) throw cause;
        this.#refused = { value, why: message };
      }
    });
  }

  protected override async recover({ code }: Failure) {
    if (code === Code.Stale) await this.#calls.resume().then(this.show, () => undefined);
  }
}
