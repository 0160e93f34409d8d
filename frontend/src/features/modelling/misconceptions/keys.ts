export const explanationKeys = {
  Explanations: [
    ['E', 'In practice, say how you got the answer'],
    ['1 2 3', 'Confirm a suggested label'],
    ['O', 'Choose or add another label'],
  ],
};
