/**
 * Returns a function that keeps a list as it was first seen. The classifier learns from every label, and
 * would otherwise reorder what is under the pointer. Items that are not yet settled can still move.
 */
export function steady<T>(keyOf: (item: T) => string, isSettled: (item: T) => boolean) {
  const seen = new Map<string, T>();
  return (items: T[]): T[] => {
    for (const item of items) if (isSettled(item) && !seen.has(keyOf(item))) seen.set(keyOf(item), item);
    const present = new Set(items.map(keyOf));
    const kept = [...seen.values()].filter((item) => present.has(keyOf(item)));
    return [...kept, ...items.filter((item) => !seen.has(keyOf(item)))];
  };
}
