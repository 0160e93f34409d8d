import { failureOf } from '../api';

export interface Toast {
  text: string;
  failed?: boolean;
  undo?: () => Promise<unknown>;
  /** The action that failed. The message goes when that succeeds. */
  of?: () => Promise<unknown>;
}

const lingerMs = 10_000;
let current = $state.raw<Toast>();
let timer: ReturnType<typeof setTimeout> | undefined;

export const toasts = {
  get current() {
    return current;
  },
  /** Shows one message in place of any other. A failure stays until it is dismissed. */
  show(toast: Toast) {
    clearTimeout(timer);
    current = toast;
    if (!toast.failed) timer = setTimeout(toasts.dismiss, lingerMs);
  },
  dismiss: () => {
    current = undefined;
  },
};

/** Runs something that the user asked for, and tells them if it fails. */
export function attempt(action: () => Promise<unknown>, done?: Toast): void {
  action().then(
    () => {
      if (current?.of === action) toasts.dismiss();
      if (done) toasts.show(done);
    },
    (cause: unknown) => {
      toasts.show({ text: failureOf(cause).message, failed: true, of: action });
    },
  );
}
