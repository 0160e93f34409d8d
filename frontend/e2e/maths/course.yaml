course: { id: maths, name: Typed maths }
misconceptions:
  - id: adds-across
    name: Adds the tops and adds the bottoms
    description: Treats a fraction as two separate whole numbers.
    reteach: Draw both fractions on bars of one length.
concepts:
  - id: adding
    name: Adding fractions
    problems:
      - id: add
        type: number
        vars: { a: 2..9, b: 2..9 }
        where: [a != b]
        question: What is 1/<<a>> + 1/<<b>>?
        correct: <<1/a + 1/b>>
        form: lowest-terms
        explanation: Write both over $<<lcm(a, b)>>$, and the sum is $<<1/a + 1/b>>$.
        hints:
          - Find a number that <<a>> and <<b>> both go into.
          - Try <<lcm(a, b)>>.
        wrong: [{ answer: <<2/(a + b)>>, misconception: adds-across }]
  - id: mixture
    name: A mixture
    problems:
      - { id: length, type: number, question: Halve 3 cm., correct: 1.5, unit: cm }
      - { id: expand, type: expression, question: Expand $(x + 1)^2$., correct: x^2 + 2x + 1, form: expanded }
      - id: why
        type: open
        question: Why is $\frac{1}{3}$ more than $\frac{1}{4}$?
        correct: Sharing among fewer makes **larger** parts.
