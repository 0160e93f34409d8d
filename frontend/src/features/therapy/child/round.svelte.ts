import { failureOf, visits } from '../../../api';
import type { Board, Round } from '../../../api/go/visit';
import { playChime, playSound } from '../../../ui/sound';
import type { Loaded } from './media';

type Stage =
  'sample' | 'comparisons' | 'storing' | 'praise' | 'thanks' | 'showing' | 'pause' | 'reward' | 'over';

const lastsMs = { praise: 1100, thanks: 2000, showing: 2000, pause: 900, reward: 4000 };

function stageAfter(praise: boolean, thanks: boolean, showAt: number) {
  if (praise) return 'praise';
  if (thanks) return 'thanks';
  return showAt >= 0 ? 'showing' : 'pause';
}

/** The trial whose prompt was last on screen. It outlives the screen, since an interrupted trial comes back. */
let promptedTrial = '';

/** Paces one round on the child's screen. Go chooses each trial and marks it; this only keeps time. */
export class RoundClock {
  board = $state.raw<Board>();
  stage = $state<Stage>('pause');
  prompting = $state(false);
  /** The comparison to draw attention to after a response. */
  marked = $state(-1);
  tokens = $state(0);
  problem = $state('');

  #timers: ReturnType<typeof setTimeout>[] = [];
  #revealed = 0;
  #withdrawn = false;

  constructor(
    private learner: string,
    private round: Round,
    private media: Loaded,
  ) {}

  start() {
    void this.#attempt(async () => this.#present(await visits.board(this.learner, this.round)));
  }

  stop() {
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
  }

  /** Puts the comparisons away while an adult has the screen, so that no time runs. */
  suspend() {
    if (this.stage !== 'comparisons') return;
    this.stop();
    this.stage = 'sample';
    this.prompting = false;
  }

  /** Takes the trial away at once, and records why. The screen stays locked. */
  withdraw() {
    this.stop();
    this.#withdrawn = true;
    this.stage = 'pause';
    return this.#attempt(async () => {
      await visits.withdrawFrom(this.learner, this.round);
      this.#present(await visits.board(this.learner, this.round));
    });
  }

  /** The child touches the sample, which shows that they have looked at it. */
  observe() {
    const trial = this.board?.trial;
    if (!trial || (this.stage !== 'sample' && this.stage !== 'comparisons')) return;
    this.#play(trial.sample.sound);
    if (this.stage === 'comparisons') return;

    // The wall clock, because it goes on while the laptop sleeps, and Go can then tell.
    this.stage = 'comparisons';
    this.#revealed = Date.now();
    const prompt = () => {
      this.prompting = true;
      promptedTrial = trial.id;
    };
    if (trial.prompt && (trial.delay === 0 || promptedTrial === trial.id)) prompt();
    else if (trial.prompt) this.#after(trial.delay * 1000, prompt);
    if (trial.wait > 0) this.#after(trial.wait * 1000, () => this.choose(-1));
  }

  choose(position: number) {
    const trial = this.board?.trial;
    if (!trial || this.stage !== 'comparisons' || position >= trial.comparisons.length) return;
    this.stop();
    this.stage = 'storing';
    const choice = {
      turn: trial.id,
      position,
      seconds: (Date.now() - this.#revealed) / 1000,
      sawPrompt: promptedTrial === trial.id,
    };
    void this.#attempt(async () => {
      const { praise, thanks, showAt, board } = await visits.choose(this.learner, this.round, choice);
      if (this.#withdrawn) return;
      const stage = stageAfter(praise, thanks, showAt);
      this.stage = stage;
      this.marked = praise ? position : showAt;
      this.prompting = false;
      this.tokens = board.tokens;
      if (praise || thanks) playChime();
      const earned = praise && board.slots > 0 && board.tokens === board.slots;
      this.#after(lastsMs[stage], () => (earned ? this.#reward(board) : this.#present(board)));
    });
  }

  #reward(next: Board) {
    this.stage = 'reward';
    this.#play(next.reward.sound);
    this.#after(lastsMs.reward, () => this.#present(next));
  }

  #present(board: Board) {
    this.board = board;
    this.stage = board.trial ? 'sample' : 'over';
    this.marked = -1;
    this.tokens = board.tokens % Math.max(board.slots, 1);
  }

  #play(path: string) {
    const sound = this.media.sounds.get(path);
    if (sound) playSound(sound);
  }

  #after(ms: number, then: () => void) {
    this.#timers.push(setTimeout(then, ms));
  }

  /** A fault ends the round quietly. The adult reads why once they have the screen back. */
  #attempt(work: () => Promise<void>) {
    return work().catch((cause: unknown) => {
      this.problem = failureOf(cause).message;
      this.stage = 'over';
    });
  }
}
