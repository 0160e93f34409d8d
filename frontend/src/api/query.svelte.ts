import { watch } from './changes.svelte';
import { failureOf, type Failure } from './failure';

export interface Query<T> {
  readonly value: T | undefined;
  readonly failure: Failure | undefined;
}

/** Keeps the result of a read up to date for as long as the calling component lives. */
export function query<T>(read: () => Promise<T>): Query<T> {
  let value = $state.raw<T>();
  let failure = $state.raw<Failure>();
  let changesHeard = $state(0);
  let wanted: object;

  $effect(() => {
    // Copying the counter subscribes to it, and makes a token that tells a late answer from the latest.
    const request = { changesHeard };
    wanted = request;
    const { result, stop } = watch(read, () => changesHeard++);
    result.then(
      (answer) => {
        if (request !== wanted) return;
        value = answer;
        failure = undefined;
      },
      (cause: unknown) => {
        if (request === wanted) failure = failureOf(cause);
      },
    );
    return stop;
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
