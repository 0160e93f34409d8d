import { Change, failureOf, practice, type Key, type Outcome, type Reply, type Screen } from '../../../api';
import { Answering } from '../../records/questions/answering.svelte';

/** Answering with a lesson to read, help, and the instructor's own questions. */
export class Session extends Answering<Screen, Reply> {
  reading = $state(false);
  /** The choices in the instructor's own questions; 0 for an open answer. */
  ownChoices = $state(0);
  #learner: string;

  constructor(learner: string) {
    super({
      resume: () => practice.resume(learner),
      read: (turn, text) => practice.read(learner, turn, text),
      answer: (response) => practice.answer(learner, response),
      modelAnswer: (turn) => practice.modelAnswer(learner, turn),
    });
    this.#learner = learner;
  }

  /** The most recent figures, which during feedback are ahead of the question on show. */
  get latest(): Screen | undefined {
    return this.reply?.screen ?? this.screen;
  }

  undo = () => this.turnTo(() => practice.undo(this.#learner));
  hint = () => this.turnTo(() => practice.hint(this.#learner, this.turn));
  switchTo = (key: Key) => this.turnTo(() => practice.switchTo(this.#learner, key));
  carryOn = (guided: boolean) => this.turnTo(() => practice.carryOn(this.#learner, guided));

  toggleGuided = () =>
    this.run(async () => {
      const screen = await practice.guide(this.#learner, !this.latest?.guided);
      if (this.reply) this.reply = { ...this.reply, screen };
      else this.show(screen);
    });

  toggleHelped = () => {
    if (this.feedback) void this.revise(this.feedback.helped ? Change.Independent : Change.Helped);
    else this.#setHelped(!this.helped);
  };

  #setHelped(helped: boolean) {
    this.helped = helped;
    if (!this.screen?.question) return;
    // Not through run, which would drop an answer given straight after. The answer says so too.
    practice
      .help(this.#learner, this.turn, helped)
      .catch((cause: unknown) => (this.problem = failureOf(cause).message));
  }

  /** Looking back at the lesson in the middle of a question is help. */
  reread = () => {
    this.reading = true;
    if (!this.reply && this.screen?.question) this.#setHelped(true);
  };

  stopReading = () => {
    this.reading = false;
    this.askedAt = this.now();
  };

  score = (outcome: Outcome) =>
    this.turnTo(async () => {
      const score = { turn: this.turn, outcome, choices: this.ownChoices, helped: this.helped };
      return (await practice.score(this.#learner, score)).screen;
    });

  revise = (change: Change) =>
    this.run(async () => {
      this.reply = await practice.revise(this.#learner, change);
    });

  protected override begin(screen: Screen) {
    super.begin(screen);
    this.reading = screen.lessonFirst;
  }
}
