// At launch the roster is asked for before anything is drawn. Drawing the window a part at a time, as
// each answer came, took longer than all the answers together.
import { people, progress, type Card, type Person } from '../../../api';

/** How many rows are asked for at a time. */
export const batch = 9;

let atHand: { everyone: Person[]; cards: Card[] } | undefined;

export const listEveryone = async () => atHand?.everyone ?? people.list();
export const cardsOf = async (learners: Person[]) =>
  atHand?.cards ?? progress.cards(learners.map(({ id }) => id));

async function fetchTop() {
  const everyone = await listEveryone();
  return { everyone, cards: await cardsOf(everyone.filter(({ archived }) => !archived).slice(0, batch)) };
}

/** Fetches the top of the roster if that is quick, and keeps it only while `show` draws the first screen. */
export async function withRosterAtHand(show: () => Promise<void>) {
  const patienceMs = 150;
  const tooSlow = new Promise<undefined>((resolve) => setTimeout(resolve, patienceMs));
  // Records that are locked or damaged have a screen of their own.
  atHand = await Promise.race([fetchTop().catch(() => undefined), tooSlow]);
  await show().finally(() => setTimeout(() => (atHand = undefined)));
}
