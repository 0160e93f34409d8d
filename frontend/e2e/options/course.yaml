course: { id: options, name: Options }
concepts:
  - id: halves
    name: Halves
    problems:
      - id: both
        type: multiple_choice
        question: Which is a half?
        options: ['$\frac{2}{4}$', '$\frac{3}{6}$', '$\frac{2}{3}$', Both A and B]
        correct: 3
        explanation: >-
          Divide the top and the bottom of $\frac{2}{4}$ by 2, and you have $\frac{1}{2}$. Divide the top and
          the bottom of $\frac{3}{6}$ by 3, and you have $\frac{1}{2}$ again. But $\frac{2}{3} = \frac{4}{6}$,
          which is more than $\frac{3}{6}$.
