import { behaviours, failureOf } from '../../../api';
import type { Occurrence, Pad } from '../../../api/go/behaviours';
import { beforeLocking } from '../../../shell/status.svelte';
import { soundCue } from './cue';

/** Carries a pulse past the end of the interval that it is timed for. */
const marginMs = 25;

/** The pad's side of a session. Go keeps the clock; this only asks in time and counts between answers. */
export class Observation {
  pad = $state.raw<Pad>();
  problem = $state('');
  audible = $state(true);
  /** Seconds since the pad was sent. */
  elapsed = $state(0);

  readonly #learner: string;
  readonly #alone: boolean;
  #received = 0;
  #pulse?: ReturnType<typeof setTimeout>;
  #paused = false;
  #ended = false;

  constructor(learner: string, alone: boolean) {
    this.#learner = learner;
    this.#alone = alone;
  }

  /** Starts counting between answers, and returns the function that ends the observation. */
  begin() {
    const ticking = setInterval(() => this.#tick(), 250);
    // Nothing can be recorded while the window is locked, so that time is not observed.
    const stopListening = beforeLocking(() => this.#follow(behaviours.pause(this.#learner)));
    return () => {
      this.#ended = true;
      stopListening();
      clearInterval(ticking);
      clearTimeout(this.#pulse);
      behaviours.leave(this.#learner).catch(() => undefined); // the silence ends it as well
    };
  }

  /** Takes up the behaviours as they now are, and watches unless the observer has paused. */
  carryOn() {
    if (this.#paused) this.pause();
    else this.resume();
  }

  resume = () => {
    this.#paused = false;
    this.#act(behaviours.watch(this.#learner, this.#alone));
  };

  pause = () => {
    this.#paused = true;
    this.#act(behaviours.pause(this.#learner));
  };

  tap(behaviour: string) {
    this.#paused = false;
    this.#act(behaviours.tap(this.#learner, behaviour));
  }

  undo = () => this.#act(behaviours.undo(this.#learner));

  explain = ({ id, behaviour, antecedent, consequence }: Occurrence) =>
    this.#act(behaviours.explain(this.#learner, behaviour, id, antecedent, consequence));

  #tick() {
    const { watching = false, pulseIn = 0 } = this.pad ?? {};
    this.elapsed = watching ? Math.min((performance.now() - this.#received) / 1000, pulseIn) : 0;
  }

  #act(answer: Promise<Pad>) {
    this.problem = '';
    this.#follow(answer);
  }

  #follow(answer: Promise<Pad>) {
    answer.then(
      (pad) => this.#show(pad),
      (cause: unknown) => {
        this.problem = failureOf(cause).message;
        this.#schedule(1);
      },
    );
  }

  #show(pad: Pad) {
    if (this.pad?.inSession && !pad.inSession) return; // the visit has ended, and its figures stay in view
    const before = this.pad?.counters;
    this.pad = pad;
    this.elapsed = 0;
    this.#received = performance.now();
    this.#schedule(pad.pulseIn);
    const ended = pad.counters.some(({ intervals }, i) => intervals > (before?.[i]?.intervals ?? intervals));
    if (ended && this.audible && !this.#ended) soundCue();
  }

  #schedule(seconds: number) {
    clearTimeout(this.#pulse);
    if (this.#ended || !this.pad?.watching) return;
    this.#pulse = setTimeout(() => this.#follow(behaviours.pulse(this.#learner)), seconds * 1000 + marginMs);
  }
}
