/**
 * Returns a wrapper under which calls run one at a time, in the order made. Wails gives each call its own
 * goroutine, so two quick writes could otherwise be stored the wrong way round.
 */
export function createQueue() {
  let last: Promise<unknown> = Promise.resolve();
  return <Args extends unknown[], Result>(call: (...args: Args) => Promise<Result>) =>
    (...args: Args): Promise<Result> => {
      const result = last.then(() => call(...args));
      last = result.catch(() => undefined);
      return result;
    };
}
