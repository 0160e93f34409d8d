course: { id: shapes, name: Shapes and sums }
sections:
  - { id: first, name: First steps }
  - { id: later, name: Later steps }
concepts:
  - id: doubling
    name: Doubling
    section: first
    knowledgePoints:
      - id: double
        instruction: |
          To **double** a number, add it to itself: $2n = n + n$. It costs $5 and $10. <b>Raw</b>

          ![A square](square.svg) ![Far away](https://example.org/far.png)
        instructionContent:
          - { type: callout, title: Tip, body: Double the tens first. }
          - { type: image, url: 'https://example.org/far.png', alt: Another far picture }
        workedExample: Double 7 is 14.
        problems:
          - { id: d1, type: fill_blank, question: Double 1., correct: 2, explanation: One and one. }
          - { id: d2, type: fill_blank, question: Double 2., correct: 4 }
          - { id: d3, type: fill_blank, question: Double 3., correct: 6 }
          - { id: d4, type: fill_blank, question: Double 4., correct: 8 }
          - { id: d5, type: fill_blank, question: Double 5., correct: 10 }
          - { id: d6, type: fill_blank, question: Double 6., correct: 12 }
  - id: every-type
    name: Every type
    section: later
    prerequisites: [doubling]
    problems:
      - {
          id: choice,
          type: multiple_choice,
          question: 'Which has three sides?',
          options: [Square, Triangle, Circle],
          correct: 1,
        }
      - { id: truth, type: true_false, question: A square has five sides., correct: false }
      - id: order
        type: ordering
        question: Fewest sides first.
        options: [Square, Triangle, Hexagon]
        correct: '1,0,2'
      - id: match
        type: matching
        question: Odd or even sides?
        options: [Square|even, Triangle|odd, Hexagon|even]
        correct: '0,1,2'
      - id: story
        type: scenario
        question: A wheel must roll. What shape should it be?
        options: [Square, Circle, None of the above]
        correct: 1
  - id: talking
    name: Talking it through
    section: later
    prerequisites: [every-type]
