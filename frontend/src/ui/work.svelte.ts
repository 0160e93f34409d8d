import { failureOf, type Failure } from '../api';

/** What the user has asked of one form or screen: whether it is under way, and why it did not happen. */
export class Work {
  busy = $state(false);
  problem = $state('');

  /** Drops the job if another is under way, so that a double click does one thing. */
  async run(job: () => Promise<unknown>) {
    if (this.busy) return;
    this.busy = true;
    this.problem = '';
    try {
      await job();
    } catch (cause) {
      const failure = failureOf(cause);
      this.problem = failure.message;
      await this.recover?.(failure);
    } finally {
      this.busy = false;
    }
  }

  protected recover?(failure: Failure): Promise<void> | void;
}
