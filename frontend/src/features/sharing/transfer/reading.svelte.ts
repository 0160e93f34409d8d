import { failureOf, type Failure } from '../../../api';

/** Holds what a file was last found to hold. It reads again whenever what `read` uses changes. */
export function reading<Report>(read: () => Promise<Report>) {
  let result = $state.raw<{ report?: Report; failure?: Failure }>();
  let round = $state(0);

  $effect(() => {
    let wanted = round;
    const settle = (found: typeof result) => {
      if (wanted === round) result = found;
    };
    result = undefined;
    read().then(
      (report) => settle({ report }),
      (cause: unknown) => settle({ failure: failureOf(cause) }),
    );
    return () => (wanted = -1);
  });

  return {
    get report() {
      return result?.report;
    },
    get failure() {
      return result?.failure;
    },
    again: () => round++,
  };
}

export const fileName = (path: string) => path.split(/[\\/]/).at(-1) ?? path;
