export const parameters = [
  { id: 'prior', name: 'Prior', means: 'Knows it before any teaching' },
  { id: 'learn', name: 'Learn', means: 'Learns it at each try' },
  { id: 'guess', name: 'Guess', means: 'Right without knowing it' },
  { id: 'slip', name: 'Slip', means: 'Wrong despite knowing it' },
] as const;

export const percent = (share: number) => `${Math.round(share * 100)}%`;

/** Writes a ratio, which is 0 where there was nothing to compare. */
export const times = (ratio: number) => (ratio > 0 ? `${ratio.toFixed(1)}×` : '–');
