/** The ways in which a learner can write numbers: a locale, an example and a description. */
export const notations = [
  ['', 'As the course does', 'By the language that it is written in.'],
  ['en', '1,250.5', 'A decimal point, as in English, Chinese or Japanese.'],
  ['de', '1.250,5', 'A decimal comma, as in German, Spanish or Portuguese.'],
  ['fr', '1 250,5', 'A decimal comma and spaces, as in French, Polish or Russian.'],
] as const;
