import { failureOf, paper } from '../../../api';
import type { Printed } from '../../../api/go/homework';
import type { Saved } from '../../../api/go/pdf';
import { Work } from '../../../ui/work.svelte';

/** What was last saved from one card of the Paper tab. It opens each PDF for printing as soon as it is saved. */
export class Outbox extends Work {
  saved = $state.raw<{ main: Saved; key?: Saved; warnings: string[] }>();

  /** Returns whether anything was saved. */
  async save(make: () => Promise<Saved | Printed | null>): Promise<boolean> {
    const before = this.saved;
    await this.run(async () => {
      const made = await make();
      if (!made) return;
      this.saved = {
        ...('sheet' in made ? { main: made.sheet, key: made.key } : { main: made }),
        warnings: made.warnings,
      };
      void this.open(this.saved.main);
    });
    return !!this.saved && this.saved !== before;
  }

  protected override recover() {
    this.saved = undefined;
  }

  async open({ path }: Saved) {
    this.problem = '';
    await paper.open(path).catch((cause: unknown) => (this.problem = failureOf(cause).message));
  }
}
