# One problem of each type.
course: {id: types, name: Types}
concepts:
  - id: all
    name: All
    problems:
      - {id: choice, type: multiple_choice, question: "Which is a bird?", options: [cat, hen, cod], correct: 1}
      - {id: scenario, type: scenario, question: "It rains. What do you take?", options: [a fan, a coat], correct: 1}
      - {id: truth, type: true_false, question: Fish can swim., correct: true}
      - {id: blank, type: fill_blank, question: A young cat is a ___., correct: kitten}
      - {id: order, type: ordering, question: Start with the smallest., options: [cow, ant, cat], correct: "1,2,0"}
      - {id: pairs, type: matching, question: "Who says what?", options: [cow|moo, hen|cluck], correct: "0,1"}
      - {id: number, type: number, question: "What is half of 5?", correct: 2.5}
      - {id: algebra, type: expression, question: Expand 2(x + 1)., correct: 2x + 2}
      - {id: open, type: open, question: "Why is it dark at night?", correct: We face away from the sun.}
