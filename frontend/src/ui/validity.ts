import { dayName } from './text';

const firstInvalid = (within: ParentNode) => within.querySelector<HTMLInputElement>('input:invalid');

/** Has the first field that breaks its own rules say so, and reports whether there is none. */
export function allValid(within: ParentNode): boolean {
  const field = firstInvalid(within);
  field?.focus();
  return field?.reportValidity() ?? true;
}

/** Finds the first field that breaks its own rules, and says how. `data-missing` words an empty one. */
export function faultIn(within: ParentNode) {
  const field = firstInvalid(within);
  return field ? { field, text: complaintOf(field) } : undefined;
}

function complaintOf({ validity, type, min, max, step, dataset }: HTMLInputElement): string {
  if (type === 'date') {
    if (validity.rangeUnderflow) return `It cannot be before ${dayName(min)}.`;
    if (validity.rangeOverflow) return `It cannot be after ${dayName(max)}.`;
    return 'Give the date in full: day, month and year.';
  }
  if (validity.rangeUnderflow) return `It cannot be less than ${min}.`;
  if (validity.rangeOverflow) return `It cannot be more than ${max}.`;
  if (validity.stepMismatch && step) return `It goes in steps of ${step}.`;
  if (validity.stepMismatch || validity.badInput) return step ? 'Type a number.' : 'Type a whole number.';
  return dataset.missing ?? 'Fill this in.';
}
