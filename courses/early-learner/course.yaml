course:
  id: early-learner
  name: Early Learner
  description: >-
    First programs for a young learner: matching, listening, imitation, requesting and two daily
    routines. They are starting points for a therapist to choose from and adapt, not an assessment
    or a treatment plan. Take a break if the learner is upset or turns away. None of them uses
    physical guidance unless you add it for a learner who accepts it.
  version: "1"
  language: en-GB

sections:
  - id: identity-matching
    name: Matching identical pictures
    description: >-
      The learner sees a picture and touches the one that is the same. Start here: it teaches
      looking at the sample and scanning every choice, which the other matching programs rely on.
      The first targets differ in both colour and outline.
    program:
      procedure: matching
      task: identity
      instruction: Say "Find the same."
      tokens: 5
      reward: pictures/bubbles.svg

  - id: non-identical-matching
    name: Matching things of a kind
    description: >-
      The learner matches a picture to a different one of the same kind, such as a red apple to a
      green one. Colour is no guide here, and the examples take turns. Begin once identical pictures
      are easy among three.
    program:
      procedure: matching
      task: non_identical
      instruction: Say "Find another one."
      tokens: 5
      reward: pictures/rainbow.svg

  - id: colour-matching
    name: Matching colours
    description: >-
      The cards have one size and shape, so colour is the only thing to go by. If red and green
      alone keep being confused, have colour vision checked before teaching on.
    program:
      procedure: matching
      task: identity
      instruction: Say "Find the same colour."
      tokens: 5
      reward: pictures/rainbow.svg

  - id: shape-matching
    name: Matching shapes
    description: >-
      The shapes have one colour, so outline is the only thing to go by. Rectangle comes last
      because it is easily taken for the square.
    program:
      procedure: matching
      task: identity
      instruction: Say "Find the same shape."
      tokens: 5
      reward: pictures/balloon.svg

  - id: word-to-picture
    name: Word to picture, everyday things
    description: >-
      The learner hears "Find the apple" and touches its picture. Three choices from the start keep
      the learner from succeeding by ruling one out. The voice is synthetic and American: duplicate
      the program to use your own, and check with real objects and other speakers afterwards.
    program:
      procedure: matching
      task: spoken
      instruction: Wait until the learner is looking, and let the word play. Do not look or point at the picture.
      strategy: progressive_delay
      comparisons: 3
      tokens: 5
      reward: pictures/train.svg

  - id: animal-names
    name: Word to picture, animals
    description: >-
      The learner hears an animal's name and touches its picture. Names that sound alike, such as
      dog and duck, are kept apart in the order.
    program:
      procedure: matching
      task: spoken
      instruction: Let the word play. After a right answer, make the animal's noise together.
      strategy: progressive_delay
      comparisons: 3
      tokens: 5
      reward: pictures/bubbles.svg

  - id: colour-names
    name: Word to colour
    description: >-
      The learner hears a colour and touches it. Teach it after Matching colours, and check
      afterwards with toys and clothes of those colours.
    program:
      procedure: matching
      task: spoken
      instruction: Let the word play, and say nothing more until the learner has chosen.
      strategy: progressive_delay
      comparisons: 3
      tokens: 5
      reward: pictures/rainbow.svg

  - id: numbers
    name: Quantity, numeral and word
    description: >-
      The learner matches a number of dots (A) to its numeral (B) and to its written word (C). Once
      both are taught, probe what never was: numeral to dots (symmetry) and numeral to word
      (equivalence). Probes get no prompts and no feedback.
    program:
      procedure: matching
      task: arbitrary
      instruction: Say "Which one goes with it?" Do not count aloud or name the number.
      comparisons: 3
      tokens: 8
      reward: pictures/balloon.svg

  - id: imitation
    name: Motor imitation
    description: >-
      Sit face to face. A trial is independent if the learner copies the action within 3 seconds
      with no help. Do not name the action, or the learner may be following words and not copying.
      Your first model is the instruction, so it is not a prompt. For a held model, keep the action
      going slowly until the learner joins in.
    program:
      procedure: tabletop
      skill: motor
      instruction: 'Say "Do this" and show the action: {target}.'
      prompts: [held model, second model, gesture]

  - id: object-imitation
    name: Imitation with objects
    description: >-
      Have two of each object, one for each of you. Once a few actions are learned, do different
      things with the same object, so that the learner must watch you and not only the toy. For a
      held model, keep the action going slowly until the learner joins in.
    program:
      procedure: tabletop
      skill: motor
      instruction: 'Say "Do this" and show the action: {target}.'
      prompts: [held model, second model, gesture]

  - id: requesting
    name: Requesting
    description: >-
      Any clear request counts: a word, a sign, a picture or a speech device. Run a trial only when
      the learner shows that they want the thing, and give it straight away, even after a prompt.
      Never hold back help, food, drink or a break, and never cause distress to bring on a request.
      Use this learner's own favourites.
    program:
      procedure: tabletop
      skill: requesting
      instruction: 'Set up a reason to ask, look expectant and wait. The request is: {target}.'
      strategy: progressive_delay
      delay: 5
      correction: show
      trials: 5
      criterion:
        percent: 80
        twoInstructors: true

  - id: following-instructions
    name: Following simple instructions
    description: >-
      Give the instruction once, in an ordinary voice, with your hands still. A trial is independent
      if the learner starts within 5 seconds. Mix the instructions, so that the learner has to
      listen to each.
    program:
      procedure: tabletop
      skill: motor
      instruction: Say "{target}."
      prompts: [model, gesture]
      strategy: least_to_most

  - id: hand-washing
    name: Washing hands
    description: >-
      Teach at the basin when hands need washing: before a snack, or after painting. Every step is
      scored each time. Show or point without words, since spoken prompts are hard to fade from a
      routine. Do a step yourself if the learner cannot. An adult sets the water temperature.
    program:
      procedure: chain
      chaining: total_task
      instruction: Say "Wash your hands" once, at the start.
      prompts: [model, gesture]
      strategy: least_to_most
      criterion:
        percent: 100

  - id: putting-on-a-coat
    name: Putting on a coat
    description: >-
      Taught from the last step back, so that every go ends with the learner finishing the job and
      going outside. Do the earlier steps together. Use a loose coat with a large zip, and model each
      step on a coat of your own.
    program:
      procedure: chain
      chaining: backward
      instruction: Say "Put your coat on" once, at the start.
      prompts: [model, gesture]
      criterion:
        percent: 100

