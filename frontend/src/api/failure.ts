import { Code } from './go/fault';

/** An error from Go: a code for the screen to act on, and a sentence for people. */
export class Failure extends Error {
  constructor(
    readonly code: Code,
    message: string,
  ) {
    super(message);
  }
}

export function failureOf(cause: unknown): Failure {
  if (cause instanceof Failure) return cause;
  const text = cause instanceof Error ? cause.message : String(cause);
  try {
    const { code, message } = JSON.parse(text) as { code: Code; message: string };
    return new Failure(code, message);
  } catch {
    return new Failure(Code.Internal, text);
  }
}
