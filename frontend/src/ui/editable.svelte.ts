export interface Editable<T> {
  value: T;
  /** Whether the value is the user's own. */
  readonly edited: boolean;
  /** Gives up the user's value. */
  reset(): void;
  /** Shows a value ahead of the write that stores it, until a read that follows that write. */
  store(value: T, write: () => Promise<unknown>): Promise<void>;
}

/**
 * A value that follows `usual` until the user sets it, and is theirs from then on. Assigning to a `$derived`
 * or a prop looks the same, but is undone whenever the screen reads the records again.
 */
export function editable<T>(usual: () => T): Editable<T> {
  let own = $state.raw<{ value: T; storedOver?: { usual: T } }>();
  const held = $derived(own?.storedOver && own.storedOver.usual !== usual() ? undefined : own);

  return {
    get value() {
      return held ? held.value : usual();
    },
    set value(value) {
      own = { value };
    },
    get edited() {
      return !!held;
    },
    reset() {
      own = undefined;
    },
    async store(value, write) {
      own = { value };
      const edit = own;
      try {
        await write();
        if (own === edit) own = { value, storedOver: { usual: usual() } };
      } catch (cause) {
        if (own === edit) own = undefined;
        throw cause;
      }
    },
  };
}