concepts:
  # Matching identical pictures
  - id: same-apple
    name: Apple
    section: identity-matching
    sample: pictures/apple.svg
  - id: same-ball
    name: Ball
    section: identity-matching
    sample: pictures/ball.svg
  - id: same-banana
    name: Banana
    section: identity-matching
    sample: pictures/banana.svg
  - id: same-tree
    name: Tree
    section: identity-matching
    sample: pictures/tree.svg
  - id: same-teddy
    name: Teddy
    section: identity-matching
    sample: pictures/teddy.svg
  - id: same-fish
    name: Fish
    section: identity-matching
    sample: pictures/fish.svg
  - id: same-chair
    name: Chair
    section: identity-matching
    sample: pictures/chair.svg
  - id: same-spoon
    name: Spoon
    section: identity-matching
    sample: pictures/spoon.svg
  - id: same-bus
    name: Bus
    section: identity-matching
    sample: pictures/bus.svg
  - id: same-house
    name: House
    section: identity-matching
    sample: pictures/house.svg

  # Matching things of a kind
  - id: kind-car
    name: Car
    section: non-identical-matching
    sample: pictures/car.svg
    matches: [pictures/blue-car.svg, pictures/taxi.svg]
  - id: kind-flower
    name: Flower
    section: non-identical-matching
    sample: pictures/tulip.svg
    matches: [pictures/sunflower.svg, pictures/hibiscus.svg]
  - id: kind-ball
    name: Ball
    section: non-identical-matching
    sample: pictures/ball.svg
    matches: [pictures/basketball.svg, pictures/volleyball.svg]
  - id: kind-shoe
    name: Shoe
    section: non-identical-matching
    sample: pictures/shoe.svg
    matches: [pictures/trainer.svg, pictures/boot.svg]
  - id: kind-apple
    name: Apple
    section: non-identical-matching
    sample: pictures/apple.svg
    matches: [pictures/green-apple.svg]
  - id: kind-fish
    name: Fish
    section: non-identical-matching
    sample: pictures/fish.svg
    matches: [pictures/tropical-fish.svg]
  - id: kind-tree
    name: Tree
    section: non-identical-matching
    sample: pictures/tree.svg
    matches: [pictures/fir-tree.svg, pictures/palm-tree.svg]
  - id: kind-hat
    name: Hat
    section: non-identical-matching
    sample: pictures/cap.svg
    matches: [pictures/sun-hat.svg, pictures/top-hat.svg]

  # Matching colours
  - id: colour-red
    name: Red
    section: colour-matching
    sample: shapes/red.svg
  - id: colour-blue
    name: Blue
    section: colour-matching
    sample: shapes/blue.svg
  - id: colour-yellow
    name: Yellow
    section: colour-matching
    sample: shapes/yellow.svg
  - id: colour-green
    name: Green
    section: colour-matching
    sample: shapes/green.svg
  - id: colour-orange
    name: Orange
    section: colour-matching
    sample: shapes/orange.svg
  - id: colour-purple
    name: Purple
    section: colour-matching
    sample: shapes/purple.svg
  - id: colour-pink
    name: Pink
    section: colour-matching
    sample: shapes/pink.svg
  - id: colour-black
    name: Black
    section: colour-matching
    sample: shapes/black.svg

  # Matching shapes
  - id: shape-circle
    name: Circle
    section: shape-matching
    sample: shapes/circle.svg
  - id: shape-triangle
    name: Triangle
    section: shape-matching
    sample: shapes/triangle.svg
  - id: shape-star
    name: Star
    section: shape-matching
    sample: shapes/star.svg
  - id: shape-square
    name: Square
    section: shape-matching
    sample: shapes/square.svg
  - id: shape-heart
    name: Heart
    section: shape-matching
    sample: shapes/heart.svg
  - id: shape-rectangle
    name: Rectangle
    section: shape-matching
    sample: shapes/rectangle.svg

  # Word to picture, everyday things
  - id: word-apple
    name: Apple
    section: word-to-picture
    sample: {text: apple, sound: sounds/apple.wav}
    matches: pictures/apple.svg
  - id: word-car
    name: Car
    section: word-to-picture
    sample: {text: car, sound: sounds/car.wav}
    matches: pictures/car.svg
  - id: word-shoe
    name: Shoe
    section: word-to-picture
    sample: {text: shoe, sound: sounds/shoe.wav}
    matches: pictures/shoe.svg
  - id: word-spoon
    name: Spoon
    section: word-to-picture
    sample: {text: spoon, sound: sounds/spoon.wav}
    matches: pictures/spoon.svg
  - id: word-ball
    name: Ball
    section: word-to-picture
    sample: {text: ball, sound: sounds/ball.wav}
    matches: pictures/ball.svg
  - id: word-bus
    name: Bus
    section: word-to-picture
    sample: {text: bus, sound: sounds/bus.wav}
    matches: pictures/bus.svg
  - id: word-chair
    name: Chair
    section: word-to-picture
    sample: {text: chair, sound: sounds/chair.wav}
    matches: pictures/chair.svg
  - id: word-house
    name: House
    section: word-to-picture
    sample: {text: house, sound: sounds/house.wav}
    matches: pictures/house.svg
  - id: word-book
    name: Book
    section: word-to-picture
    sample: {text: book, sound: sounds/book.wav}
    matches: pictures/book.svg
  - id: word-teddy
    name: Teddy
    section: word-to-picture
    sample: {text: teddy, sound: sounds/teddy.wav}
    matches: pictures/teddy.svg

  # Word to picture, animals
  - id: animal-dog
    name: Dog
    section: animal-names
    sample: {text: dog, sound: sounds/dog.wav}
    matches: pictures/dog.svg
  - id: animal-fish
    name: Fish
    section: animal-names
    sample: {text: fish, sound: sounds/fish.wav}
    matches: pictures/fish.svg
  - id: animal-elephant
    name: Elephant
    section: animal-names
    sample: {text: elephant, sound: sounds/elephant.wav}
    matches: pictures/elephant.svg
  - id: animal-cat
    name: Cat
    section: animal-names
    sample: {text: cat, sound: sounds/cat.wav}
    matches: pictures/cat.svg
  - id: animal-horse
    name: Horse
    section: animal-names
    sample: {text: horse, sound: sounds/horse.wav}
    matches: pictures/horse.svg
  - id: animal-rabbit
    name: Rabbit
    section: animal-names
    sample: {text: rabbit, sound: sounds/rabbit.wav}
    matches: pictures/rabbit.svg
  - id: animal-cow
    name: Cow
    section: animal-names
    sample: {text: cow, sound: sounds/cow.wav}
    matches: pictures/cow.svg
  - id: animal-duck
    name: Duck
    section: animal-names
    sample: {text: duck, sound: sounds/duck.wav}
    matches: pictures/duck.svg

  # Word to colour
  - id: hear-red
    name: Red
    section: colour-names
    sample: {text: red, sound: sounds/red.wav}
    matches: shapes/red.svg
  - id: hear-blue
    name: Blue
    section: colour-names
    sample: {text: blue, sound: sounds/blue.wav}
    matches: shapes/blue.svg
  - id: hear-yellow
    name: Yellow
    section: colour-names
    sample: {text: yellow, sound: sounds/yellow.wav}
    matches: shapes/yellow.svg
  - id: hear-green
    name: Green
    section: colour-names
    sample: {text: green, sound: sounds/green.wav}
    matches: shapes/green.svg
  - id: hear-orange
    name: Orange
    section: colour-names
    sample: {text: orange, sound: sounds/orange.wav}
    matches: shapes/orange.svg
  - id: hear-purple
    name: Purple
    section: colour-names
    sample: {text: purple, sound: sounds/purple.wav}
    matches: shapes/purple.svg

  # Quantity, numeral and word
  - id: number-1
    name: One
    section: numbers
    sample: shapes/dots-1.svg
    matches: ["1", one]
  - id: number-2
    name: Two
    section: numbers
    sample: shapes/dots-2.svg
    matches: ["2", two]
  - id: number-3
    name: Three
    section: numbers
    sample: shapes/dots-3.svg
    matches: ["3", three]
  - id: number-4
    name: Four
    section: numbers
    sample: shapes/dots-4.svg
    matches: ["4", four]
  - id: number-5
    name: Five
    section: numbers
    sample: shapes/dots-5.svg
    matches: ["5", five]
  - id: number-6
    name: Six
    section: numbers
    sample: shapes/dots-6.svg
    matches: ["6", six]

  # Motor imitation
  - id: imitate-clap
    name: Clap hands
    section: imitation
  - id: imitate-arms-up
    name: Arms up
    section: imitation
  - id: imitate-tap-table
    name: Tap the table
    section: imitation
  - id: imitate-wave
    name: Wave
    section: imitation
  - id: imitate-touch-head
    name: Touch head
    section: imitation
  - id: imitate-stamp
    name: Stamp feet
    section: imitation
  - id: imitate-rub-tummy
    name: Rub tummy
    section: imitation
  - id: imitate-touch-nose
    name: Touch nose
    section: imitation

  # Imitation with objects
  - id: object-block-in
    name: Put a block in a cup
    section: object-imitation
  - id: object-push-car
    name: Push a car
    section: object-imitation
  - id: object-shake
    name: Shake a rattle
    section: object-imitation
  - id: object-drum
    name: Bang a drum
    section: object-imitation
  - id: object-stack
    name: Stack two blocks
    section: object-imitation
  - id: object-feed-teddy
    name: Feed a teddy
    section: object-imitation

  # Requesting
  - id: ask-help
    name: Help
    section: requesting
  - id: ask-break
    name: Break
    section: requesting
  - id: ask-bubbles
    name: Bubbles
    section: requesting
  - id: ask-ball
    name: Ball
    section: requesting
  - id: ask-music
    name: Music
    section: requesting
  - id: ask-drink
    name: Drink
    section: requesting
  - id: ask-open
    name: Open
    section: requesting
  - id: ask-finished
    name: Finished
    section: requesting

  # Following simple instructions
  - id: follow-sit
    name: Sit down
    section: following-instructions
  - id: follow-come
    name: Come here
    section: following-instructions
  - id: follow-give
    name: Give it to me
    section: following-instructions
  - id: follow-stand
    name: Stand up
    section: following-instructions
  - id: follow-jump
    name: Jump
    section: following-instructions
  - id: follow-put-in
    name: Put it in
    section: following-instructions

  # Washing hands
  - id: wash-tap-on
    name: Turn on the tap
    section: hand-washing
  - id: wash-wet
    name: Wet hands
    section: hand-washing
  - id: wash-soap
    name: Get soap
    section: hand-washing
  - id: wash-palms
    name: Rub palms together
    section: hand-washing
  - id: wash-backs
    name: Rub the backs of the hands
    section: hand-washing
  - id: wash-rinse
    name: Rinse off the soap
    section: hand-washing
  - id: wash-tap-off
    name: Turn off the tap
    section: hand-washing
  - id: wash-dry
    name: Dry hands
    section: hand-washing

  # Putting on a coat
  - id: coat-fetch
    name: Take the coat off its hook
    section: putting-on-a-coat
  - id: coat-hold
    name: Hold it by the collar
    section: putting-on-a-coat
  - id: coat-first-arm
    name: Put one arm in
    section: putting-on-a-coat
  - id: coat-round
    name: Pull it round the back
    section: putting-on-a-coat
  - id: coat-second-arm
    name: Put the other arm in
    section: putting-on-a-coat
  - id: coat-join-zip
    name: Join the zip
    section: putting-on-a-coat
  - id: coat-zip-up
    name: Pull the zip up
    section: putting-on-a-coat
