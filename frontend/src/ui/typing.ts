type TextField = HTMLInputElement | HTMLTextAreaElement;

/** Follows what is typed into a form. A search or a passphrase is not work that could be lost. */
export class Typing {
  readonly #before = new Map<TextField, string>();

  onbeforeinput = ({ target }: Event) => {
    if (!(target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement)) return;
    if (['search', 'password'].includes(target.type) || this.#before.has(target)) return;
    this.#before.set(target, target.value);
  };

  get holdsWork() {
    return [...this.#before].some(([{ value }, before]) => value.trim() !== '' && value !== before);
  }
}
