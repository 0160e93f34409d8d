import {
  Change,
  Code,
  failureOf,
  practice,
  ProblemType,
  type Feedback,
  type Key,
  type Outcome,
  type Reply,
  type Screen,
} from '../../../api';
import { isTyped } from '../../records/questions/picks';

/** A laptop that slept or a pause for a chat gives a long time, which Go then leaves out. */
const secondsSince = (start: number) => Math.round((Date.now() - start) / 100) / 10;

/** The state of the practice screen between calls. Go decides what comes next; this only pages through it. */
export class Session {
  screen = $state.raw<Screen>();
  /** Set from a stored answer until the learner moves on to the screen that came with it. */
  reply = $state.raw<Reply>();
  reading = $state(false);
  helped = $state(false);
  picks = $state<number[]>([]);
  text = $state('');
  /** The choices in the instructor's own questions; 0 for an open answer. */
  ownChoices = $state(0);
  /** Why the last thing asked for did not happen. */
  problem = $state('');
  /** The last answer that Go could not read, which is to be typed again. */
  refused = $state.raw<{ text: string; why: string }>();
  /** Set once the answer to an open problem has been handed in, for the instructor to mark. */
  model = $state<string>();

  #learner: string;
  #busy = false;
  #asked = 0;

  constructor(learner: string) {
    this.#learner = learner;
  }

  get feedback(): Feedback | undefined {
    return this.reply?.feedback;
  }

  /** The most recent figures, which during feedback are ahead of the question on show. */
  get latest(): Screen | undefined {
    return this.reply?.screen ?? this.screen;
  }

  resume = () => this.#turn(practice.resume);
  undo = () => this.#turn(practice.undo);
  turnTo = (screen: Screen) => this.#show(screen);
  switchTo = (key: Key) => this.#turn((id) => practice.switchTo(id, key));
  carryOn = (guided: boolean) => this.#turn((id) => practice.carryOn(id, guided));

  toggleGuided = () =>
    this.#run(async () => {
      const screen = await practice.guide(this.#learner, !this.latest?.guided);
      if (this.reply) this.reply = { ...this.reply, screen };
      else this.#show(screen);
    });

  toggleHelped = () => {
    if (this.feedback) void this.revise(this.feedback.helped ? Change.Independent : Change.Helped);
    else this.#setHelped(!this.helped);
  };

  #setHelped(helped: boolean) {
    this.helped = helped;
    if (!this.screen?.question) return;
    // Not through #run, which would drop an answer given straight after. The answer says so too.
    practice
      .help(this.#learner, this.screen.turn, helped)
      .catch((cause: unknown) => (this.problem = failureOf(cause).message));
  }

  /** Looking back at the lesson in the middle of a question is help. */
  reread = () => {
    this.reading = true;
    if (!this.reply && this.screen?.question) this.#setHelped(true);
  };

  stopReading = () => {
    this.reading = false;
    this.#asked = Date.now();
  };

  read = (text: string) => practice.read(this.#learner, this.screen?.turn ?? '', text);

  hint = () => this.#turn((id) => practice.hint(id, this.screen?.turn ?? ''));

  /** Hands in the answer: to the marker or, for an open problem, to the instructor. */
  check = () =>
    this.screen?.question?.type === ProblemType.Open
      ? this.#run(async () => {
          this.model = await practice.modelAnswer(this.#learner, this.screen?.turn ?? '');
        })
      : this.#answer({});

  giveUp = () => this.#answer({ noAnswer: true });
  rule = (ruling: Outcome) => this.#answer({ ruling });

  #answer(extra: { noAnswer?: boolean; ruling?: Outcome }) {
    const { picks, text, helped } = this;
    const seconds = secondsSince(this.#asked);
    return this.#run(async () => {
      try {
        const response = { turn: this.screen?.turn ?? '', picks, text, helped, seconds, noAnswer: false };
        this.reply = await practice.answer(this.#learner, { ...response, ...extra });
      } catch (cause) {
        const { code, message } = failureOf(cause);
        if (code !== Code.Invalid || !this.screen?.question || !isTyped(this.screen.question)) throw cause;
        this.refused = { text, why: message };
      }
    });
  }

  score = (outcome: Outcome) =>
    this.#run(async () => {
      const { screen } = await practice.score(this.#learner, {
        turn: this.screen?.turn ?? '',
        outcome,
        choices: this.ownChoices,
        helped: this.helped,
      });
      this.#show(screen);
    });

  revise = (change: Change) =>
    this.#run(async () => {
      this.reply = await practice.revise(this.#learner, change);
    });

  moveOn = () => {
    if (this.reply && !this.#busy) this.#show(this.reply.screen);
  };

  #turn(call: (learner: string) => Promise<Screen>) {
    return this.#run(async () => this.#show(await call(this.#learner)));
  }

  #show(screen: Screen) {
    const same =
      !this.reply &&
      screen.turn === this.screen?.turn &&
      screen.question?.text === this.screen.question?.text;
    [this.screen, this.reply] = [screen, undefined];
    if (same) return;
    [this.refused, this.model] = [undefined, undefined];
    [this.picks, this.text, this.helped, this.reading, this.#asked] = [
      [],
      '',
      !!screen.question?.helped,
      screen.lessonFirst,
      Date.now(),
    ];
  }

  /** Drops anything asked for while a call is out, so that a double click does one thing. */
  async #run(work: () => Promise<void>) {
    if (this.#busy) return;
    [this.#busy, this.problem] = [true, ''];
    try {
      await work();
    } catch (cause) {
      const failure = failureOf(cause);
      this.problem = failure.message;
      if (failure.code === Code.Stale)
        await practice.resume(this.#learner).then(
          (screen) => this.#show(screen),
          () => undefined,
        );
    } finally {
      this.#busy = false;
    }
  }
}
