import { failureOf } from '../../../api';
import { paper, type Printed, type Saved } from '../../../api/paper';

/** What was last saved from one card of the Paper tab. It opens each PDF for printing as soon as it is saved. */
export class Outbox {
  busy = $state(false);
  problem = $state('');
  saved = $state.raw<{ main: Saved; key?: Saved; warnings: string[] }>();

  /** Returns whether anything was saved. */
  async save(make: () => Promise<Saved | Printed | null>): Promise<boolean> {
    if (this.busy) return false;
    [this.busy, this.problem] = [true, ''];
    try {
      const made = await make();
      if (!made) return false;
      this.saved = {
        ...('sheet' in made ? { main: made.sheet, key: made.key } : { main: made }),
        warnings: made.warnings,
      };
      void this.open(this.saved.main);
      return true;
    } catch (cause) {
      [this.saved, this.problem] = [undefined, failureOf(cause).message];
      return false;
    } finally {
      this.busy = false;
    }
  }

  async open({ path }: Saved) {
    this.problem = '';
    await paper.open(path).catch((cause: unknown) => (this.problem = failureOf(cause).message));
  }
}
