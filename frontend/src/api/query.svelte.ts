import { changes } from './changes.svelte';
import { failureOf, type Failure } from './failure';

export interface Query<T> {
  readonly value: T | undefined;
  readonly failure: Failure | undefined;
}

/** Keeps the result of a read up to date for as long as the calling component lives. */
export function query<T>(read: () => Promise<T>): Query<T> {
  let value = $state.raw<T>();
  let failure = $state.raw<Failure>();
  let wanted: object;

  $effect(() => {
    // Copying the counters subscribes to them, and makes a token that tells a late answer from the latest.
    const request = (wanted = { ...changes });
    read().then(
      (result) => {
        if (request === wanted) [value, failure] = [result, undefined];
      },
      (cause: unknown) => {
        if (request === wanted) failure = failureOf(cause);
      },
    );
  });

  return {
    get value() {
      return value;
    },
    get failure() {
      return failure;
    },
  };
}
