/** Returns the calendar day that was so many days ago, as a date field writes it. */
export function daysAgo(days: number): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - days))
    .toISOString()
    .slice(0, 10);
}
