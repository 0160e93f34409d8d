# A course is one text file. Save it, and Foothold shows the change at once.
# A line that starts with # is a note to yourself. Indent with spaces, not tabs.

course:
  id: {{id}} # Learners' history is kept under the ids, so choose them once.
  name: {{name}}
  description: Say in a sentence who this course is for.

# Faulty ways of thinking that a wrong answer can point to.
misconceptions:
  - id: adds-the-sides
    name: Adds the sides to find the area
    description: Area counts the squares inside, so the sides are multiplied.
    reteach: Draw the rectangle on squared paper and count its rows.

# A concept is one thing to master. Replace these two with your own.
concepts:
  - id: rectangles
    name: Know a rectangle
    # Text is Markdown. After a |, it can run over several lines.
    instruction: |
      A **rectangle** has four straight sides and four right angles.

      Its opposite sides are the same length.
    problems:
      - id: rectangle-angles
        type: multiple_choice
        question: What kind of angles does a rectangle have?
        options: [Right angles, Acute angles, Obtuse angles]
        correct: 0 # Options count from 0. Learners see them shuffled.
        explanation: All four corners are square.

      - id: square-is-one
        type: true_false
        question: Every square is a rectangle.
        correct: true
        explanation: A square has four straight sides and four right angles.

      - id: equal-sides
        type: fill_blank
        question: A rectangle whose sides are all equal is called a _____.
        correct: [square, a square] # Any of these is right.

      - id: opposite-side
        type: number
        vars: {length: 3..30}
        question: The top of a rectangle is <<length>> cm long. How long is the bottom?
        correct: <<length>>
        unit: cm

  - id: area
    name: Find the area of a rectangle
    prerequisites: [rectangles] # Taught after these, and drawn to their right.
    # Maths goes between dollar signs. For a picture beside this file, write
    # ![What it shows](picture.png)
    instruction: The area is the number of unit squares inside, $A = l \times w$.
    workedExample: A rug 4 m long and 3 m wide covers $4 \times 3 = 12$ square metres.
    problems:
      # With vars, a problem is a template: it has new numbers every time.
      - id: area-from-sides
        type: number
        vars: {l: 4..12, w: 2..9}
        where: [l > w]
        question: A rectangle is <<l>> cm long and <<w>> cm wide. What is its area?
        correct: <<l * w>>
        unit: cm²
        hints:
          - Think of it as <<w>> rows of <<l>> squares.
          - Multiply <<l>> by <<w>>.
        wrong:
          - answer: <<l + w>>
            misconception: adds-the-sides
        explanation: $<<l>> \times <<w>> = <<l * w>>$

      - id: side-from-area
        type: number
        vars: {l: 4..12, w: 2..9}
        question: A rectangle has an area of <<l * w>> cm² and one side of <<l>> cm. How long is the other?
        correct: <<w>>
        unit: cm
        hints:
          - What times <<l>> makes <<l * w>>?

      - id: area-in-letters
        type: expression
        vars: {w: 2..9}
        question: A rectangle is $x$ cm long and <<w>> cm wide. Write its area in terms of $x$.
        correct: <<w>>x
        wrong:
          - answer: x + <<w>>
            misconception: adds-the-sides
