course:
  id: fractions-to-algebra
  name: Fractions to algebra
  description: >-
    From times tables to solving equations, for learners of about 10 to 14. Problems have fresh numbers each time,
    and common wrong answers are traced to the thinking behind them.
  version: "1.0"
  language: en
  estimatedHours: 16

sections:
  - id: whole-numbers
    name: Whole-number foundations
    description: The facts about whole numbers on which fractions are built.
    sectionExam:
      enabled: true
      passingScore: 0.8
      questionCount: 10
      blueprint:
        - {conceptId: place-value, minQuestions: 1}
        - {conceptId: multiplication, minQuestions: 1}
        - {conceptId: division, minQuestions: 1}
        - {conceptId: order-of-operations, minQuestions: 1}
        - {conceptId: powers, minQuestions: 1}
        - {conceptId: factors, minQuestions: 1}
        - {conceptId: common-factors, minQuestions: 1}
        - {conceptId: common-multiples, minQuestions: 1}
  - id: fractions
    name: What fractions are
    description: Fractions as equal parts, as numbers on a line and as division.
    sectionExam:
      enabled: true
      passingScore: 0.8
      questionCount: 10
      blueprint:
        - {conceptId: equal-parts, minQuestions: 1}
        - {conceptId: number-line, minQuestions: 1}
        - {conceptId: fraction-as-division, minQuestions: 1}
        - {conceptId: equivalent, minQuestions: 1}
        - {conceptId: simplify, minQuestions: 1}
        - {conceptId: compare-simple, minQuestions: 1}
        - {conceptId: compare-unlike, minQuestions: 2}
        - {conceptId: mixed-numbers, minQuestions: 1}
  - id: fraction-arithmetic
    name: Calculating with fractions
    description: Adding, subtracting, multiplying and dividing, and why each method works.
    sectionExam:
      enabled: true
      passingScore: 0.8
      questionCount: 13
      blueprint:
        - {conceptId: add-like, minQuestions: 1}
        - {conceptId: add-unlike, minQuestions: 1}
        - {conceptId: subtract-unlike, minQuestions: 1}
        - {conceptId: add-mixed, minQuestions: 2}
        - {conceptId: fraction-of-amount, minQuestions: 1}
        - {conceptId: find-whole, minQuestions: 1}
        - {conceptId: times-whole, minQuestions: 1}
        - {conceptId: multiply-fractions, minQuestions: 1}
        - {conceptId: divide-by-whole, minQuestions: 1}
        - {conceptId: divide-fractions, minQuestions: 2}
  - id: decimals
    name: Decimals
    description: Place value past the ones, and calculating with it.
    sectionExam:
      enabled: true
      passingScore: 0.8
      questionCount: 11
      blueprint:
        - {conceptId: decimal-places, minQuestions: 1}
        - {conceptId: compare-decimals, minQuestions: 1}
        - {conceptId: round-decimals, minQuestions: 1}
        - {conceptId: add-decimals, minQuestions: 1}
        - {conceptId: powers-of-ten, minQuestions: 1}
        - {conceptId: multiply-decimals, minQuestions: 2}
        - {conceptId: divide-decimals, minQuestions: 2}
        - {conceptId: fractions-and-decimals, minQuestions: 1}
  - id: proportion
    name: Percentages and ratio
    description: Comparing amounts by multiplying, not by adding.
    sectionExam:
      enabled: true
      passingScore: 0.8
      questionCount: 10
      blueprint:
        - {conceptId: percent-meaning, minQuestions: 1}
        - {conceptId: percent-of, minQuestions: 1}
        - {conceptId: as-percent, minQuestions: 1}
        - {conceptId: percent-change, minQuestions: 1}
        - {conceptId: reverse-percent, minQuestions: 2}
        - {conceptId: ratio, minQuestions: 1}
        - {conceptId: share-ratio, minQuestions: 1}
        - {conceptId: direct-proportion, minQuestions: 1}
  - id: negatives
    name: Negative numbers
    description: The number line below zero.
    sectionExam:
      enabled: true
      passingScore: 0.8
      questionCount: 10
      blueprint:
        - {conceptId: order-negatives, minQuestions: 1}
        - {conceptId: across-zero, minQuestions: 1}
        - {conceptId: add-negatives, minQuestions: 1}
        - {conceptId: multiply-negatives, minQuestions: 1}
        - {conceptId: negative-calculations, minQuestions: 2}
  - id: expressions
    name: Expressions
    description: Using letters for numbers.
    sectionExam:
      enabled: true
      passingScore: 0.8
      questionCount: 10
      blueprint:
        - {conceptId: write-expressions, minQuestions: 1}
        - {conceptId: substitute, minQuestions: 1}
        - {conceptId: like-terms, minQuestions: 1}
        - {conceptId: multiply-terms, minQuestions: 1}
        - {conceptId: expand, minQuestions: 1}
        - {conceptId: expand-simplify, minQuestions: 2}
        - {conceptId: factorise, minQuestions: 1}
  - id: equations
    name: Equations
    description: Finding an unknown number by keeping both sides equal.
    sectionExam:
      enabled: true
      passingScore: 0.8
      questionCount: 10
      blueprint:
        - {conceptId: balance, minQuestions: 1}
        - {conceptId: one-step-add, minQuestions: 1}
        - {conceptId: one-step-multiply, minQuestions: 1}
        - {conceptId: two-step, minQuestions: 1}
        - {conceptId: bracket-equations, minQuestions: 1}
        - {conceptId: both-sides, minQuestions: 1}
        - {conceptId: fraction-equations, minQuestions: 1}
        - {conceptId: form-equations, minQuestions: 2}

misconceptions:
  - id: digit-not-value
    name: Reads a digit without its place
    description: Takes the 7 in 4,732 to be worth 7, or loses the zeros that hold empty places.
    reteach: >-
      Build the number from place-value cards, then pull the cards apart so that the 700 can be seen under the 32.
    examples:
      - it is a 7 so it is worth 7
      - I wrote the numbers down in the order they came
      - zero is nothing so I left it out
      - the digit is a four so its just four
      - because thats the number that is there
      - there was no hundreds so I skipped it
      - you dont need to write the 0
      - I wrote five and then thirty two next to it
      - it doesnt matter what column its in
      - I think it is 8 because the digit that is underlined is an 8 so that is its value
      - I wrote 4 and then 25 because it says four thousand and twenty five so it is 425
    sound:
      - the 7 is in the hundreds column so its worth 700
      - I think this because there are no tens so I put a zero to hold the place
      - I counted the columns, ones tens hundreds thousands
      - its in the thousands place so it means four thousand

  - id: partial-products
    name: Multiplies only some of the parts
    description: Splits a multiplication into parts but leaves some out, such as 23 × 14 = 20 × 10 + 3 × 4.
    reteach: >-
      Draw the product as a rectangle cut along the tens. Have the learner shade the pieces they counted, and find
      the rest.
    examples:
      - I did tens times tens and ones times ones
      - 20 times 10 is 200 and 3 times 4 is 12
      - I timesed the tens and put the ones on
      - times the first digits then times the last digits and add them
      - I only did the two front numbers and the two back numbers
      - 30 x 20 = 600 and 2 x 5 = 10 so 610
      - tens with tens and units with units
      - I multiplied the forty and just added the six on the end
      - you split it up and do two timeses
      - because 50 times 10 is 500 and then 3 times 6 is 18 and if you add them you get 518
      - I think you have to multiply the tens first and then multiply the ones and that gives you the answer
    sound:
      - I drew a grid and added all four boxes
      - I did 23 times 10 and 23 times 4 and added them together
      - because every part has to be multiplied by every other part
      - I used long multiplication and carried the tens

  - id: remainder-ignored
    name: Does not ask what the remainder means
    description: >-
      Gives the whole-number part of a division when the story needs one more, or writes the remainder after a
      decimal point.
    reteach: Act out the story with counters. Point at those left over and ask what happens to them.
    examples:
      - it goes 4 times so it is 4
      - you just ignore the remainder
      - 3 remainder 2 is 3.2
      - there was some left over but they dont count
      - I put the remainder after the dot
      - it went in six times with a bit left so six buses
      - the left over goes after the decimal point
      - I didnt bother with the extra ones
      - its 5 r 3 so I rounded down to 5
      - I think it is 7 because 30 divided by 4 is 7 and the 2 that are left dont make a full group
      - because it goes in 6 times and there is a remainder of 1 so the answer would be 6.1
    sound:
      - there are 3 people left over so you need one more bus
      - I rounded up because the leftover ones still need a box
      - the remainder is 2 out of 4 which is a half so point 5
      - I think this because I carried on dividing the remainder with the bus stop method

  - id: left-to-right
    name: Always works from left to right
    description: Does operations in reading order, adding before multiplying.
    reteach: >-
      Price one £2 drink and three £4 sandwiches, then write it as 2 + 3 × 4. Ring each multiplication before
      starting.
    examples:
      - I did it in the order it is written
      - 2 add 3 is 5 then times 4 is 20
      - you start at the beginning
      - I went left to right like reading
      - the plus was first so I added and then timesed
      - I just worked along the line
      - first I added them and after that I multiplied the answer
      - you do whichever one comes first
      - did the first two numbers then the next one
      - because 6 plus 4 equals 10 and then if you times that by 3 you get 30
      - I think this because you read it from the left so I did the adding and then the multiplying
    sound:
      - you do the times before the add because of BIDMAS
      - I multiplied first and then added it on
      - brackets first then multiply then add
      - 3 times 4 is 12 and then plus the 2 makes 14

  - id: rigid-bidmas
    name: Always adds before subtracting
    description: Reads BIDMAS as six strict steps, so 10 − 3 + 2 becomes 10 − 5.
    reteach: 'Tell it as a story: have 10, spend 3, find 2. Write BIDMAS as a ladder on which A and S share a rung.'
    examples:
      - A comes before S in BIDMAS
      - you always do the add first
      - 3 plus 2 is 5 and 10 take 5 is 5
      - addition is before subtraction in bodmas
      - I added the last two and then took that away
      - subtract is the last letter so it goes last
      - bidmas says add and then minus
      - you have to do the plus before the take away
      - I left the subtracting till the end
      - because of bidmas I did 5 add 2 which is 7 and then 20 take away 7 which is 13
      - I think this because addition comes first in the rule so you have to do it before you subtract
    sound:
      - add and subtract are equal so you go left to right
      - I took away first because it came first and they rank the same
      - 10 take 3 is 7 then add 2 is 9
      - plus and minus are on the same level

  - id: power-as-product
    name: Multiplies the base by the power
    description: Reads 5² as 5 × 2, or x × x as 2x.
    reteach: Draw a 5 by 5 square beside a 5 by 2 rectangle. Write every power out in full before working it out.
    examples:
      - 5 squared is 10
      - the little 2 means times 2
      - there are two x's so it is 2x
      - squared means you double it
      - I timesed the big number by the small number
      - 4 cubed is 4 times 3
      - to the power of 3 means times by three
      - I multiplied it by the little number at the top
      - x times x is two x
      - I think it is 14 because there is a small 2 so you do 7 times 2
      - because the power is 3 so I multiplied 5 by 3 and that equals 15
    sound:
      - I think it is because squared means times by itself
      - 4 cubed is 4 times 4 times 4
      - because the little number tells you how many of them to multiply together
      - x times x is x squared

  - id: factor-multiple
    name: Mixes up factors and multiples
    description: Gives a multiple when asked for a factor, or the other way round.
    reteach: >-
      Make rectangles from 12 counters to list factors, then count on in twelves to list multiples. Factors fit
      inside; multiples march on.
    examples:
      - 24 is a factor of 12 because 12 goes into it
      - I found the number they both go into
      - it said lowest so I picked the small one
      - factors are the ones in its times table
      - I counted up in sixes to get the factors
      - a multiple is a number that goes into it
      - I doubled it to get a factor
      - 2 goes into both so thats the lowest multiple
      - I get factors and multiples muddled up
      - I think it is 30 because if you count in 15s you get to 30 so it is a factor
      - because 3 goes into 6 and it goes into 9 so it must be a multiple of both of them
    sound:
      - factors divide into it exactly with no remainder
      - I listed the factor pairs
      - multiples are its times table so they get bigger
      - it is a factor because 3 times 4 makes 12

  - id: odd-is-prime
    name: Thinks that odd numbers are prime
    description: Tests only for division by 2 and 5, so calls 21 or 51 prime.
    reteach: Ask for 21 counters in equal rows. Then test 2, 3, 5 and 7 in turn on each new number.
    examples:
      - it is odd so it is prime
      - you can't halve it
      - it isn't in any times table I know
      - its not even so its a prime number
      - 2 doesnt go into it and it doesnt end in 5
      - all the odd ones are primes
      - it ends in a 1 so nothing goes in to it
      - you cant split it in two equally
      - prime means odd
      - I think 27 is prime because it is an odd number and you cant divide it by two
      - because all the others are even so this one has to be the prime
    sound:
      - because it is odd but 3 goes into it so its not prime
      - its only factors are 1 and itself
      - I tried dividing by 2, 3, 5 and 7 and none of them worked
      - 51 is 3 times 17 so it has more than two factors

  - id: product-as-lcm
    name: Takes the product as the lowest common multiple
    description: Always multiplies the two numbers, even when they share a factor.
    reteach: Mark jumps of 4 and of 6 on one number line and find where they first land together.
    examples:
      - I timesed them together
      - 4 times 6 is 24 so it is 24
      - that always gives one they both go into
      - you just multiply the two numbers
      - for the lcm you times one by the other
      - 6 x 8 = 48 and they both go in that
      - I multiplied them because thats how you get a common multiple
      - eight lots of twelve is in both tables
      - quickest way is to times them
      - because 6 times 9 equals 54 so that means 54 is the lowest common multiple
      - I think this because to find a number they both go in you have to multiply them together
    sound:
      - I wrote out both times tables and found the first one in both
      - I think this because 12 is the smallest number that 4 and 6 both go into
      - multiplying them works but there is a smaller one
      - I think it is because I went up the bigger table until the other number went in

  - id: stops-early
    name: Stops at the first common factor
    description: Divides by one common factor and does not look for another.
    reteach: After each step ask, "Does anything still go into both?" List all the factors of both numbers to compare.
    examples:
      - they are both even so it is 2
      - I halved it so it is simplified
      - I already divided once
      - I divided them both by two and stopped
      - 2 goes into both so thats the highest one
      - its smaller now so its simplest
      - I cant halve it any more so its done
      - I used the first number I found that worked
      - I took out a 2 and left the rest in the bracket
      - because 12 divided by 2 is 6 and 18 divided by 2 is 9 so it is 6/9
      - I think this because they are both in the two times table so I halved them and that is simplified
    sound:
      - I kept dividing until nothing else went into both
      - I divided by the highest common factor
      - because after halving, 3 still went into both so I did it again
      - I listed all the factors and picked the biggest one they share

  - id: part-to-part
    name: Compares a part with the other part
    description: 'Writes shaded over unshaded, or reads the ratio 2 : 3 as the fraction 2/3 of the whole.'
    reteach: Ring the whole first and count all its parts. Say "3 out of 8 altogether" before writing anything.
    examples:
      - 3 are shaded and 5 are not so 3 over 5
      - the ratio is 2 to 3 so it is two thirds
      - I put one colour on top and the other on the bottom
      - coloured ones on top and white ones underneath
      - there are two red and seven blue so two sevenths
      - I put the boys over the girls
      - the bottom number is how many are not shaded
      - I turned the dots in the ratio into a fraction line
      - ones he ate over the ones that are left
      - I think it is 4/6 because there are 4 that are shaded and 6 that are not shaded
      - because for every 3 red there are 4 green so the fraction that is red would be 3 over 4
    sound:
      - there are 8 altogether and 3 are shaded so 3 out of 8
      - the bottom is the total number of parts
      - I added the ratio to get 5 parts in all, so two fifths
      - I think this because I counted all of them for the denominator

  - id: unequal-parts
    name: Counts parts that are not equal
    description: Calls one of four pieces a quarter whatever their sizes.
    reteach: >-
      Cut a paper cake into four very unequal pieces and offer the smallest as "your quarter". Recut until it is
      fair.
    examples:
      - there are 4 bits so it is a quarter
      - it is one of the pieces
      - I just counted the slices
      - its cut in three so each one is a third
      - it doesnt matter if some bits are bigger
      - one out of five pieces is a fifth whatever size
      - I counted how many sections there were
      - theres three parts and one is coloured in
      - they are different sizes but its still 4 peices
      - I think it is one third because there are 3 pieces and 1 of them is shaded
      - because the shape has been cut into four so each bit must be a quarter even the small one
    sound:
      - because the pieces are not the same size so they arent quarters
      - fractions have to be equal parts
      - I think it is because I cut the big piece up so they were all the same size
      - that bit is half of a half so its a quarter

  - id: counts-marks
    name: Counts marks instead of gaps
    description: Counts the ticks on a number line, including the one at zero, to find the denominator.
    reteach: Lay a fraction strip along the line, and draw a hop over each gap while counting from zero.
    examples:
      - there are 6 lines so it is sixths
      - I counted the little marks
      - I started counting at the zero
      - I counted all the dashes from the start to the end
      - its on the fourth line along
      - there is 5 ticks so its fifths
      - the first mark is one and then two, three
      - I counted the lines including 0 and 1
      - there are three marks in between so thirds
      - I think it is 3/6 because there are 6 marks on the line and the arrow is on the 3rd one
      - because I started at 0 and counted every line until I got to the 1
    sound:
      - I counted the gaps not the lines
      - I think this because there are 5 jumps from 0 to 1 so each is a fifth
      - it is three spaces along from zero
      - the line is split into eight equal steps

  - id: divides-backwards
    name: Divides the wrong way round
    description: Divides the bigger number by the smaller whatever the story, or puts the whole on top.
    reteach: Share 3 paper pizzas among 4 people. Ask "more or less than one each?" before any calculation.
    examples:
      - you always put the big number first
      - you can't do 3 divided by 4
      - I did 4 divided by 3
      - the bigger one has to go on top
      - I divided the people by the pizzas
      - you cant share a small number by a big number so I swapped them
      - I did how many 3s go in 12 because its easier
      - big divided by small
      - I put the total on top and the score underneath
      - because 8 divided by 2 is 4 so they would get 4 each
      - I think this because the larger number always has to be divided by the smaller number
    sound:
      - 3 pizzas shared between 4 people is three quarters each
      - the thing being shared goes on top
      - they each get less than one because there are more people than cakes
      - a fraction means the top divided by the bottom

  - id: adds-to-scale
    name: Adds when scaling
    description: Keeps the difference the same when making an equal fraction, ratio or recipe, so 2/3 becomes 4/5.
    reteach: >-
      Add 1 to both parts of 1/2 and draw the result. Then use a ratio table, with a multiplying arrow on each
      row.
    examples:
      - the bottom went up by 4 so the top goes up by 4
      - I added the same to both
      - 2 more people so 2 more eggs
      - 3 to 9 is plus 6 so I plussed 6 on the top
      - you add on the same amount to each number
      - the difference has to stay the same
      - its three more so the other one is three more as well
      - I added 2 to the numerator and 2 to the denominator
      - it went down by five so I took five off the other one
      - because to get from 4 to 10 you add 6 so you have to add 6 to the 3 as well which is 9
      - I think this because the difference between 8 and 12 is 4 so the other difference must be 4 too
    sound:
      - the bottom was timesed by 3 so I timesed the top by 3
      - I think it is because twice as many people so you double everything
      - I found how much for one and then multiplied
      - I think this because you multiply both by the same number to keep it equivalent

  - id: changes-bottom-only
    name: Changes the bottom but not the top
    description: Moves to a new denominator and leaves the numerator as it was.
    reteach: Fold a strip with 2/3 shaded in half again. The shaded pieces double along with all the pieces.
    examples:
      - I made the bottoms 12 and the tops stay the same
      - only the denominator changes
      - I found the common denominator then added 1 and 1
      - I changed the denominators to 20 and kept the numerators
      - I timesed the bottoms together and added the tops
      - they both go into 12 so I put 12 underneath and left the top
      - you only need to make the bottom numbers match
      - 3 x 5 is 15 for the bottom and 1 + 2 is 3 for the top
      - I didnt change the top numbers
      - because the common denominator of 4 and 5 is 20 and then 1 plus 3 is 4 so it is 4/20
      - I think this because you have to find a number they both go into for the bottom and then you add the numerators how they are
    sound:
      - because I made them both twelfths, changing the tops too, and then added
      - whatever I timesed the bottom by I timesed the top by as well
      - a third is 5 fifteenths and two fifths is 6 fifteenths so 11
      - I converted them to equivalent fractions with the same denominator

  - id: bigger-bottom-bigger
    name: Thinks a bigger denominator means a bigger fraction
    description: Orders fractions as if they were whole numbers, so 1/8 is more than 1/5.
    reteach: >-
      Fold equal strips into fifths and eighths. Ask whether they would rather share a cake among 5 people or 8.
    examples:
      - 8 is bigger than 5 so an eighth is bigger
      - it has the bigger numbers
      - more pieces means more
      - ten is more than four so tenths are more
      - I picked the one with the biggest denominator
      - the bottom number is higher so its larger
      - twelve slices is more pizza than six slices
      - both its numbers are larger than the other ones
      - the smallest number on the bottom is the smallest fraction
      - I think 1/10 is the biggest because 10 is a higher number than 3
      - because if it is cut into more parts then you would have more so that one is greater
    sound:
      - the more pieces you cut it into the smaller they are
      - fifths are bigger than eighths because you share with fewer people
      - I gave them the same denominator and compared the tops
      - one is more than a half and the other is less than a half

  - id: gap-thinking
    name: Compares fractions by the gap
    description: Judges size by the difference between top and bottom, so 3/4 and 7/8 are equal.
    reteach: Draw both bars and look at the missing pieces. Each has one missing, but which missing piece is smaller?
    examples:
      - they are both one away from a whole
      - the gap is the same so they are equal
      - it has fewer pieces missing
      - each of them needs one more piece so there the same
      - the top and bottom are closer together
      - 5 is only 1 off 6 but 7 is 2 off 9
      - I took the top from the bottom and the smaller difference wins
      - both have just one bit left
      - its only two away from being full
      - I think they are the same because 4/5 is one away from 5 and 9/10 is one away from 10
      - because there is a gap of 2 in this one and a gap of 3 in that one so this one is closer
    sound:
      - I think it is because they both have one missing but an eighth is a smaller piece to be missing
      - the missing bit is tinier so there is more left
      - because I turned them both into 24ths to see which was more
      - I changed them to decimals and compared those

  - id: whole-as-pieces
    name: Counts a whole as one piece
    description: Adds the whole number straight to the numerator, so 2 1/3 becomes 3/3.
    reteach: Draw each whole as a bar cut into thirds, and count every third aloud.
    examples:
      - I added the 2 to the top
      - 2 and 1 is 3 so three thirds
      - the big number goes on with the numerator
      - I plussed the whole number and the numerator
      - 3 wholes add 2 is 5 so five sevenths
      - you put the front number on to the top one
      - I borrowed one and added 1 to the top
      - the whole one counts as one more piece
      - four and one more makes five quarters
      - because there are 5 wholes and 2 on the top and 5 plus 2 equals 7 so it is 7/3
      - I think this because you have to add the big number to the numerator and keep the denominator
    sound:
      - each whole is 3 thirds so 2 wholes is 6 and one more is 7
      - whole number times the bottom then add the top
      - I changed the wholes into quarters first
      - I think this because 4 goes into 11 twice with 3 left so two and three quarters

  - id: adds-across
    name: Adds the tops and adds the bottoms
    description: Treats a fraction as two separate whole numbers, so 1/2 + 1/3 = 2/5.
    reteach: >-
      Ask for 1/2 + 1/2 by this rule: two halves would make a half. Draw both fractions on bars of one length and
      recut them into equal pieces before adding.
    examples:
      - 1 add 1 is 2 and 2 add 3 is 5
      - I added the top numbers then the bottom numbers
      - you just add straight across
      - I plussed the numerators and plussed the denominators
      - top plus top and bottom plus bottom
      - one and two makes three and then four and five makes nine
      - I added both the tops together and both the bottoms together
      - 2+1=3 and 5+4=9 so its 3/9
      - add the numbers above the line and then add the ones underneath
      - I just added all of it up, the top row and the bottom row
      - you add the denominaters aswell
      - because 3 plus 1 equals 4 and 7 plus 2 equals 9 so the answer is 4/9
      - I think this because you add the numerators together and then you add the denominators together and that is your fraction
    sound:
      - because I found a common denominator and then added the tops
      - the pieces have to be the same size before you can add them
      - you dont add the bottoms, only the tops
      - a half is 3 sixths and a third is 2 sixths so 5 sixths
      - the denominator stays the same and I added the numerators

  - id: subtracts-across
    name: Subtracts the tops and subtracts the bottoms
    description: Treats a fraction as two separate whole numbers, so 3/4 − 1/2 = 2/2.
    reteach: >-
      Estimate first: can taking something from 3/4 leave a whole? Then cross out the part on a bar cut into equal
      pieces.
    examples:
      - 3 take 1 is 2 and 4 take 2 is 2
      - I took away the tops and the bottoms
      - top minus top and bottom minus bottom
      - I minused the numerators and minused the denominators
      - 5-1=4 and 6-3=3 so 4/3
      - you take away straight across
      - subtract the top numbers then subtract the bottom numbers
      - seven take two is five and eight take three is five
      - I took away the ones above the line and the ones underneath too
      - because 7 minus 1 equals 6 and 8 minus 4 equals 4 so the answer is 6/4
      - I think this because you take away the numerators and then you take away the denominators as well
    sound:
      - I made the bottoms the same and then took away the tops
      - I think this because a half is two quarters so 3 quarters take 2 quarters is one quarter
      - you only subtract the numerators once the denominators match
      - I think it is because I found a common denominator before subtracting

  - id: smaller-from-larger
    name: Takes the smaller part from the larger
    description: Swaps digits or fractions round to avoid exchanging a whole.
    reteach: >-
      Use coins or fraction strips, where the swap is impossible, and exchange one whole for smaller pieces. Check
      by adding back.
    examples:
      - you can't do 1 take 3 so I did 3 take 1
      - I took the small one from the big one
      - I found the difference in each column
      - the top one was too small so I swapped them over
      - I did the fractions the other way round so it would work
      - 2 take 7 doesnt go so I did 7 take 2
      - I did the wholes and then bigger fraction minus smaller fraction
      - always take the little digit away from the bigger digit
      - I didnt want to borrow so I flipped that column
      - because 5 take 2 is 3 and you cant do 1/4 take 3/4 so I did 3/4 take 1/4
      - I think this because in that column the bottom one was bigger so I took the top one away from it
    sound:
      - I borrowed one from the next column
      - I exchanged a whole for four quarters so I could take it away
      - because I made them both improper fractions and then subtracted
      - I counted up from the smaller number

  - id: unit-fraction-only
    name: Stops after finding one part
    description: Divides to find one part, and forgets to multiply by the number of parts.
    reteach: Draw the bar, write the value in every box, and shade the boxes that the question asks for.
    examples:
      - I divided by the bottom
      - 20 divided by 5 is 4
      - you just share it
      - I split it into five and thats the answer
      - you divide by the denominator and thats it
      - I didnt use the top number
      - 24 shared into 8 groups is 3
      - I found one quarter
      - I worked out what one part was and stopped
      - I think it is 7 because 28 divided by 4 equals 7
      - because to find a fraction of a number you just have to divide it by the bottom number
    sound:
      - I divided by the bottom to get one part then timesed by the top
      - one fifth is 4 so three fifths is 12
      - I found one share and multiplied by how many shares they get
      - I think this because I drew a bar, filled each box and added up three boxes

  - id: part-as-whole
    name: Treats the part as the whole
    description: Given 3/4 of a number, finds 3/4 of that amount.
    reteach: >-
      Draw the bar before calculating, and ask which boxes the given number belongs to. Should the answer be more
      or less?
    examples:
      - I found three quarters of 12
      - divide by the bottom and times by the top
      - of means times
      - I worked out two thirds of the number it gave me
      - 18 divided by 3 is 6 times 2 is 12
      - I thought 20 was the whole amount
      - you find the fraction of it like normal
      - I took that fraction of the number in the question
      - I did the percent of the amount they told me
      - because 24 divided by 4 is 6 and then 6 times 3 is 18 so the number is 18
      - I think this because it says three fifths so I worked out three fifths of the amount that it gives you
    sound:
      - because 12 is three parts so one part is 4 and the whole is 16
      - that is only part of it so the whole must be bigger
      - I think it is because I worked backwards, divided by the top and timesed by the bottom
      - I found one fifth first and then made five fifths

  - id: scales-both
    name: Multiplies top and bottom by the whole number
    description: Works out 3 × 2/5 as 6/15, which is the same amount as before.
    reteach: Lay out three copies of 2/5 and count the fifths. Compare with a drawing of 6/15.
    examples:
      - I timesed both by 3
      - whatever you do to the top you do to the bottom
      - 3 times 2 is 6 and 3 times 5 is 15
      - I multiplied the numerator and the denominator by 4
      - you times the top and the bottom by the whole number
      - 2 x 5 = 10 and 3 x 5 = 15 so 10/15
      - both numbers get doubled
      - I divided the top and the bottom by 2
      - the number has to times everything in the fraction
      - because 3 times 4 equals 12 and 7 times 4 equals 28 so it is 12/28
      - I think this because if you multiply the numerator then you have to multiply the denominator by the same
    sound:
      - only the top gets multiplied because the pieces stay the same size
      - I think this because 3 lots of 2 fifths is 6 fifths
      - I wrote the whole number over 1 and multiplied
      - its the same as adding the fraction three times

  - id: keeps-denominator
    name: Keeps the denominator when multiplying
    description: Carries the rule for adding over to multiplying, so 2/5 × 3/5 = 6/5.
    reteach: >-
      Shade 3/5 of a square one way and 2/5 of that the other way. Count how many small pieces the square now has.
    examples:
      - the bottoms are the same so they stay
      - you only times the tops
      - the denominator never changes
      - I multiplied the numerators and left the bottom alone
      - they are both sevenths so the answer is sevenths
      - same as adding, you keep the denominator
      - 2 times 3 is 6 and the 5 stays
      - I made the bottoms match then just timesed the top
      - you never do anything to the bottom number
      - because 3 times 4 equals 12 and they are both over 7 so it is 12/7
      - I think this because when the denominators are the same you dont change them and you only multiply the top
    sound:
      - top times top and bottom times bottom
      - I multiplied the numerators and multiplied the denominators
      - a half of a third is a sixth because the pieces get smaller
      - I cancelled first and then multiplied across

  - id: multiplies-for-divide
    name: Multiplies instead of dividing by a fraction
    description: Reads 6 ÷ 1/2 as half of 6, or multiplies without taking the reciprocal.
    reteach: Ask "how many halves are in 6?" and cut six strips to see. Set it beside "what is half of 6?".
    examples:
      - 6 divided by a half is 3
      - dividing makes it smaller
      - I changed it to times and did tops and bottoms
      - half of 8 is 4
      - I just timesed them without flipping
      - divide by a third is the same as finding a third
      - I split it into quarters and took one
      - you swap the divide for a times and thats all
      - it cant get bigger when you divide
      - I think it is 3 because a quarter of 12 is 3
      - because 2 times 1 is 2 and 3 times 4 is 12 and you do dividing the same as timesing
    sound:
      - keep the first one, change to times and flip the second
      - I think it is because I asked how many halves fit into 6 and its 12
      - I multiplied by the reciprocal
      - I think this because there are 4 quarters in each whole so I timesed by 4

  - id: flips-first
    name: Turns over the wrong fraction
    description: Takes the reciprocal of the first number in a division.
    reteach: >-
      Use 6 ÷ 1/2, where the answer can be seen, to find which number is turned over. Estimate before calculating.
    examples:
      - I flipped the first one
      - you turn one upside down and times
      - it doesn't matter which one you flip
      - I turned the first fraction upside down then multiplied
      - flip, change, keep
      - I swapped the top and bottom of the one on the left
      - I did the reciprocal of the first number
      - I flipped both of them over
      - you flip the front one and keep the second
      - because 2/3 turns into 3/2 and then I multiplied it by the other fraction
      - I think this because when you divide you have to turn the first one over and leave the other one
    sound:
      - because I kept the first and turned the second one upside down
      - you flip the one you are dividing by
      - keep change flip
      - I made the bottoms the same and divided the tops

  - id: longer-is-larger
    name: Thinks a longer decimal is larger
    description: Reads the digits after the point as a whole number, so 0.25 is more than 0.7.
    reteach: Shade both on hundred squares. Then write them in columns with the same number of places.
    examples:
      - 25 is bigger than 7
      - it has more numbers
      - it is longer so it is more
      - it has three digits after the point and the other only has one
      - a hundred and twenty five is more than eight
      - the longest decimal is the biggest
      - point 12 beats point 9 because twelve is higher
      - more decimal places makes it larger
      - the short one is smallest because its only 4
      - I think 0.315 is the greatest because 315 is a lot more than 5
      - because it has the most numbers after the decimal point so it must be the highest
    sound:
      - I compared the tenths first and 7 tenths is more than 2 tenths
      - I think this because I added zeros so they were the same length, 0.70 and 0.25
      - its like money, 70p is more than 25p
      - having more digits doesnt make it bigger

  - id: shorter-is-larger
    name: Thinks a shorter decimal is larger
    description: Knows that tenths are bigger than hundredths, and concludes that 0.3 is more than 0.45.
    reteach: Show that 0.45 is 4 tenths and a little more, and put both on a number line.
    examples:
      - tenths are bigger than hundredths
      - more digits means smaller pieces
      - the shorter one is always bigger
      - thousandths are tiny so the long one is smallest
      - the one with less numbers after the point is more
      - it only goes to tenths so its the largest
      - the longer it goes on the smaller it gets
      - hundredths are little bits so that one is less
      - fewer decimal places is bigger
      - I think 0.2 is the greatest because it is in tenths and the others go down to thousandths
      - because the more numbers there are after the point the smaller it is
    sound:
      - I think it is because 0.45 has 4 tenths and 0.3 only has 3 tenths
      - I lined them up and looked at each column from the left
      - because 45 hundredths is more than 30 hundredths
      - I put them both on a number line

  - id: decimal-place-slip
    name: Confuses tenths and hundredths
    description: Leaves out a zero that holds a place, so 7 hundredths is 0.7, or 0.7 is 7%.
    reteach: Shade 7 squares and then 7 columns of a hundred square. Write both in a place-value chart, and as money.
    examples:
      - 7 hundredths is point 7
      - 0.7 is 7 percent
      - the zero doesn't matter
      - I put the 3 straight after the point
      - 5% is 0.5
      - 0.04 and 0.4 are the same thing
      - nine out of a hundred is nought point nine
      - I just took the 0. off and put a percent sign
      - the first place after the dot is hundredths
      - I think it is 0.8 because it says 8 hundredths so you put an 8 after the point
      - because there is a 3 in 0.3 so that means it is 3 percent
    sound:
      - hundredths is the second place so you need a zero, 0.07
      - 0.7 is 70 hundredths so it is 70 percent
      - percent is out of 100 so I divided by 100
      - I think this because the first column after the point is tenths

  - id: point-separates
    name: Treats the two sides of the point as separate numbers
    description: Works on each side as a whole number, so 1.7 + 2.15 = 3.22.
    reteach: Use pounds and pence, or base-ten blocks. Fill empty places with zeros and exchange ten tenths for a one.
    examples:
      - 7 add 15 is 22 so point 22
      - I did before the dot and then after the dot
      - after point 9 comes point 10
      - I added the whole numbers and added the decimal bits separately
      - point 8 and point 5 makes point 13
      - I did the left side and the right side on their own
      - 2 x 3 is 6 and 6 x 3 is 18 so 6.18
      - the dot splits it into two numbers
      - I worked out each side of the point and stuck them together
      - because 2 plus 1 is 3 and then 6 plus 12 is 18 so the answer is 3.18
      - I think this because you do the numbers in front of the point and then the numbers behind the point
    sound:
      - because I lined up the decimal points and filled the gap with a zero
      - 13 tenths is one whole and 3 tenths so I carried the one
      - 1.70 add 2.15 is 3.85
      - I added tenths to tenths and hundredths to hundredths

  - id: truncates
    name: Chops instead of rounding
    description: Drops the extra digits without asking which neighbour is nearer.
    reteach: Draw a number line between the two neighbours, mark halfway and place the number.
    examples:
      - I just took the end off
      - I kept the first number after the point
      - you cross out the rest
      - I chopped off the last digits
      - you just get rid of the numbers you dont need
      - I stopped after two decimal places
      - it starts with 3.4 so its 3.4
      - I didnt look at the next number
      - I rubbed out everything after the dot
      - I think it is 5.2 because it says one decimal place so I took away the 8
      - because you only need the first two numbers so I left off all the others
    sound:
      - the next digit is 5 or more so I rounded up
      - I think this because it is closer to 3.5 than to 3.4
      - the digit after is less than five so it stays the same
      - I think it is because its past halfway on the number line

  - id: adds-zero
    name: Adds a zero to multiply by ten
    description: Uses the whole-number shortcut on decimals, so 3.4 × 10 = 3.40.
    reteach: Ask whether £3.40 is ten times £3.4. Slide digit cards along a place-value chart with the point fixed.
    examples:
      - times ten means add a zero
      - I put two noughts on the end
      - 3.4 times 10 is 3.40
      - you stick a 0 on the end
      - a hundred has two zeros so I added two zeros
      - when you times by 10 you put a nought on it
      - I wrote the number again with three 0s after
      - 2.5 x 100 = 2.500
      - just add on the zeros
      - I think it is 6.70 because when you multiply by 10 you add a zero to the end
      - because there are 2 zeros in 100 so you have to put 2 zeros after the number
    sound:
      - every digit moves one place to the left and gets ten times bigger
      - 3 ones become 3 tens and 4 tenths become 4 ones
      - because adding a zero after the point wouldnt change it so I moved the digits
      - times 100 moves everything up two columns

  - id: shifts-wrong-way
    name: Moves the digits the wrong way
    description: Makes a number smaller when it should get bigger, or the other way round.
    reteach: Ask "bigger or smaller?" before moving anything, and check against a whole-number example.
    examples:
      - I moved it two to the left
      - metres are bigger so you times
      - I always mix up which way it goes
      - I moved the point backwards to times it
      - I went the other way
      - to get from cm to metres I multiplied by 100
      - kilograms are heavier so I timesed by 1000
      - for dividing I jumped the dot to the right
      - I couldnt remember if its left or right
      - I think it is 0.45 because you times by 10 so I moved the point one to the left
      - because a litre is more than a millilitre so I multiplied to get the litres
    sound:
      - dividing makes it smaller so the digits move right
      - there are 100 cm in a metre so there will be fewer metres
      - I checked that it got bigger because I was multiplying
      - I think this because grams are smaller so you need more of them

  - id: point-stays
    name: Keeps one decimal place whatever the calculation
    description: Lines up the point as in adding, so 0.3 × 0.2 = 0.6 and 2.4 ÷ 0.6 = 0.4.
    reteach: Write the decimals as tenths and calculate with the fractions. Check by estimating or by the inverse.
    examples:
      - 3 times 2 is 6 so 0.6
      - the point stays in the same place
      - they both have one decimal place so the answer does
      - I lined the points up and brought it straight down
      - 4 x 2 = 8 and put the nought point back in front
      - 24 divided by 6 is 4 so its 0.4
      - the question has one number after the dot so the answer has one
      - I kept the decimal where it was
      - its decimals so the answer starts with 0 point
      - because 3 times 3 equals 9 and they both start with 0 point so it is 0.9
      - I think this because you have to keep the decimal points lined up underneath each other
    sound:
      - because there are two decimal places in the question so two in the answer
      - tenths times tenths makes hundredths
      - I think it is because I timesed both by 10 to make it 24 divided by 6
      - I estimated first to see where the point goes

  - id: bar-as-point
    name: Reads the fraction bar as a decimal point
    description: Writes 1/4 as 1.4 or 0.4, or 0.4 as 1/4.
    reteach: Shade a quarter of a hundred square and count it. Put 1/4, 0.4 and 1.4 on one number line.
    examples:
      - 1 over 4 is 1.4
      - the line is like the point
      - 0.4 has a 4 so it is a quarter
      - I swapped the line for a dot
      - three fifths is three point five
      - top number, point, bottom number
      - an eighth is 0.8 because of the 8
      - 0.6 is one sixth
      - I put the denominator after the point
      - I think it is 3.8 because there is a 3 on the top and an 8 on the bottom
      - because 0.5 has a five in it so as a fraction it would be 1/5
    sound:
      - I divided the top by the bottom
      - I think this because a quarter is 25 hundredths so 0.25
      - I made the denominator 10 and then wrote it as tenths
      - 0.4 is four tenths which simplifies to two fifths

  - id: percent-as-amount
    name: Treats a percentage as a plain amount
    description: Takes 20% off by subtracting 20, or calls 7 out of 20 "7%".
    reteach: Compare 10% of £20 with 10% of £200 on a double number line that runs from 0% to 100%.
    examples:
      - 20% off so I took away 20
      - I got 7 right so it is 7 percent
      - it went up by 5 so that is 5%
      - I minused 15 pounds because its 15 percent
      - I added the 10 on to the price
      - 30% of it is just 30
      - she scored 18 so thats 18%
      - I just put a percent sign on the number
      - the difference is 8 so its eight per cent
      - because 80 take away 10 equals 70 so with 10% off it is 70
      - I think it is 9% because they got 9 of them and percent is how many you got
    sound:
      - I worked out 20% of the price first and then took that off
      - I scaled it up to be out of 100
      - because 7 out of 20 is the same as 35 out of 100
      - I divided by the total and timesed by a hundred

  - id: percent-divides
    name: Divides by the percentage
    description: Generalises from "10% is divide by 10", so finds 5% by dividing by 5.
    reteach: Ask what dividing by 50 would give for 50%. Cut a bar into ten to show why it works for 10% alone.
    examples:
      - 10% is divide by 10 so 5% is divide by 5
      - I divided by 20 to get 20%
      - percent means divide
      - for 25% you divide by 25
      - I shared it by the percent number
      - 80 divided by 40 is 2
      - its like ten percent so you divide by whatever it says
      - five percent is a fifth
      - I did the amount divided by 30
      - because 60 divided by 15 equals 4 so 15% is 4
      - I think this because to find ten percent you divide by ten so for this one you divide by thirty
    sound:
      - I found 10% and halved it to get 5%
      - I think it is because I divided by 100 to get 1% and then multiplied
      - 25% is a quarter so I divided by 4
      - I think this because 10% is 6 so 30% is three lots of that

  - id: change-only
    name: Gives the change instead of the new amount
    description: Finds the percentage, and forgets to add it on or take it off.
    reteach: Draw the bar before and after, and have the learner point to the part that the question asks for.
    examples:
      - 20% of 60 is 12 so it costs 12
      - I worked out the percent
      - I thought that was the answer
      - I found the discount and wrote that down
      - I forgot to take it off
      - I got 10% and doubled it and thats the new price
      - I didnt add it back on to the start
      - the answer is how much it goes up by
      - I just found 15 percent of it
      - because 10% of 90 is 9 and times 2 is 18 so the sale price is 18
      - I think this because I worked out what the percentage was and that is what you pay
    sound:
      - because the discount is 12 so I took it off 60 and got 48
      - I found the increase and added it to the original
      - 20% off means you pay 80%
      - I multiplied by 1.15 to get the new amount

  - id: wrong-base
    name: Takes the percentage of the new amount
    description: Undoes 20% off by adding 20% of the sale price, or divides a change by the new value.
    reteach: Label the original as 100% on a bar. Test the learner's answer by running the change forwards.
    examples:
      - it was 20% off so I added 20% back on
      - I did the opposite to the new price
      - I divided by what it is now
      - I found 10% of the sale price and added it on
      - it went up 25% so I took 25% off again
      - to reverse it you do the same percent the other way
      - I put the change over the new amount
      - I worked out the percent of what it costs now
      - up 10% and down 10% gets you back where you started
      - because 10% of 72 is 7.20 and I added that on to get what it was before
      - I think this because they took 30% off so you have to put 30% of this price back on
    sound:
      - the sale price is 80% so I found 1% and then 100%
      - I think this because I divided the change by the original amount
      - I divided by the multiplier 0.8 to go backwards
      - the percent is of the old price not the new one

  - id: ratio-reversed
    name: Writes a ratio in the wrong order
    description: Ignores the order of the words, often putting the smaller number first.
    reteach: Write the words above the numbers as column headings before simplifying.
    examples:
      - the small number goes first
      - it is the same either way round
      - I wrote them as they came
      - I put the biggest one first
      - the order doesnt matter in a ratio
      - 2 to 3 and 3 to 2 are the same
      - I wrote the blue first because it was first in the story
      - ratios go from lowest to highest
      - I got them back to front
      - I think it is 2 to 5 because 2 is the smaller number so it goes at the front
      - because it is the same two numbers so you can write them either way round
    sound:
      - I think it is because it asked for red to blue so red goes first
      - I kept the numbers in the same order as the words in the question
      - because I wrote cats and dogs above the numbers then simplified both
      - swapping them round would be a different ratio

  - id: ratio-divides-by-part
    name: Divides the total by one number of the ratio
    description: 'Shares 30 in the ratio 2 : 3 by working out 30 ÷ 2 and 30 ÷ 3.'
    reteach: >-
      Deal out counters, 2 to one person and 3 to the other, in rounds. Check that the shares add up to the total.
    examples:
      - 30 divided by 2 and 30 divided by 3
      - I shared it by 3 because it is 3 parts
      - I divided by their number
      - her number is 4 so I divided the money by 4
      - I split the total by each number in the ratio
      - he gets 5 so 40 divided by 5
      - I didnt add the parts, I just divided by the first one
      - you divide by one side and then by the other side
      - I halved it because of the 2
      - because 48 divided by 3 equals 16 so she gets 16
      - I think this because his side of the ratio is 4 so you have to share the total by 4
    sound:
      - I added the parts to get 5 and divided the total by 5
      - one part is 6 so they get 12 and 18
      - add the ratio, divide, then multiply by each share
      - I think this because I checked the two shares add back up to the total

  - id: ignores-sign
    name: Ignores the minus sign
    description: Orders or calculates with negative numbers by their digits alone, so −8 is more than −3.
    reteach: Use an upright number line as a thermometer. Mark each number before comparing or counting.
    examples:
      - 8 is bigger than 3
      - I did it without the minus
      - from minus 3 to 5 is 2
      - minus 9 is the biggest because nine is biggest
      - I just looked at the numbers not the signs
      - the difference between 4 and 6 is 2
      - the negative doesnt change anything
      - minus one is the lowest because 1 is smallest
      - I pretended they were normal numbers
      - I think -12 is the highest because 12 is more than all the other numbers
      - because 7 take away 2 is 5 so that is how far apart they are
    sound:
      - because minus 8 is further below zero so it is smaller
      - it is colder so its the lower number
      - 3 up to zero and then 5 more is 8
      - it is further left on the number line

  - id: subtraction-commutes
    name: Turns a subtraction round
    description: Takes the smaller from the larger, or writes "3 less than n" as 3 − n.
    reteach: Act out both 7 − 3 and 3 − 7 on a number line. For words, try an easy number in place of the letter.
    examples:
      - you can't take 7 from 3 so I swapped them
      - it is the same both ways
      - the 3 came first in the sentence
      - I turned it round and did 9 take 4
      - you always take the smaller number away
      - 2 minus 6 is the same as 6 minus 2
      - 5 less than n is 5 - n
      - you cant go under zero so I switched them
      - it doesnt matter which way round you subtract
      - I think it is 6 because you cant take 10 away from 4 so it must be 10 take 4
      - because it says 2 less than y so I wrote the 2 and then minus y
    sound:
      - I started at 3 and went back 7, past zero to minus 4
      - I think this because you are taking away more than you have so it goes negative
      - 3 less than n means start with n and take off 3
      - I think it is because the order matters when you subtract

  - id: sign-attached-later
    name: Works without the sign and puts it back
    description: Finds −3 + 5 by adding 3 and 5 and writing a minus in front.
    reteach: Start at the first number on a number line and walk. Say aloud which way each step goes.
    examples:
      - 3 add 5 is 8 and then put the minus back
      - there is a minus so the answer is minus
      - I did the numbers first and the sign after
      - I added them up and stuck a minus on the front
      - I covered the minus and put it back at the end
      - it starts with a negative so it ends up negative
      - 6 plus 2 is 8 so minus 8
      - 7 take 4 is 3 and then add the sign
      - you work it out normally then make it negative
      - because 7 plus 3 equals 10 and there was a minus at the start so it is -10
      - I think this because you can take the minus off and do the sum and then put it on again
    sound:
      - I started at minus 3 and counted up 5 to get to 2
      - adding moves you to the right on the number line
      - because I owe 3 and get 5 so I have 2 left
      - I went up to zero first and then did the rest

  - id: two-negatives
    name: Uses "two negatives make a positive" when adding
    description: Applies the rule for multiplying to any two minus signs, so −3 − 5 = 8.
    reteach: >-
      Tell it as two debts, or two falls in temperature. Sort calculations into those where the rule applies and
      those where it does not.
    examples:
      - two minuses make a plus
      - they are both negative so they cancel
      - minus and minus is positive
      - two negatives make a positive
      - there are two minus signs so it turns into an add
      - the minuses cancel each other out
      - a negative plus a negative is a positive
      - I saw two take aways so the answer is plus
      - my teacher said double negative is positive
      - I think it is 11 because there are 2 negatives and that makes a positive so 4 plus 7
      - because when you have a minus and another minus the answer is always a plus
    sound:
      - I was at minus 3 and went down 5 more to minus 8
      - owing 3 and owing 5 more means you owe 8
      - adding a negative is the same as taking away
      - I think this because it is already below zero and it gets colder

  - id: minus-negative
    name: Subtracts a negative as if it were positive
    description: Reads 5 − (−3) as 5 − 3.
    reteach: >-
      Continue the pattern 5 − 2, 5 − 1, 5 − 0, 5 − (−1). Or take negative counters away from a pile and recount.
    examples:
      - taking away always makes it smaller
      - 5 take 3 is 2
      - I thought the two signs were just one minus
      - its a take away so I took it away
      - I ignored the second minus
      - 8 minus minus 2 is 6
      - minus a negative means you go down even more
      - the extra sign in the brackets doesnt do anything
      - I went left on the number line because its subtract
      - I think it is 3 because 7 take away 4 equals 3
      - because you are subtracting so the number has to get lower even if it is a negative
    sound:
      - because taking away a negative is the same as adding
      - the two signs next to each other make a plus so 5 add 3
      - I think it is because if you take away a debt you have more
      - the gap from minus 3 up to 5 is 8

  - id: product-sign
    name: Gives a product the wrong sign
    description: Thinks that any minus makes a product negative, or takes the sign of the bigger number.
    reteach: Continue the pattern 2 × (−3), 1 × (−3), 0 × (−3), (−1) × (−3). Decide the sign as a separate first step.
    examples:
      - they are both minus so the answer is minus
      - the bigger number is positive
      - minus 3 squared is minus 9
      - if theres a negative in it the answer is negative
      - negative times negative is even more negative
      - I used the sign of the larger number
      - 4 times 5 is 20 and I kept the minus
      - squaring a minus keeps it minus
      - the first number was positive so the answer is
      - because 6 times 3 equals 18 and they are negatives so it is -18
      - I think this because the 8 is bigger than the 2 and it is positive so the answer is positive
    sound:
      - a negative times a negative is a positive
      - I think this because the signs are different so the answer is negative
      - same signs give a plus when you multiply or divide
      - minus 3 times minus 3 is positive 9

  - id: joins-digits
    name: Reads 3x as digits side by side
    description: With x = 4, takes 3x to be 34, or 3 + 4.
    reteach: Write the hidden multiplication sign back in before substituting. Show 3x as three bags of x counters.
    examples:
      - x is 4 so 3x is 34
      - I put the number where the letter was
      - 3x is 3 and x so 7
      - I swapped the letter for 5 so 2n is 25
      - you write the number next to it
      - a is 6 so 4a is forty six
      - the letter is the units digit
      - 5y means 5 plus y
      - I put them side by side
      - I think it is 62 because y is 2 and it goes next to the 6
      - because the letter stands for the missing digit so you just write it in
    sound:
      - 3x means 3 times x so 3 times 4 is 12
      - a number next to a letter means multiply
      - because I replaced n with 5 and timesed it by 2
      - its four lots of a

  - id: joins-unlike
    name: Joins terms that are not alike
    description: Feels that an answer cannot hold a plus sign, so 3x + 2 becomes 5x.
    reteach: Use bags for x and loose counters for numbers. Put x = 10 into both versions and compare.
    examples:
      - 3x plus 2 is 5x
      - you have to get one answer
      - I added all the numbers and put the x on
      - 4a and 3b makes 7ab
      - I put it all together into one term
      - you cant leave a plus in the answer
      - 5 and 2 is 7 and then the letter
      - I combined the number with the x
      - simplify means squash everything together
      - because 6 plus 3 equals 9 and there is an x so the answer is 9x
      - I think this because you have to add them all up and then write the letters at the end
    sound:
      - you can only add the x terms to other x terms
      - I think it is because I collected the letters and the numbers separately
      - a and b are different so they stay apart
      - I think this because 3x and 2 are not like terms so it cant be simplified

  - id: detached-sign
    name: Separates a term from its sign
    description: Loses a minus sign when moving or collecting terms.
    reteach: Ring each term together with the sign in front of it, or write the terms on cards and move the cards.
    examples:
      - I added all the x's
      - the minus goes with the one before
      - I collected them and then put the signs in
      - I didnt see the minus in front of it
      - 5a and 2a is 7a, the take away is for the next bit
      - I moved the terms around and left the signs where they were
      - the sign after it tells you what to do
      - I grouped the letters and plussed them all
      - I lost the minus when I rearranged it
      - because 6x and 2x makes 8x and then I did the numbers after
      - I think this because the minus is after the first one so it belongs to that one
    sound:
      - because the minus belongs to the term after it
      - I circled each term with the sign in front
      - 5a take away 2a is 3a
      - I moved the terms with their signs

  - id: first-term-only
    name: Multiplies only the first term in a bracket
    description: Expands 3(x + 4) as 3x + 4, or divides only one term when factorising.
    reteach: Write three copies of x + 4 and add them, or draw a rectangle in two parts. Check with a number.
    examples:
      - 3 times x is 3x and then plus 4
      - the 3 is only next to the x
      - I took the brackets away
      - I timesed the x and left the number alone
      - you only multiply the first thing in the bracket
      - 5(y + 2) is 5y + 2
      - the number at the end just stays the same
      - I divided the first part and copied the second part
      - the outside number goes on the letter
      - because 6 times x is 6x and then you still have the plus 2 so it is 6x + 2
      - I think this because the number is touching the first term so that is the one you multiply
    sound:
      - I multiplied everything inside the bracket by 3
      - I think this because 3 times x is 3x and 3 times 4 is 12
      - I drew arrows from the outside to both terms
      - I divided both terms by the factor and checked by expanding

  - id: minus-bracket
    name: Does not carry a minus through a bracket
    description: Expands −2(x − 3) as −2x − 6.
    reteach: Put the multiplier, with its sign, at the side of a grid and fill in each box. Check with a number.
    examples:
      - the sign in the bracket stays the same
      - the minus is only for the first bit
      - 2 times 3 is 6 and it was take away
      - there was a minus in the bracket so I kept it minus
      - I timesed by 4 and copied the sign down
      - only the x goes negative
      - it was plus inside so its still plus
      - I multiplied the second term by 3 not minus 3
      - the negative outside doesnt affect the last number
      - because -3 times x is -3x and 3 times 5 is 15 and it says minus so -15
      - I think this because the sign in the middle of the bracket does not change when you expand it
    sound:
      - I think it is because minus 2 times minus 3 is plus 6
      - the minus outside changes both signs inside
      - because I multiplied each term by the negative number
      - you are taking away the whole bracket so every sign flips

  - id: word-order
    name: Writes symbols in the order of the words
    description: Leaves out brackets, or picks an operation from a key word, without checking the meaning.
    reteach: >-
      Work the story with an easy number first, write down what was done to it, and then put the letter in its
      place.
    examples:
      - I wrote it in the order it said
      - add 3 then times 2 is n + 3 × 2
      - it said more so I added
      - I copied it down the way the sentence goes
      - I didnt think it needed brackets
      - I saw the word times so I multiplied
      - I changed each word into a symbol one at a time
      - it says altogether and that always means plus
      - the words go in that order so the maths does
      - I think it is n + 4 x 3 because it says add four and then multiply by three
      - because that is the order that it tells you in the question so I wrote it like that
    sound:
      - you add first so that part needs brackets
      - I tried it with a number to check it matched the story
      - the whole thing is doubled so I put it in a bracket
      - I think this because I called the unknown n and worked out what happens to it

  - id: equals-means-answer
    name: Reads = as "the answer comes next"
    description: Fills 8 + 4 = □ + 5 with 12.
    reteach: >-
      Put both sides on a balance, and read = as "is the same as". Sort statements like 7 = 7 and 9 = 4 + 5 into
      true and false.
    examples:
      - 8 add 4 is 12
      - the answer goes after the equals
      - I didn't use the last number
      - equals means write the total
      - I added the first two and put it in the box
      - the box is straight after the equals so its the answer
      - I added up all three numbers
      - the plus 5 on the end is the next sum
      - I only worked out the left side
      - I think it is 15 because 9 plus 6 equals 15
      - because the equals sign means that the answer to the sum goes next
    sound:
      - because both sides have to make the same amount
      - the left is 12 so the box add 5 has to be 12 too
      - 5 is one more than 4 so the box is one less than 8
      - equals means it balances

  - id: same-operation
    name: Repeats an operation instead of undoing it
    description: Solves x + 5 = 12 by adding 5, or moves a term across without changing its sign.
    reteach: >-
      Draw the function machine and run it backwards. Write the same step under both sides, and check by
      substituting.
    examples:
      - it says plus 5 so I added 5
      - I moved it to the other side
      - it is divide so I divided
      - theres a minus so I took it away from the answer
      - I did what the sign told me to do
      - it was times 4 so I timesed by 4
      - I took the 7 over the equals and kept it as plus
      - 12 plus 5 is 17 so x is 17
      - I added the xs from both sides together
      - because it says x minus 4 so I did 10 minus 4 which is 6
      - I think this because you move the number over to the other side and do the same thing with it
    sound:
      - I did the inverse, the opposite of adding is subtracting
      - I think this because I took 5 away from both sides
      - it was divided by 4 so I multiplied to undo it
      - I think it is because I put my answer back in and it worked

  - id: subtracts-coefficient
    name: Subtracts the number in front of the letter
    description: Solves 3x = 12 by taking away 3.
    reteach: Show three equal bags balancing 12 counters. Ask what one bag holds.
    examples:
      - I took the 3 off both sides
      - 12 take away 3 is 9
      - to get rid of it you minus it
      - I minused the 4 to get x on its own
      - 5x = 20 so x is 15
      - 6x means 6 plus x so I took away 6
      - I subtracted the number next to the letter
      - take the front number away from the answer
      - 2 and 8 makes 10 so y is 8
      - because 18 take away 6 equals 12 so x must be 12
      - I think this because you need to get the letter by itself so you subtract the number that is with it
    sound:
      - 3x is 3 times x so I divided both sides by 3
      - 12 divided by 3 is 4
      - because I thought what times 5 makes 20
      - I shared it equally between the six xs

  - id: undo-order
    name: Undoes the steps in the wrong order
    description: Divides or multiplies only part of a side, so 2x + 6 = 14 becomes x + 6 = 7.
    reteach: 'Draw the function machine and reverse it: the last thing done is the first undone, like shoes and socks.'
    examples:
      - I divided by 2 first and then took 6
      - BIDMAS says divide first
      - I undid them in the order they came
      - I halved the 14 and then took away the 6
      - I got rid of the times first because its first
      - I divided the x and the answer but not the other number
      - I did the dividing before the subtracting
      - I multiplied by 3 first and then did the plus
      - you undo it from left to right
      - because 20 divided by 4 is 5 and then take away 8 is minus 3
      - I think this because the times comes first in the equation so you have to undo that first
    sound:
      - I took away the 6 first and then divided by 2
      - you undo the last step first
      - I ran the function machine backwards
      - I think this because I divided every term on both sides by the same number

concepts:
  - id: place-value
    name: Place value
    section: whole-numbers
    difficulty: 1
    estimatedMinutes: 10
    instruction: |
      Ten digits are enough to write any number, because a digit's **place** tells you what it is worth.
      Each place is worth ten times the place on its right.

      | Thousands | Hundreds | Tens | Ones |
      | --- | --- | --- | --- |
      | 4 | 7 | 0 | 2 |

      This number is $4000 + 700 + 2$. The zero matters: it holds the tens place, so that the 4 and the 7
      stay where they belong. Without it you would have 472.
    workedExample: |
      Write 6 thousands, 3 tens and 5 ones as one number.

      1. The parts are worth $6000$, $30$ and $5$.
      2. There are no hundreds, so that place needs a zero.
      3. The number is **6,035**.
    problems:
      - id: place-value-digit
        type: number
        difficulty: 1
        vars:
          a: 1..9
          b: 1..9
          c: 1..9
          d: 1..9
          p, place: [[10, tens], [100, hundreds], [1000, thousands]]
          n: 1000*a + 100*b + 10*c + d
          g: mod(floor(n/p), 10)
        where: ['distinct(a, b, c, d)']
        question: What is the digit <<g>> worth in <<grouped(n)>>? Answer with a number.
        correct: <<g*p>>
        hints:
          - 'Name the columns from the right: ones, tens, hundreds, thousands.'
          - Which column is the <<g>> in?
        explanation: The <<g>> is in the <<place>> column, so it is worth $<<g>> \times <<p>> = <<g*p>>$.
        wrong:
          - answer: <<g>>
            misconception: digit-not-value
            feedback: >-
              A digit's worth depends on its column, and an empty column needs a zero. Check the columns again.
      - id: place-value-build
        type: number
        difficulty: 1
        vars:
          a: 2..9
          b: 2..9
          c: 2..9
        question: >-
          A shop has <<a>> crates of 1,000 pencils, <<b>> packs of 10 pencils and <<c>> loose pencils. How many
          pencils is that?
        correct: <<1000*a + 10*b + c>>
        hints:
          - Work out how many are in the crates, and how many are in the packs.
          - There are no hundreds. What goes in that column?
        explanation: $<<1000*a>> + <<10*b>> + <<c>> = <<1000*a + 10*b + c>>$, with a zero to hold the hundreds place.
        wrong:
          - answer: <<100*a + 10*b + c>>
            misconception: digit-not-value
            feedback: >-
              A digit's worth depends on its column, and an empty column needs a zero. Check the columns again.
      - id: place-value-missing
        type: number
        difficulty: 2
        vars:
          a: 1..9
          b: 1..9
          c: 1..9
          d: 1..9
          n: 1000*a + 100*b + 10*c + d
        question: |
          What number goes in the box?

          $<<n>> = <<1000*a>> + \square + <<10*c>> + <<d>>$
        correct: <<100*b>>
        hints:
          - Which digit of <<n>> has not been used yet?
          - What is that digit worth in its column?
        explanation: The hundreds are missing. The hundreds digit of <<n>> is <<b>>, which is worth <<100*b>>.
        wrong:
          - answer: <<b>>
            misconception: digit-not-value
            feedback: >-
              A digit's worth depends on its column, and an empty column needs a zero. Check the columns again.

  - id: multiplication
    name: Multiply whole numbers
    section: whole-numbers
    difficulty: 2
    estimatedMinutes: 15
    prerequisites: [place-value]
    encompassing:
      - {concept: place-value, weight: 0.4}
    instruction: |
      Multiplying counts **equal groups**: $6 \times 14$ is 6 groups of 14. Set out in rows they make a
      rectangle, and turning it round shows that $14 \times 6$ is the same.

      ![A rectangle of 6 by 14, cut into 6 by 10 and 6 by 4](diagrams/area-product.svg)

      Cutting the rectangle does not change how much it holds. So you can split a hard multiplication into
      easy ones, as long as you **add up every piece**.
    workedExample: |
      Work out $23 \times 14$.

      1. Split 14 into 10 and 4.
      2. $23 \times 10 = 230$ and $23 \times 4 = 92$.
      3. Add the pieces: $230 + 92 = 322$.
    problems:
      - id: multiplication-bare
        type: number
        difficulty: 1
        vars:
          t: 1..6
          u: 2..9
          b: 3..9
          a: 10*t + u
        question: Work out $<<a>> \times <<b>>$.
        correct: <<a*b>>
        hints:
          - Split <<a>> into <<10*t>> and <<u>>.
          - Multiply each part by <<b>>, then add.
        explanation: >-
          $<<10*t>> \times <<b>> = <<10*t*b>>$ and $<<u>> \times <<b>> = <<u*b>>$. Together they make <<a*b>>.
        wrong:
          - answer: <<10*t*b + u>>
            misconception: partial-products
            feedback: >-
              You have multiplied some of the parts, but not all. Every part of one number multiplies every part
              of the other.
      - id: multiplication-seats
        type: number
        difficulty: 2
        vars:
          t: 1..3
          u: 2..8
          v: 2..8
          a: 10*t + u
          b: 10 + v
        question: A hall has <<b>> rows of chairs, with <<a>> chairs in each row. How many chairs are there?
        correct: <<a*b>>
        hints:
          - How many chairs are in the first 10 rows?
          - Now count the other <<v>> rows, and add.
        explanation: $10 \times <<a>> = <<10*a>>$ and $<<v>> \times <<a>> = <<v*a>>$, so there are <<a*b>> chairs.
        wrong:
          - answer: <<100*t + u*v>>
            misconception: partial-products
            feedback: >-
              You have multiplied some of the parts, but not all. Every part of one number multiplies every part
              of the other.
      - id: multiplication-missing
        type: number
        difficulty: 2
        vars:
          a: 3..9
          u: 2..9
          t: 1..4
        question: |
          What number goes in the box?

          $<<a>> \times <<10*t + u>> = <<a*10*t>> + \square$
        correct: <<a*u>>
        hints:
          - <<a*10*t>> is $<<a>> \times <<10*t>>$. Which part of <<10*t + u>> is left?
          - That part must be multiplied by <<a>> too.
        explanation: <<10*t + u>> splits into <<10*t>> and <<u>>. The missing piece is $<<a>> \times <<u>> = <<a*u>>$.
        wrong:
          - answer: <<u>>
            misconception: partial-products
            feedback: >-
              You have multiplied some of the parts, but not all. Every part of one number multiplies every part
              of the other.

  - id: division
    name: Divide whole numbers
    section: whole-numbers
    difficulty: 2
    estimatedMinutes: 15
    prerequisites: [multiplication]
    encompassing:
      - {concept: multiplication, weight: 0.6}
    instruction: |
      $24 \div 6$ answers two questions: "If 6 people **share** 24, what does each get?" and "How many
      **groups** of 6 are in 24?"

      Both ask what times 6 makes 24, so dividing **undoes multiplying**. You can always check a division
      by multiplying back.

      When the groups do not fit exactly, what is left is the **remainder**. The story tells you what to
      do with it: spare eggs can be left over, but spare passengers need another bus.
    workedExample: |
      87 children go camping. Each tent holds 6. How many tents do they need?

      1. 10 tents hold 60, which leaves 27 children.
      2. 4 more tents hold 24, which leaves 3. So $87 \div 6$ is 14, remainder 3.
      3. Those 3 need a tent too, so the answer is **15 tents**.
    problems:
      - id: division-bare
        type: number
        difficulty: 1
        vars:
          b: 3..9
          q: 12..19
        question: Work out $<<b*q>> \div <<b>>$.
        correct: <<q>>
        hints:
          - Ten groups of <<b>> make <<10*b>>. How much is left?
          - How many more groups of <<b>> fit into what is left?
        explanation: >-
          $<<b*q>> = <<10*b>> + <<b*(q - 10)>>$. That is 10 groups of <<b>> and <<q - 10>> more, so <<q>> in all.
      - id: division-boats
        type: number
        difficulty: 2
        vars:
          b: 4..8
          q: 4..12
          r: 1..b - 1
        question: >-
          At a lake, <<b*q + r>> people want to go rowing. Each boat holds <<b>> people. How many boats do they
          need?
        correct: <<q + 1>>
        hints:
          - How many boats can be filled completely?
          - Is anyone still waiting?
        explanation: >-
          <<q>> full boats hold <<b*q>> people, which leaves <<count(r, "person", "people")>>. One more boat is
          needed, so <<q + 1>> in all.
        wrong:
          - answer: <<q>>
            misconception: remainder-ignored
            feedback: That many boats would be full, but <<count(r, "person", "people")>> would be left behind.
      - id: division-reverse
        type: number
        difficulty: 3
        vars:
          b: 3..9
          q: 4..12
          r: 1..b - 1
        question: A number is divided by <<b>>. The answer is <<q>>, remainder <<r>>. What is the number?
        correct: <<b*q + r>>
        hints:
          - The number holds <<q>> groups of <<b>>, and a little more.
          - Multiply first, then think about the remainder.
        explanation: $<<q>> \times <<b>> = <<b*q>>$, and the <<r>> left over makes <<b*q + r>>.
        wrong:
          - answer: <<b*q>>
            misconception: remainder-ignored
            feedback: Look again at what is left over after dividing. What does it mean in this question?

  - id: order-of-operations
    name: Order of operations
    section: whole-numbers
    difficulty: 3
    estimatedMinutes: 15
    prerequisites: [division]
    encompassing:
      - {concept: division, weight: 0.3}
      - {concept: multiplication, weight: 0.4}
    instruction: |
      A £2 drink and three £4 sandwiches cost $2 + 3 \times 4$ pounds. That is £14, not £20: the
      $3 \times 4$ is one amount, so it is worked out first. Everyone uses the same order, so that a
      calculation has only one meaning.

      1. **Brackets**
      2. **Powers**, such as $5^2$
      3. **Multiply and divide**, from left to right
      4. **Add and subtract**, from left to right

      Adding does not come before subtracting. They rank equally, and so do multiplying and dividing.
    workedExample: |
      Work out $20 - 2 \times (1 + 5) + 3$.

      1. Brackets: $20 - 2 \times 6 + 3$.
      2. Multiply: $20 - 12 + 3$.
      3. Left to right: $8 + 3 = 11$.
    problems:
      - id: order-of-operations-bare
        type: number
        difficulty: 1
        vars:
          a: 2..12
          b: 2..9
          c: 3..9
        question: Work out $<<a>> + <<b>> \times <<c>>$.
        correct: <<a + b*c>>
        hints:
          - Which comes first, adding or multiplying?
          - Work out $<<b>> \times <<c>>$, then write the calculation again.
        explanation: 'Multiply first: $<<b>> \times <<c>> = <<b*c>>$. Then $<<a>> + <<b*c>> = <<a + b*c>>$.'
        wrong:
          - answer: <<(a + b)*c>>
            misconception: left-to-right
            feedback: You worked from left to right. Multiplying and dividing come before adding and subtracting.
      - id: order-of-operations-mend
        type: number
        difficulty: 2
        vars:
          a: 18..40
          b: 3..9
          c: 2..8 except b
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        question: >-
          <<who>> writes $<<a>> - <<b>> + <<c>> = <<a - b - c>>$. That is not right. What should the answer be?
        correct: <<a - b + c>>
        askWhy: true
        hints:
          - Adding and subtracting rank equally.
          - Start with <<a>> and take each step in turn.
        explanation: >-
          From left to right, $<<a>> - <<b>> = <<a - b>>$, and then $<<a - b>> + <<c>> = <<a - b + c>>$. <<who>>
          added first, and so took away the <<c>> as well.
        wrong:
          - answer: <<a - b - c>>
            misconception: rigid-bidmas
            feedback: >-
              You added before subtracting. Adding and subtracting rank equally, so take them from left to right.
      - id: order-of-operations-choose
        type: multiple_choice
        difficulty: 2
        vars:
          a: 2..6
          b: 3..9
          c: 3..6
        where: [a != b]
        question: >-
          A group of <<c>> friends each buy a ticket for £<<b>> and a snack for £<<a>>. Which calculation gives
          the total cost in pounds?
        options:
          - $(<<b>> + <<a>>) \times <<c>>$
          - $<<b>> + <<a>> \times <<c>>$
          - $<<b>> \times <<c>> + <<a>>$
          - $<<b>> + <<a>> + <<c>>$
        correct: 0
        hints:
          - What does one friend spend?
          - That whole amount has to be multiplied by <<c>>.
        explanation: >-
          Each friend spends $<<b>> + <<a>> = <<a + b>>$ pounds. The brackets make that happen first, so the total
          is £<<(a + b)*c>>.
        wrong:
          - answer: 1
            misconception: left-to-right
            feedback: Without brackets the multiplication comes first, so this pays for only one ticket.

  - id: powers
    name: Squares, cubes and powers
    section: whole-numbers
    difficulty: 3
    estimatedMinutes: 12
    prerequisites: [multiplication]
    encompassing:
      - {concept: multiplication, weight: 0.6}
    instruction: |
      A **power** is a short way to write repeated multiplying. The small raised number counts how many
      copies are multiplied:

      $$2^5 = 2 \times 2 \times 2 \times 2 \times 2 = 32$$

      $5^2$ is read "5 **squared**", because it counts the tiles in a square 5 long and 5 wide. $5^3$ is
      "5 **cubed**", because it counts the blocks in a cube with edges of 5.

      So $5^2$ is 25. It is not $5 \times 2$, which would be only two rows of the square.
    workedExample: |
      Work out $4^3$.

      1. Write it in full: $4 \times 4 \times 4$.
      2. $4 \times 4 = 16$.
      3. $16 \times 4 = 64$.
    problems:
      - id: powers-bare
        type: number
        difficulty: 1
        vars:
          a, n, copies:
            - [2, 3, "2 × 2 × 2"]
            - [2, 4, "2 × 2 × 2 × 2"]
            - [2, 5, "2 × 2 × 2 × 2 × 2"]
            - [3, 2, "3 × 3"]
            - [3, 3, "3 × 3 × 3"]
            - [3, 4, "3 × 3 × 3 × 3"]
            - [4, 2, "4 × 4"]
            - [4, 3, "4 × 4 × 4"]
            - [5, 2, "5 × 5"]
            - [5, 3, "5 × 5 × 5"]
            - [6, 2, "6 × 6"]
            - [7, 2, "7 × 7"]
            - [8, 2, "8 × 8"]
            - [9, 2, "9 × 9"]
            - [10, 2, "10 × 10"]
            - [10, 3, "10 × 10 × 10"]
            - [10, 4, "10 × 10 × 10 × 10"]
            - [10, 5, "10 × 10 × 10 × 10 × 10"]
            - [11, 2, "11 × 11"]
            - [12, 2, "12 × 12"]
        question: Work out $<<a>>^<<n>>$.
        correct: <<a^n>>
        hints:
          - The small <<n>> says how many copies of <<a>> to multiply together.
          - Write the copies out, and multiply one at a time.
        explanation: Written in full, $<<a>>^<<n>>$ is <<copies>>, which makes <<grouped(a^n)>>.
        wrong:
          - answer: <<a*n>>
            misconception: power-as-product
            feedback: >-
              A power counts how many copies are multiplied together. It is not a number to multiply by, so write
              the copies out in full.
      - id: powers-patio
        type: number
        difficulty: 2
        vars:
          a: 4..15
        question: A square patio is made of <<a*a>> square slabs. How many slabs are along one side?
        correct: <<a>>
        hints:
          - A square has as many rows as it has slabs in a row.
          - Which number times itself makes <<a*a>>?
        explanation: $<<a>>^2 = <<a>> \times <<a>> = <<a*a>>$, so there are <<a>> slabs along a side.
        wrong:
          - answer: <<a*a/2>>
            misconception: power-as-product
            feedback: >-
              You halved. Squaring is not doubling, so look for a number that makes <<a*a>> when multiplied by
              itself.
      - id: powers-mend
        type: number
        difficulty: 2
        vars:
          a: 3..10
          b: 2..5
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        question: <<who>> writes $<<a>>^2 + <<b>>^3 = <<2*a + 3*b>>$. That is not right. What should the answer be?
        correct: <<a^2 + b^3>>
        askWhy: true
        hints:
          - Write each power out in full.
          - Work out both powers before adding.
        explanation: >-
          $<<a>> \times <<a>> = <<a^2>>$ and $<<b>> \times <<b>> \times <<b>> = <<b^3>>$, which add up to
          <<a^2 + b^3>>. <<who>> multiplied by the small numbers instead.
        wrong:
          - answer: <<2*a + 3*b>>
            misconception: power-as-product
            feedback: >-
              A power counts how many copies are multiplied together. It is not a number to multiply by, so write
              the copies out in full.

  - id: factors
    name: Factors and primes
    section: whole-numbers
    difficulty: 3
    estimatedMinutes: 15
    prerequisites: [division]
    encompassing:
      - {concept: division, weight: 0.6}
    instruction: |
      A **factor** of a number divides into it exactly. Factors come in pairs, like the sides of a
      rectangle: 12 counters make $1 \times 12$, $2 \times 6$ or $3 \times 4$. So the factors of 12 are 1,
      2, 3, 4, 6 and 12.

      A **prime** has exactly two factors, 1 and itself: 2, 3, 5, 7, 11, 13 and so on. The number 1 is not
      prime, as it has only one factor.

      Odd does not mean prime. 21 is odd, but it is $3 \times 7$.
    workedExample: |
      Find all the factors of 30.

      1. Try each number in turn: $1 \times 30$, $2 \times 15$, $3 \times 10$. 4 does not fit.
         $5 \times 6$.
      2. Next comes 6, which you already have, so stop.
      3. The factors are **1, 2, 3, 5, 6, 10, 15 and 30**.
    problems:
      - id: factors-choose
        type: multiple_choice
        difficulty: 1
        vars:
          a: 3..9
          b: 4..9
          n: a*b
          c: 3..11
          d: 3..11
        where: ['mod(n, c) != 0', 'mod(n, d) != 0']
        question: Which of these is a factor of <<n>>?
        options:
          - <<a>>
          - <<2*n>>
          - <<c>>
          - <<d>>
        correct: 0
        hints:
          - A factor divides into <<n>> with nothing left over.
          - Is <<n>> in the times table of each number?
        explanation: >-
          $<<a>> \times <<b>> = <<n>>$, so <<a>> is a factor. <<c>> and <<d>> leave remainders, and <<2*n>> is a
          multiple of <<n>>.
        wrong:
          - answer: 1
            misconception: factor-multiple
            feedback: >-
              Factors and multiples have swapped places here. A factor divides into a number; a multiple is in its
              times table.
      - id: factors-prime
        type: multiple_choice
        difficulty: 2
        vars:
          p: [11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53]
          a: [3, 7, 9, 13, 17, 19]
          b: [5, 7, 11]
          c: 6..25
        question: Which of these numbers is prime?
        options:
          - <<p>>
          - <<3*a>>
          - <<5*b>>
          - <<2*c>>
        correct: 0
        hints:
          - A prime has no factors but 1 and itself.
          - Rule out any that divide by 2, 3 or 5.
        explanation: >-
          $<<3*a>> = 3 \times <<a>>$, $<<5*b>> = 5 \times <<b>>$ and $<<2*c>> = 2 \times <<c>>$. Only <<p>> has no
          such pair.
        wrong:
          - answer: 1
            misconception: odd-is-prime
            feedback: That number is odd, but odd numbers can have other factors. Try dividing it by 3 and by 7.
          - answer: 2
            misconception: odd-is-prime
            feedback: That number is odd, but it ends in 5. What does that tell you?
      - id: factors-count
        type: number
        difficulty: 3
        vars:
          n, pairs, f:
            - [6, "1 × 6 and 2 × 3", 4]
            - [10, "1 × 10 and 2 × 5", 4]
            - [15, "1 × 15 and 3 × 5", 4]
            - [16, "1 × 16, 2 × 8 and 4 × 4", 5]
            - [18, "1 × 18, 2 × 9 and 3 × 6", 6]
            - [20, "1 × 20, 2 × 10 and 4 × 5", 6]
            - [21, "1 × 21 and 3 × 7", 4]
            - [24, "1 × 24, 2 × 12, 3 × 8 and 4 × 6", 8]
            - [25, "1 × 25 and 5 × 5", 3]
            - [27, "1 × 27 and 3 × 9", 4]
            - [28, "1 × 28, 2 × 14 and 4 × 7", 6]
            - [32, "1 × 32, 2 × 16 and 4 × 8", 6]
            - [36, "1 × 36, 2 × 18, 3 × 12, 4 × 9 and 6 × 6", 9]
            - [40, "1 × 40, 2 × 20, 4 × 10 and 5 × 8", 8]
        question: How many different factors does <<n>> have?
        correct: <<f>>
        hints:
          - List them in pairs, starting with $1 \times <<n>>$.
          - Try 2, then 3, then 4, until the pairs start to repeat.
        explanation: The pairs are <<pairs>>. They use <<f>> different numbers.
        wrong:
          - answer: <<f - 2>>
            feedback: Nearly. Did you count 1 and <<n>> itself?

  - id: common-factors
    name: Highest common factor
    section: whole-numbers
    difficulty: 3
    estimatedMinutes: 15
    prerequisites: [factors]
    encompassing:
      - {concept: factors, weight: 0.8}
    instruction: |
      A **common factor** of two numbers divides into both. The biggest is the **highest common factor**,
      or HCF.

      - Factors of 12: **1**, **2**, **3**, 4, **6**, 12
      - Factors of 18: **1**, **2**, **3**, **6**, 9, 18

      The HCF is 6. It is the longest piece that measures both 12 and 18 exactly, so it can never be more
      than the smaller number. Later it will let you simplify a fraction in one step.
    workedExample: |
      Find the highest common factor of 24 and 40.

      1. Go through the factors of 24, biggest first: 24, 12, 8, …
      2. 24 and 12 do not divide into 40, but 8 does.
      3. The HCF is **8**.
    problems:
      - id: common-factors-bare
        type: number
        difficulty: 1
        vars:
          g: [4, 6, 8, 10, 12]
          a: 2..5
          b: a + 1..7
        where: ['gcd(a, b) = 1']
        question: What is the highest common factor of <<g*a>> and <<g*b>>?
        correct: <<g>>
        hints:
          - List the factors of <<g*a>>.
          - Starting with the biggest, see which also divides into <<g*b>>.
        explanation: >-
          $<<g*a>> = <<g>> \times <<a>>$ and $<<g*b>> = <<g>> \times <<b>>$. As <<a>> and <<b>> share no factor
          but 1, the HCF is <<g>>.
        wrong:
          - answer: 2
            misconception: stops-early
            feedback: That factor does go into both, but there is a bigger one. Keep looking.
          - answer: <<g*a*b>>
            misconception: factor-multiple
            feedback: >-
              Factors and multiples have swapped places here. A factor divides into a number; a multiple is in its
              times table.
      - id: common-factors-ribbons
        type: number
        difficulty: 2
        vars:
          g, f: [[6, 2], [8, 4], [9, 3], [12, 6], [15, 5]]
          a: 2..5
          b: a + 1..7
        where: ['gcd(a, b) = 1']
        question: >-
          Two ribbons are <<g*a>> cm and <<g*b>> cm long. Both are cut into pieces of the same length, with
          nothing left over. What is the longest that each piece can be?
        correct: <<g>>
        unit: cm
        hints:
          - The length must divide into both <<g*a>> and <<g*b>>.
          - When you find one that works, check for a longer one.
        explanation: >-
          The HCF of <<g*a>> and <<g*b>> is <<g>>. Pieces of <<g>> cm give <<a>> from one ribbon and <<b>> from
          the other.
        wrong:
          - answer: <<f>>
            misconception: stops-early
            feedback: That factor does go into both, but there is a bigger one. Keep looking.
          - answer: <<g*a*b>>
            misconception: factor-multiple
            feedback: >-
              Factors and multiples have swapped places here. A factor divides into a number; a multiple is in its
              times table.
      - id: common-factors-reverse
        type: multiple_choice
        difficulty: 3
        vars:
          g: 3..9
          a: [4, 6, 8]
          b: [5, 7]
        question: >-
          The highest common factor of <<g*a>> and a mystery number is <<g>>. Which of these could be the mystery
          number?
        options:
          - <<g*b>>
          - <<2*g>>
          - <<g*a*2>>
          - <<g*b + 1>>
        correct: 0
        hints:
          - The mystery number must be a multiple of <<g>>.
          - It must not share any bigger factor with <<g*a>>.
        explanation: >-
          <<g*b>> is $<<g>> \times <<b>>$, and shares nothing bigger with <<g*a>>. Both <<2*g>> and <<2*g*a>>
          share a bigger factor, and <<g>> does not divide into <<g*b + 1>>.
        wrong:
          - answer: 1
            misconception: stops-early
            feedback: <<g>> does go into both, but so does <<2*g>>. The highest common factor would be too big.

  - id: common-multiples
    name: Lowest common multiple
    section: whole-numbers
    difficulty: 3
    estimatedMinutes: 15
    prerequisites: [multiplication]
    encompassing:
      - {concept: multiplication, weight: 0.5}
    instruction: |
      The **multiples** of a number are its times table. A **common multiple** of two numbers is in both
      tables, and the first is the **lowest common multiple**, or LCM.

      ![Jumps of 4 and jumps of 6 along a number line first meet at 12](diagrams/multiples.svg)

      Multiplying the two numbers always gives a common multiple, but not always the lowest:
      $4 \times 6 = 24$, yet the jumps first meet at 12. You will use the LCM to add fractions.
    workedExample: |
      Find the lowest common multiple of 6 and 8.

      1. Count in the bigger number: 8, 16, 24, …
      2. 6 does not divide into 8 or 16, but it does divide into 24.
      3. The LCM is **24**.
    problems:
      - id: common-multiples-bare
        type: number
        difficulty: 1
        vars:
          a: 4..12
          b: a + 1..15
        where: ['gcd(a, b) > 1', 'lcm(a, b) <= 60']
        question: What is the lowest common multiple of <<a>> and <<b>>?
        correct: <<lcm(a, b)>>
        hints:
          - List the first few multiples of <<b>>, starting with <<b>> itself.
          - Stop at the first that <<a>> divides into.
        explanation: >-
          $<<a>> \times <<lcm(a, b)/a>> = <<lcm(a, b)>>$ and $<<b>> \times <<lcm(a, b)/b>> = <<lcm(a, b)>>$. No
          smaller number is in both tables.
        wrong:
          - answer: <<a*b>>
            misconception: product-as-lcm
            feedback: >-
              Multiplying the numbers does give a common multiple, but there is a smaller one. List the multiples
              and look.
          - answer: <<gcd(a, b)>>
            misconception: factor-multiple
            feedback: >-
              Factors and multiples have swapped places here. A factor divides into a number; a multiple is in its
              times table.
      - id: common-multiples-buses
        type: number
        difficulty: 2
        vars:
          a: [6, 8, 9, 10, 12, 15]
          b: [8, 10, 12, 15, 20, 25, 30]
        where: [a < b, 'gcd(a, b) > 1', 'mod(b, a) != 0', 'lcm(a, b) <= 90']
        question: >-
          One bus leaves every <<a>> minutes and another every <<b>> minutes. They have just left together. In how
          many minutes will they next leave together?
        correct: <<lcm(a, b)>>
        unit: minutes
        hints:
          - Write down the times at which each bus leaves.
          - Find the first time that is in both lists.
        explanation: >-
          The LCM of <<a>> and <<b>> is <<lcm(a, b)>>. That is <<lcm(a, b)/a>> gaps of <<a>> minutes, and
          <<lcm(a, b)/b>> gaps of <<b>> minutes.
        wrong:
          - answer: <<a*b>>
            misconception: product-as-lcm
            feedback: >-
              Multiplying the numbers does give a common multiple, but there is a smaller one. List the multiples
              and look.
          - answer: <<gcd(a, b)>>
            misconception: factor-multiple
            feedback: >-
              Factors and multiples have swapped places here. A factor divides into a number; a multiple is in its
              times table.
      - id: common-multiples-claim
        type: true_false
        difficulty: 2
        vars:
          a: 3..9
          b: a + 1..12
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        question: <<who>> says that the lowest common multiple of <<a>> and <<b>> is <<a*b>>. True or false?
        correct: <<gcd(a, b) = 1>>
        askWhy: true
        hints:
          - <<a*b>> is in both times tables. Is it the first number that is?
          - Check the smaller multiples of <<b>>.
        explanation: >-
          The first multiple of <<b>> that <<a>> divides into is <<lcm(a, b)>>. Multiplying gives the lowest only
          when the numbers share no factor but 1.

  - id: equal-parts
    name: Fractions as equal parts
    section: fractions
    difficulty: 1
    estimatedMinutes: 12
    prerequisites: [division]
    encompassing:
      - {concept: division, weight: 0.1}
    instruction: |
      A fraction counts **equal parts** of a whole.

      ![A bar cut into 8 equal parts, with 3 shaded](diagrams/bar-3-8.svg)

      This bar is $\frac{3}{8}$ shaded.

      - The bottom number, the **denominator**, says how many equal parts make the whole. It names their
        size: eighths.
      - The top number, the **numerator**, counts how many of them you have.

      The parts must be the same size. One piece of a cake cut into four is a quarter only if the cuts are
      fair.
    workedExample: |
      A box holds 2 red pens and 5 blue pens. What fraction of the pens are red?

      1. The whole is all the pens: $2 + 5 = 7$.
      2. Of those, 2 are red.
      3. So $\frac{2}{7}$ are red.
    problems:
      - id: equal-parts-bar
        type: number
        difficulty: 1
        vars:
          n, d: [[2, 3], [3, 4], [2, 5], [4, 5], [1, 6], [5, 6], [3, 7], [3, 8], [5, 8], [4, 9], [7, 10]]
        question: |
          What fraction of the bar is shaded?

          ![A bar cut into <<d>> equal parts, with <<n>> shaded](diagrams/bar-<<n>>-<<d>>.svg)
        correct: <<n/d>>
        hints:
          - Count all the parts, shaded or not. That is the bottom number.
          - The top number counts the shaded parts.
        explanation: There are <<d>> equal parts with <<n>> shaded, so the bar is $\frac{<<n>>}{<<d>>}$ shaded.
        wrong:
          - answer: <<n/(d - n)>>
            misconception: part-to-part
            feedback: >-
              You compared one part with the other part. Here you need to compare it with the whole, which is both
              parts together.
          - answer: <<(d - n)/d>>
            feedback: That is the fraction that is not shaded.
      - id: equal-parts-counters
        type: number
        difficulty: 2
        vars:
          a: 2..9
          b: 2..9
        where: ['gcd(a, b) = 1']
        question: >-
          A bag holds <<a>> red counters and <<b>> blue counters, and nothing else. What fraction of the counters
          are red?
        correct: <<a/(a + b)>>
        hints:
          - How many counters are there altogether?
          - 'Think: red counters out of all the counters.'
        explanation: >-
          There are $<<a>> + <<b>> = <<a + b>>$ counters and <<a>> are red, which is $\frac{<<a>>}{<<a + b>>}$.
        wrong:
          - answer: <<a/b>>
            misconception: part-to-part
            feedback: >-
              You compared one part with the other part. Here you need to compare it with the whole, which is both
              parts together.
      - id: equal-parts-unequal
        type: number
        difficulty: 3
        vars:
          n: 2..6
          food: [cake, pizza, flapjack, pie]
        question: >-
          A <<food>> is cut in half. One half is left as it is, and the other is cut into <<n>> equal pieces. What
          fraction of the whole <<food>> is one small piece?
        correct: <<1/(2*n)>>
        askWhy: true
        hints:
          - Draw it. Are all the pieces the same size?
          - How many small pieces would there be if both halves were cut in the same way?
        explanation: >-
          Each half would make <<n>> small pieces, so the whole would make <<2*n>>. One piece is
          $\frac{1}{<<2*n>>}$.
        wrong:
          - answer: <<1/(n + 1)>>
            misconception: unequal-parts
            feedback: >-
              You counted the pieces, but they are not all the same size. Imagine cutting the whole into equal
              pieces first.
          - answer: <<1/n>>
            feedback: That is its fraction of one half. What fraction is it of the whole <<food>>?

  - id: number-line
    name: Fractions on a number line
    section: fractions
    difficulty: 2
    estimatedMinutes: 12
    prerequisites: [equal-parts]
    encompassing:
      - {concept: equal-parts, weight: 0.6}
    instruction: |
      A fraction is a **number**, with its own place on the number line. To find $\frac{3}{5}$, cut the
      distance from 0 to 1 into 5 equal steps, and take 3 of them.

      ![A line from 0 to 1 in 5 equal steps, with an arrow 3 steps from 0](diagrams/line-3-5.svg)

      Count the **gaps**, not the marks: 5 steps need 6 marks.

      After 5 steps you reach $\frac{5}{5}$, which is 1. The line goes on, through $\frac{6}{5}$ and
      $\frac{7}{5}$, so a fraction can be more than 1.
    workedExample: |
      How many quarters is it from 0 to 3?

      1. There are 4 quarters in each whole.
      2. Three wholes hold $3 \times 4 = 12$ quarters.
      3. So $\frac{12}{4}$ and 3 are the same point on the line.
    problems:
      - id: number-line-read
        type: number
        difficulty: 1
        vars:
          n, d: [[1, 3], [3, 4], [2, 5], [3, 5], [1, 6], [5, 6], [4, 7], [3, 8], [7, 8], [2, 9], [3, 10]]
        question: |
          What fraction does the arrow point to?

          ![A line from 0 to 1 in <<d>> equal steps, with an arrow at the end of step <<n>>](diagrams/line-<<n>>-<<d>>.svg)
        correct: <<n/d>>
        hints:
          - Count the gaps between 0 and 1.
          - Now count the gaps from 0 to the arrow.
        explanation: >-
          There are <<d>> equal steps from 0 to 1, and the arrow is <<count(n, "step")>> along, at
          $\frac{<<n>>}{<<d>>}$.
        wrong:
          - answer: <<(n + 1)/(d + 1)>>
            misconception: counts-marks
            feedback: 'You counted the marks. Count the gaps between them: each gap is one equal step.'
          - answer: <<n/(d + 1)>>
            misconception: counts-marks
            feedback: 'You counted the marks. Count the gaps between them: each gap is one equal step.'
      - id: number-line-frog
        type: number
        difficulty: 2
        vars:
          d: 3..8
          n: 2..5
        question: >-
          A frog starts at 0 on a number line. Each jump is $\dfrac{1}{<<d>>}$ long. How many jumps does it take
          to reach <<n>>?
        correct: <<n*d>>
        hints:
          - How many jumps take it from 0 to 1?
          - Every whole takes the same number of jumps.
        explanation: Each whole takes <<d>> jumps, so <<n>> wholes take $<<n>> \times <<d>> = <<n*d>>$.
        wrong:
          - answer: <<n*d + 1>>
            misconception: counts-marks
            feedback: You counted the starting point as well. Count only the jumps.
      - id: number-line-between
        type: number
        difficulty: 3
        vars:
          d: 3..8
          w: 1..5
          r: 1..d - 1
        question: >-
          On a number line, $\dfrac{<<w*d + r>>}{<<d>>}$ lies between two whole numbers that are next to each
          other. What is the smaller of the two?
        correct: <<w>>
        hints:
          - How many steps of $\frac{1}{<<d>>}$ make one whole?
          - How many complete wholes can you make from <<w*d + r>> steps?
        explanation: >-
          $\frac{<<w*d>>}{<<d>>} = <<w>>$ and $\frac{<<(w + 1)*d>>}{<<d>>} = <<w + 1>>$, so
          $\frac{<<w*d + r>>}{<<d>>}$ is between <<w>> and <<w + 1>>.
        wrong:
          - answer: 0
            feedback: A fraction can be more than 1. Here the top is bigger than the bottom.

  - id: fraction-as-division
    name: Fractions as division
    section: fractions
    difficulty: 3
    estimatedMinutes: 12
    prerequisites: [equal-parts]
    encompassing:
      - {concept: equal-parts, weight: 0.5}
      - {concept: division, weight: 0.3}
    instruction: |
      Four people share 3 pizzas. Cut every pizza into quarters, and give each person one quarter of each.

      ![Three bars cut into quarters, with one quarter of each shaded](diagrams/sharing.svg)

      Each person has 3 quarters, so $3 \div 4 = \frac{3}{4}$.

      This always works: **the fraction bar means divide**. What is shared goes on top, and the number
      sharing it goes underneath. You can divide a small number by a bigger one; the answer is just less
      than 1.
    workedExample: |
      5 children share 2 litres of juice equally. How much does each get?

      1. The juice is shared, so the division is $2 \div 5$.
      2. That is $\frac{2}{5}$ of a litre.
      3. Check: there are more children than litres, so each should get less than 1 litre.
    problems:
      - id: fraction-as-division-bare
        type: number
        difficulty: 1
        vars:
          a: 2..9
          b: 3..12
        where: ['gcd(a, b) = 1']
        question: Write $<<a>> \div <<b>>$ as a single fraction.
        correct: <<a/b>>
        form: fraction
        hints:
          - The fraction bar means divide.
          - Should the answer be more or less than 1?
        explanation: 'The number being divided goes on top: $<<a>> \div <<b>> = \frac{<<a>>}{<<b>>}$.'
        wrong:
          - answer: <<b/a>>
            misconception: divides-backwards
            feedback: >-
              That division is the wrong way round. Decide what is being shared or measured: that number goes
              first, on top.
      - id: fraction-as-division-pizzas
        type: number
        difficulty: 2
        vars:
          a: 2..7
          b: a + 1..9
        where: ['gcd(a, b) = 1']
        question: A group of <<b>> friends share <<a>> pizzas equally. What fraction of a pizza does each friend get?
        correct: <<a/b>>
        hints:
          - What would each get from just one pizza?
          - They get that much from each of the <<a>> pizzas.
        explanation: 'Each gets $\frac{1}{<<b>>}$ of each of <<a>> pizzas: $<<a>> \div <<b>> = \frac{<<a>>}{<<b>>}$.'
        wrong:
          - answer: <<b/a>>
            misconception: divides-backwards
            feedback: >-
              That division is the wrong way round. Decide what is being shared or measured: that number goes
              first, on top.
      - id: fraction-as-division-reverse
        type: number
        difficulty: 3
        vars:
          a: 2..5
          b: a + 1..8
          m: 2..3
        where: ['gcd(a, b) = 1']
        question: >-
          Some cakes are shared equally among <<b*m>> people. Each person gets $\dfrac{<<a>>}{<<b>>}$ of a cake.
          How many cakes were there?
        correct: <<a*m>>
        hints:
          - How many cakes would give <<b>> people $\frac{<<a>>}{<<b>>}$ each?
          - How many groups of <<b>> people are there?
        explanation: >-
          $<<a>> \div <<b>> = \frac{<<a>>}{<<b>>}$, so every <<b>> people share <<a>> cakes. There are <<m>> such
          groups, so there were <<a*m>> cakes.

  - id: equivalent
    name: Equivalent fractions
    section: fractions
    difficulty: 3
    estimatedMinutes: 15
    prerequisites: [number-line]
    encompassing:
      - {concept: number-line, weight: 0.2}
      - {concept: multiplication, weight: 0.3}
    instruction: |
      Cut every third of a bar into 4. There are 4 times as many parts, and 4 times as many are shaded,
      but the **amount** shaded has not changed.

      ![Two thirds of a bar and eight twelfths of a bar are the same length](diagrams/equivalent.svg)

      So $\frac{2}{3}$ and $\frac{8}{12}$ are **equivalent**: two names for one number.

      To make an equivalent fraction, **multiply or divide the top and the bottom by the same number**.
      Adding the same to both does not work: $\frac{1}{2}$ would turn into $\frac{2}{3}$, which is more.
    workedExample: |
      Fill in the box: $\frac{3}{5} = \frac{\square}{20}$.

      1. The bottom was multiplied by 4, since $5 \times 4 = 20$.
      2. Do the same to the top: $3 \times 4 = 12$.
      3. So $\frac{3}{5} = \frac{12}{20}$.
    problems:
      - id: equivalent-top
        type: number
        difficulty: 1
        vars:
          b: 3..9
          a: 1..b - 1
          m: 2..6
        where: ['gcd(a, b) = 1']
        question: |
          What number goes in the box?

          $\dfrac{<<a>>}{<<b>>} = \dfrac{\square}{<<b*m>>}$
        correct: <<a*m>>
        hints:
          - What was <<b>> multiplied by to make <<b*m>>?
          - Do the same to the top.
        explanation: $<<b>> \times <<m>> = <<b*m>>$, so the top is $<<a>> \times <<m>> = <<a*m>>$.
        wrong:
          - answer: <<a + b*m - b>>
            misconception: adds-to-scale
            feedback: >-
              You added or took away the same amount from both numbers. To keep them in proportion, multiply or
              divide both by the same number.
          - answer: <<a>>
            misconception: changes-bottom-only
            feedback: >-
              You changed the bottom but kept the top. When the pieces change size, the number of pieces must
              change too.
      - id: equivalent-choose
        type: multiple_choice
        difficulty: 2
        vars:
          b: 3..9
          a: 1..b - 1
          m: 2..5
        where: ['gcd(a, b) = 1', b/(a*m + b) != a/b]
        question: Which fraction is equivalent to $\dfrac{<<a>>}{<<b>>}$?
        options:
          - $\dfrac{<<a*m>>}{<<b*m>>}$
          - $\dfrac{<<a + m>>}{<<b + m>>}$
          - $\dfrac{<<a>>}{<<b*m>>}$
          - $\dfrac{<<b>>}{<<a*m + b>>}$
        correct: 0
        hints:
          - Top and bottom must be multiplied by the same number.
          - 'Test each one: what happened to the top, and what happened to the bottom?'
        explanation: Multiplying top and bottom by <<m>> gives $\frac{<<a>>}{<<b>>} = \frac{<<a*m>>}{<<b*m>>}$.
        wrong:
          - answer: 1
            misconception: adds-to-scale
            feedback: >-
              You added or took away the same amount from both numbers. To keep them in proportion, multiply or
              divide both by the same number.
          - answer: 2
            misconception: changes-bottom-only
            feedback: >-
              You changed the bottom but kept the top. When the pieces change size, the number of pieces must
              change too.
      - id: equivalent-chocolate
        type: number
        difficulty: 2
        vars:
          b: 3..6
          a: 2..b - 1
          m: 2..4
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        where: ['gcd(a, b) = 1']
        question: >-
          Two pies are the same size. One is cut into <<b>> equal slices, and <<who>> takes <<a>> of them. The
          other is cut into <<b*m>> equal slices. How many of those make the same amount?
        correct: <<a*m>>
        hints:
          - How many small slices make one big slice?
          - <<who>> has <<a>> big slices.
        explanation: >-
          Each big slice is <<m>> small ones, so $\frac{<<a>>}{<<b>>} = \frac{<<a*m>>}{<<b*m>>}$. That is <<a*m>>
          slices.
        wrong:
          - answer: <<a + b*m - b>>
            misconception: adds-to-scale
            feedback: >-
              You added or took away the same amount from both numbers. To keep them in proportion, multiply or
              divide both by the same number.
          - answer: <<a>>
            misconception: changes-bottom-only
            feedback: >-
              You changed the bottom but kept the top. When the pieces change size, the number of pieces must
              change too.

  - id: simplify
    name: Simplify fractions
    section: fractions
    difficulty: 3
    estimatedMinutes: 15
    prerequisites: [equivalent, common-factors]
    encompassing:
      - {concept: equivalent, weight: 0.8}
      - {concept: common-factors, weight: 0.6}
    instruction: |
      To **simplify** a fraction, join its parts into bigger ones by dividing the top and the bottom by a
      common factor. The amount stays the same, but the numbers are easier to picture.

      $$\frac{18}{24} = \frac{9}{12} = \frac{3}{4}$$

      A fraction is in its **simplest form** when nothing but 1 divides into both numbers. You can get
      there in small steps, or in one step by dividing by the highest common factor. Always finish by
      asking, "Does anything still go into both?"
    workedExample: |
      Write $\frac{30}{42}$ in its simplest form.

      1. Both are even. Divide by 2 to get $\frac{15}{21}$.
      2. Both are in the 3 times table. Divide by 3 to get $\frac{5}{7}$.
      3. Only 1 divides into both 5 and 7, so $\frac{5}{7}$ is the answer.
    problems:
      - id: simplify-bare
        type: number
        difficulty: 1
        vars:
          b: 3..9
          a: 1..b - 1
          g: 2..8
        where: ['gcd(a, b) = 1']
        question: Write $\dfrac{<<a*g>>}{<<b*g>>}$ in its simplest form.
        correct: <<a/b>>
        form: lowest-terms
        hints:
          - Find a number that divides into both <<a*g>> and <<b*g>>.
          - Divide both by it, then see whether you can go again.
        explanation: The HCF of <<a*g>> and <<b*g>> is <<g>>. Dividing both by <<g>> gives $\frac{<<a>>}{<<b>>}$.
        wrong:
          - answer: <<a*g/b>>
            misconception: changes-bottom-only
            feedback: >-
              You changed the bottom but kept the top. When the pieces change size, the number of pieces must
              change too.
      - id: simplify-hour
        type: number
        difficulty: 2
        vars:
          m: [4, 5, 6, 8, 9, 10, 12, 15, 16, 18, 20, 24, 25, 35, 36, 40, 42, 45, 48, 50, 54, 55]
          g: gcd(m, 60)
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        question: <<who>> reads for <<m>> minutes. What fraction of an hour is that? Give it in its simplest form.
        correct: <<m/60>>
        form: lowest-terms
        hints:
          - How many minutes make an hour? That is the bottom number.
          - Divide the top and the bottom by a common factor.
        explanation: It is $\frac{<<m>>}{60}$ of an hour. Dividing top and bottom by <<g>> gives $<<m/60>>$.
        wrong:
          - answer: <<m/100>>
            feedback: An hour has 60 minutes, not 100.
      - id: simplify-finish
        type: number
        difficulty: 2
        vars:
          b: 3..7
          a: 1..b - 1
          g: [2, 3, 5, 7]
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        where: ['gcd(a, b) = 1']
        question: >-
          <<who>> simplifies $\dfrac{<<2*a*g>>}{<<2*b*g>>}$ to $\dfrac{<<a*g>>}{<<b*g>>}$ and stops. What is the
          simplest form?
        correct: <<a/b>>
        form: lowest-terms
        askWhy: true
        hints:
          - Does anything still divide into both <<a*g>> and <<b*g>>?
          - Try 2, 3, 5 and 7 in turn.
        explanation: Halving was a good start, but <<g>> still divides into both. That leaves $\frac{<<a>>}{<<b>>}$.

  - id: compare-simple
    name: Compare fractions with a matching top or bottom
    section: fractions
    difficulty: 2
    estimatedMinutes: 12
    prerequisites: [number-line]
    encompassing:
      - {concept: number-line, weight: 0.4}
    instruction: |
      With the **same denominator**, the pieces are the same size, so more pieces is more:
      $\frac{5}{8} > \frac{3}{8}$.

      With the **same numerator**, you have the same number of pieces, so their size decides. The more
      pieces a whole is cut into, the **smaller** each one is.

      ![Two thirds of a bar is longer than two fifths, which is longer than two eighths](diagrams/same-top.svg)

      So $\frac{2}{3} > \frac{2}{5} > \frac{2}{8}$. The wide end of the sign $>$ faces the bigger number.
    workedExample: |
      Which is bigger, $\frac{3}{7}$ or $\frac{3}{4}$?

      1. Both are 3 pieces.
      2. Quarters are bigger than sevenths, because the whole is shared among fewer.
      3. So $\frac{3}{4}$ is bigger.
    problems:
      - id: compare-simple-largest
        type: multiple_choice
        difficulty: 1
        vars:
          n: 1..4
          a: n + 1..7
          b: a + 1..9
          c: b + 1..12
        question: Which fraction is the largest?
        options:
          - $\dfrac{<<n>>}{<<a>>}$
          - $\dfrac{<<n>>}{<<b>>}$
          - $\dfrac{<<n>>}{<<c>>}$
        correct: 0
        hints:
          - The tops match, so think about the size of the pieces.
          - Which whole has been cut into the fewest pieces?
        explanation: >-
          Cutting a whole into <<a>> makes bigger pieces than cutting it into <<b>> or <<c>>, so
          $\frac{<<n>>}{<<a>>}$ is the largest.
        wrong:
          - answer: 2
            misconception: bigger-bottom-bigger
            feedback: >-
              Bigger numbers do not always make a bigger fraction. The more pieces a whole is cut into, the
              smaller each one is.
      - id: compare-simple-order
        type: ordering
        difficulty: 2
        vars:
          a: 1..3
          b: a + 1..5
          d: b + 1..8
          e: d + 1..12
        question: Put these in order, smallest first.
        options:
          - $\dfrac{<<b>>}{<<d>>}$
          - $\dfrac{<<a>>}{<<e>>}$
          - $\dfrac{<<a>>}{<<d>>}$
        correct: 1,2,0
        hints:
          - Compare the two with the same bottom.
          - Then compare the two with the same top.
        explanation: >-
          $\frac{<<a>>}{<<e>>} < \frac{<<a>>}{<<d>>}$ because its pieces are smaller, and
          $\frac{<<a>>}{<<d>>} < \frac{<<b>>}{<<d>>}$ because it has fewer pieces.
        wrong:
          - answer: 2,1,0
            misconception: bigger-bottom-bigger
            feedback: >-
              Bigger numbers do not always make a bigger fraction. The more pieces a whole is cut into, the
              smaller each one is.
      - id: compare-simple-race
        type: true_false
        difficulty: 2
        vars:
          n: 1..3
          a: n + 1..10
          b: n + 1..10
        where: [a != b]
        question: >-
          Ana has run $\dfrac{<<n>>}{<<a>>}$ of a race, and Ben has run $\dfrac{<<n>>}{<<b>>}$ of the same race.
          True or false: Ana has run further.
        correct: <<a < b>>
        askWhy: true
        hints:
          - Picture the race cut into <<a>> equal stages, and then into <<b>>.
          - Which stages are longer?
        explanation: >-
          Cutting the race into <<min(a, b)>> stages makes longer stages than cutting it into <<max(a, b)>>. So
          $\frac{<<n>>}{<<min(a, b)>>}$ is further, and <<if(a < b, "Ana", "Ben")>> is ahead.
        wrong:
          - answer: <<a > b>>
            misconception: bigger-bottom-bigger
            feedback: >-
              Bigger numbers do not always make a bigger fraction. The more pieces a whole is cut into, the
              smaller each one is.

  - id: compare-unlike
    name: Compare any fractions
    section: fractions
    difficulty: 4
    estimatedMinutes: 15
    prerequisites: [compare-simple, equivalent, common-multiples]
    encompassing:
      - {concept: compare-simple, weight: 0.6}
      - {concept: equivalent, weight: 0.8}
      - {concept: common-multiples, weight: 0.5}
    instruction: |
      Which is more, $\frac{2}{3}$ or $\frac{3}{5}$? One has bigger pieces and the other has more pieces,
      so you cannot tell just by looking.

      Recut both into pieces of the **same size**. A common multiple of the bottoms gives a **common
      denominator**: $\frac{2}{3} = \frac{10}{15}$ and $\frac{3}{5} = \frac{9}{15}$. Now you can count,
      and $\frac{2}{3}$ is more.

      Sometimes a landmark is quicker: $\frac{3}{8}$ is below a half and $\frac{4}{7}$ is above it.
    workedExample: |
      Which is bigger, $\frac{5}{6}$ or $\frac{7}{9}$?

      1. The lowest common multiple of 6 and 9 is 18.
      2. $\frac{5}{6} = \frac{15}{18}$ and $\frac{7}{9} = \frac{14}{18}$.
      3. So $\frac{5}{6}$ is bigger, even though its numbers are smaller.
    problems:
      - id: compare-unlike-pair
        type: multiple_choice
        difficulty: 2
        vars:
          b: 3..8
          d: b + 1..12
          a: 1..b - 1
          c: a + 1..d - 1
          m: lcm(b, d)
        where: ['gcd(a, b) = 1', 'gcd(c, d) = 1', m <= 40, abs(a/b - c/d) < 1/5]
        question: Which fraction is larger?
        options:
          - $\dfrac{<<a>>}{<<b>>}$
          - $\dfrac{<<c>>}{<<d>>}$
        correct: <<if(a/b > c/d, 0, 1)>>
        askWhy: true
        hints:
          - Find a number that both <<b>> and <<d>> go into.
          - Write both fractions over <<m>>, then compare the tops.
        explanation: >-
          Over <<m>>, they are $\frac{<<a*m/b>>}{<<m>>}$ and $\frac{<<c*m/d>>}{<<m>>}$. So $<<max(a/b, c/d)>>$ is
          larger.
      - id: compare-unlike-gap
        type: true_false
        difficulty: 3
        vars:
          g: 1..2
          a: 2..5
          c: a + 1..9
          m: lcm(a + g, c + g)
          same: [0, 1]
          t: 2..3
          p: if(same = 1, a*t, c)
          q: if(same = 1, (a + g)*t, c + g)
          l: lcm(a + g, q)
        where: ['gcd(a, g) = 1', m <= 40]
        question: >-
          Ana scores with <<a>> of her <<a + g>> shots. Ben scores with <<p>> of his <<q>> shots. True or false:
          they scored with the same fraction of their shots.
        correct: <<same = 1>>
        askWhy: true
        hints:
          - Write each as a fraction.
          - Give the fractions the same denominator before you compare.
        explanation: >-
          Over <<l>>, Ana's fraction is $\frac{<<a*l/(a + g)>>}{<<l>>}$ and Ben's is $\frac{<<p*l/q>>}{<<l>>}$.
          They are <<if(same = 1, "equal", "not equal, although each missed the same number of shots")>>.
        wrong:
          - answer: <<same != 1>>
            misconception: gap-thinking
            feedback: >-
              The gap between top and bottom does not tell you the size. The missing pieces are different sizes
              too.
      - id: compare-unlike-order
        type: ordering
        difficulty: 3
        vars:
          m, b, d, f:
            - [12, 3, 4, 6]
            - [12, 3, 4, 12]
            - [8, 2, 4, 8]
            - [20, 4, 5, 10]
            - [18, 3, 6, 9]
            - [24, 3, 6, 8]
          a: 1..b - 1
          c: 1..d - 1
          e: 1..f - 1
        where: ['gcd(a, b) = 1', 'gcd(c, d) = 1', 'gcd(e, f) = 1']
        question: Put these fractions in order, smallest first.
        options:
          - $\dfrac{<<a>>}{<<b>>}$
          - $\dfrac{<<c>>}{<<d>>}$
          - $\dfrac{<<e>>}{<<f>>}$
        correct: <<order(a/b, c/d, e/f)>>
        hints:
          - Find a number that <<b>>, <<d>> and <<f>> all go into.
          - Write each fraction over <<m>>.
        explanation: >-
          Over <<m>>, the fractions $\frac{<<a>>}{<<b>>}$, $\frac{<<c>>}{<<d>>}$ and $\frac{<<e>>}{<<f>>}$ become
          $\frac{<<a*m/b>>}{<<m>>}$, $\frac{<<c*m/d>>}{<<m>>}$ and $\frac{<<e*m/f>>}{<<m>>}$. Now the tops give
          the order.

  - id: mixed-numbers
    name: Mixed numbers and improper fractions
    section: fractions
    difficulty: 3
    estimatedMinutes: 15
    prerequisites: [number-line, fraction-as-division]
    encompassing:
      - {concept: number-line, weight: 0.5}
      - {concept: fraction-as-division, weight: 0.4}
    instruction: |
      An amount greater than 1 can be written in two ways.

      ![Two whole bars and three quarters of a third bar, all cut into quarters](diagrams/mixed.svg)

      - Count all the quarters to get the **improper fraction** $\frac{11}{4}$.
      - Count the wholes first to get the **mixed number** $2\frac{3}{4}$, which means $2 + \frac{3}{4}$.

      To change between them, remember that each whole is 4 quarters. To type a mixed number, leave a
      space after the whole number: `2 3/4`.
    workedExample: |
      Write $3\frac{2}{5}$ as an improper fraction, and $\frac{17}{6}$ as a mixed number.

      1. Three wholes are $3 \times 5 = 15$ fifths. With 2 more, that is $\frac{17}{5}$.
      2. Six sixths make a whole, and $17 \div 6$ is 2, remainder 5. So $\frac{17}{6} = 2\frac{5}{6}$.
    problems:
      - id: mixed-numbers-to-improper
        type: number
        difficulty: 1
        vars:
          w: 2..6
          d: 3..9
          n: 1..d - 1
        where: ['gcd(n, d) = 1']
        question: Write $<<w>>\dfrac{<<n>>}{<<d>>}$ as an improper fraction.
        correct: <<w + n/d>>
        form: fraction
        hints:
          - Each whole is $\frac{<<d>>}{<<d>>}$. How many pieces are in <<w>> wholes?
          - Add on the pieces in the fraction part. The size of the pieces stays the same.
        explanation: $<<w>> \times <<d>> + <<n>> = <<w*d + n>>$ pieces, so it is $\frac{<<w*d + n>>}{<<d>>}$.
        wrong:
          - answer: <<(w + n)/d>>
            misconception: whole-as-pieces
            feedback: >-
              You counted each whole as just one piece. Cut each whole into pieces of the same size as the rest
              first.
      - id: mixed-numbers-to-mixed
        type: number
        difficulty: 2
        vars:
          w: 1..6
          d: 3..9
          n: 1..d - 1
        where: ['gcd(n, d) = 1']
        question: Write $\dfrac{<<w*d + n>>}{<<d>>}$ as a mixed number.
        correct: <<mixed(w + n/d)>>
        form: mixed
        hints:
          - How many groups of <<d>> can you make from <<w*d + n>>?
          - The remainder counts the pieces left over. What size are they?
        explanation: $<<w*d + n>> \div <<d>>$ is <<w>>, remainder <<n>>. That makes $<<w>>\frac{<<n>>}{<<d>>}$.
        wrong:
          - answer: <<w + n*0.1>>
            misconception: remainder-ignored
            feedback: The remainder counts pieces of size $\frac{1}{<<d>>}$, not tenths.
      - id: mixed-numbers-scoops
        type: number
        difficulty: 2
        vars:
          w: 2..5
          d: [2, 3, 4, 8]
          n: 1..d - 1
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        where: ['gcd(n, d) = 1']
        question: >-
          A recipe needs $<<w>>\dfrac{<<n>>}{<<d>>}$ cups of flour. <<who>> has a scoop that holds
          $\dfrac{1}{<<d>>}$ of a cup. How many scoops are needed?
        correct: <<w*d + n>>
        hints:
          - How many scoops fill one cup?
          - Count the scoops for the <<w>> full cups, then for the part cup.
        explanation: >-
          <<w>> cups take $<<w>> \times <<d>> = <<w*d>>$ scoops, and the part cup takes <<n>> more. That is
          <<w*d + n>> scoops.
        wrong:
          - answer: <<w + n>>
            misconception: whole-as-pieces
            feedback: >-
              You counted each whole as just one piece. Cut each whole into pieces of the same size as the rest
              first.

  - id: add-like
    name: Add and subtract with the same denominator
    section: fraction-arithmetic
    difficulty: 2
    estimatedMinutes: 12
    prerequisites: [number-line]
    encompassing:
      - {concept: number-line, weight: 0.3}
    instruction: |
      2 apples and 3 apples make 5 apples. In the same way, 2 sevenths and 3 sevenths make 5 sevenths.

      ![A bar of sevenths with two parts in one colour and three in another](diagrams/add-like.svg)

      $$\frac{2}{7} + \frac{3}{7} = \frac{5}{7}$$

      The denominator names the **size** of the pieces, and putting pieces together does not change their
      size. So add or subtract the tops, and **keep the bottom**. To subtract from a whole, write it as
      pieces first: $1 = \frac{7}{7}$.
    workedExample: |
      Work out $1 - \frac{2}{9} - \frac{5}{9}$.

      1. One whole is $\frac{9}{9}$.
      2. Count the ninths: $9 - 2 - 5 = 2$.
      3. The answer is $\frac{2}{9}$.
    problems:
      - id: add-like-bare
        type: number
        difficulty: 1
        vars:
          d: 5..12
          a: 1..d - 2
          b: 1..d - a - 1
        where: ['gcd(a + b, d) = 1']
        question: Work out $\dfrac{<<a>>}{<<d>>} + \dfrac{<<b>>}{<<d>>}$.
        correct: <<(a + b)/d>>
        hints:
          - The pieces are all the same size. How many are there altogether?
          - Does putting them together change their size?
        explanation: >-
          There are $<<a>> + <<b>> = <<a + b>>$ pieces, each still $\frac{1}{<<d>>}$. That makes
          $\frac{<<a + b>>}{<<d>>}$.
        wrong:
          - answer: <<(a + b)/(2*d)>>
            misconception: adds-across
            feedback: >-
              You added the tops and added the bottoms. The pieces are still the same size, so the bottom stays as
              <<d>>.
      - id: add-like-left
        type: number
        difficulty: 2
        vars:
          d: [5, 6, 7, 8, 9, 10, 12]
          a: 1..d - 2
          b: 1..d - a - 1
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        where: ['gcd(a + b, d) = 1']
        question: >-
          <<who>> paints $\dfrac{<<a>>}{<<d>>}$ of a fence in the morning and $\dfrac{<<b>>}{<<d>>}$ of it in the
          afternoon. What fraction is still to paint?
        correct: <<1 - (a + b)/d>>
        hints:
          - How much has been painted altogether?
          - The whole fence is $\frac{<<d>>}{<<d>>}$.
        explanation: >-
          $\frac{<<a + b>>}{<<d>>}$ is painted, which leaves
          $\frac{<<d>>}{<<d>>} - \frac{<<a + b>>}{<<d>>} = \frac{<<d - a - b>>}{<<d>>}$.
        wrong:
          - answer: <<1 - (a + b)/(2*d)>>
            misconception: adds-across
            feedback: >-
              You added the tops and added the bottoms. The bottom only names the size of the pieces: make the
              pieces the same size, then add just the tops.
          - answer: <<(a + b)/d>>
            feedback: That is how much has been painted. How much is left?
      - id: add-like-missing
        type: number
        difficulty: 2
        vars:
          d: 5..12
          c: 3..d - 1
          a: 1..c - 1
        where: ['gcd(c - a, d) = 1']
        question: |
          What fraction goes in the box?

          $\dfrac{<<c>>}{<<d>>} - \square = \dfrac{<<a>>}{<<d>>}$
        correct: <<(c - a)/d>>
        hints:
          - You start with <<c>> pieces and end with <<a>>. How many went?
          - What size is each piece?
        explanation: >-
          $<<c>> - <<c - a>> = <<a>>$, and each piece is $\frac{1}{<<d>>}$, so $\frac{<<c - a>>}{<<d>>}$ was taken
          away.
        wrong:
          - answer: <<c - a>>
            feedback: That is the number of pieces. Write it as a fraction, to show their size.

  - id: add-unlike
    name: Add fractions with different denominators
    section: fraction-arithmetic
    difficulty: 5
    estimatedMinutes: 20
    prerequisites: [add-like, simplify, common-multiples]
    encompassing:
      - {concept: add-like, weight: 0.9}
      - {concept: simplify, weight: 0.4}
      - {concept: equivalent, weight: 0.8}
      - {concept: common-multiples, weight: 0.6}
    instruction: |
      Halves and thirds are different sizes, so you cannot count them together. First recut both into
      pieces of the **same size**.

      ![A half and a third, recut as three sixths and two sixths, make five sixths](diagrams/add-unlike.svg)

      1. Find a **common denominator**: a number that both bottoms go into.
      2. Rewrite each fraction with it, changing the top as well as the bottom.
      3. Add the tops, and simplify if you can.

      Adding tops and adding bottoms would give $\frac{1}{2} + \frac{1}{3}$ as $\frac{2}{5}$. That is less
      than the half you started with, so it cannot be right.
    workedExample: |
      Work out $\frac{1}{4} + \frac{1}{6}$.

      1. Both 4 and 6 go into 12.
      2. $\frac{1}{4} = \frac{3}{12}$ and $\frac{1}{6} = \frac{2}{12}$.
      3. $\frac{3}{12} + \frac{2}{12} = \frac{5}{12}$.
    problems:
      - id: add-unlike-bare
        type: number
        difficulty: 2
        vars:
          b: [2, 3, 4, 5, 6, 8, 10]
          d: [2, 3, 4, 5, 6, 8, 10]
          a: 1..b - 1
          c: 1..d - 1
          m: lcm(b, d)
          p: a*m/b
          q: c*m/d
        where: [b != d, 'gcd(a, b) = 1', 'gcd(c, d) = 1', m <= 24, a/b + c/d < 1]
        question: Work out $\dfrac{<<a>>}{<<b>>} + \dfrac{<<c>>}{<<d>>}$. Give your answer in its simplest form.
        correct: <<a/b + c/d>>
        form: lowest-terms
        hints:
          - Find a number that both <<b>> and <<d>> go into.
          - Write both fractions over <<m>>, then add the tops.
        explanation: >-
          $\frac{<<a>>}{<<b>>} + \frac{<<c>>}{<<d>>} = \frac{<<p>>}{<<m>>} + \frac{<<q>>}{<<m>>}$. Adding the tops
          gives $\frac{<<p + q>>}{<<m>>}$. <<if(gcd(p + q, m) = 1, "That will not simplify", "That simplifies")>>,
          so the answer is $<<(p + q)/m>>$.
        wrong:
          - answer: <<(a + c)/(b + d)>>
            misconception: adds-across
            feedback: >-
              You added the tops and added the bottoms. The bottom only names the size of the pieces: make the
              pieces the same size, then add just the tops.
          - answer: <<(a + c)/m>>
            misconception: changes-bottom-only
            feedback: >-
              You changed the bottom but kept the top. When the pieces change size, the number of pieces must
              change too.
      - id: add-unlike-garden
        type: number
        difficulty: 2
        vars:
          b: [2, 3, 4, 5, 6, 8, 10]
          d: [2, 3, 4, 5, 6, 8, 10]
          a: 1..b - 1
          c: 1..d - 1
          m: lcm(b, d)
          p: a*m/b
          q: c*m/d
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        where: [b != d, 'gcd(a, b) = 1', 'gcd(c, d) = 1', m <= 24, a/b + c/d < 1]
        question: >-
          <<who>> plants beans in $\dfrac{<<a>>}{<<b>>}$ of a garden and carrots in another $\dfrac{<<c>>}{<<d>>}$
          of it. What fraction of the garden is planted? Give it in its simplest form.
        correct: <<a/b + c/d>>
        form: lowest-terms
        hints:
          - The two parts need adding, but their pieces are different sizes.
          - Imagine the garden cut into <<m>> equal plots. How many does each crop take?
        explanation: >-
          Out of <<m>> equal plots, beans take <<p>> and carrots take <<q>>. That is $\frac{<<p + q>>}{<<m>>}$.
          <<if(gcd(p + q, m) = 1, "That will not simplify", "That simplifies")>>, so the answer is
          $<<(p + q)/m>>$.
        wrong:
          - answer: <<(a + c)/(b + d)>>
            misconception: adds-across
            feedback: >-
              You added the tops and added the bottoms. The bottom only names the size of the pieces: make the
              pieces the same size, then add just the tops.
          - answer: <<(a + c)/m>>
            misconception: changes-bottom-only
            feedback: >-
              You changed the bottom but kept the top. When the pieces change size, the number of pieces must
              change too.
      - id: add-unlike-mend
        type: number
        difficulty: 3
        vars:
          b: [2, 3, 4, 5, 6, 8, 10]
          d: [2, 3, 4, 5, 6, 8, 10]
          a: 1..b - 1
          c: 1..d - 1
          m: lcm(b, d)
          p: a*m/b
          q: c*m/d
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        where: [b != d, 'gcd(a, b) = 1', 'gcd(c, d) = 1', m <= 24]
        question: >-
          <<who>> writes $\dfrac{<<a>>}{<<b>>} + \dfrac{<<c>>}{<<d>>} = \dfrac{<<a + c>>}{<<b + d>>}$. That is not
          right. What should the answer be, in its simplest form?
        correct: <<a/b + c/d>>
        form: lowest-terms
        askWhy: true
        hints:
          - The pieces must be the same size before they can be counted together.
          - Write both fractions over <<m>>.
        explanation: >-
          <<who>> added the tops and added the bottoms. It should be
          $\frac{<<p>>}{<<m>>} + \frac{<<q>>}{<<m>>} = \frac{<<p + q>>}{<<m>>}$.
          <<if(gcd(p + q, m) = 1, "That will not simplify", "That simplifies")>>, so the answer is
          $<<(p + q)/m>>$.
        wrong:
          - answer: <<(a + c)/(b + d)>>
            misconception: adds-across
            feedback: >-
              You added the tops and added the bottoms. The bottom only names the size of the pieces: make the
              pieces the same size, then add just the tops.
          - answer: <<(a + c)/m>>
            misconception: changes-bottom-only
            feedback: >-
              You changed the bottom but kept the top. When the pieces change size, the number of pieces must
              change too.

  - id: subtract-unlike
    name: Subtract fractions with different denominators
    section: fraction-arithmetic
    difficulty: 5
    estimatedMinutes: 15
    prerequisites: [add-unlike]
    encompassing:
      - {concept: add-unlike, weight: 0.6}
      - {concept: equivalent, weight: 0.8}
    instruction: |
      You cannot take thirds away from quarters until both are cut into pieces of the **same size**. So
      subtracting starts just as adding does, with a common denominator.

      ![Three quarters is nine twelfths and one third is four twelfths, so the difference is five twelfths](diagrams/subtract-unlike.svg)

      $$\frac{3}{4} - \frac{1}{3} = \frac{9}{12} - \frac{4}{12} = \frac{5}{12}$$

      Only the tops are subtracted, because the pieces that remain are still twelfths. To check, add your
      answer to what you took away.
    workedExample: |
      Work out $\frac{5}{6} - \frac{1}{2}$.

      1. 2 goes into 6, so only the half needs recutting: $\frac{1}{2} = \frac{3}{6}$.
      2. $\frac{5}{6} - \frac{3}{6} = \frac{2}{6}$.
      3. Simplify to $\frac{1}{3}$.
    problems:
      - id: subtract-unlike-bare
        type: number
        difficulty: 2
        vars:
          b: [2, 3, 4, 5, 6, 8, 10]
          d: [2, 3, 4, 5, 6, 8, 10]
          a: 1..b - 1
          c: 1..d - 1
          m: lcm(b, d)
          p: a*m/b
          q: c*m/d
        where: [b != d, 'gcd(a, b) = 1', 'gcd(c, d) = 1', m <= 24, a/b > c/d, a > c, b > d]
        question: Work out $\dfrac{<<a>>}{<<b>>} - \dfrac{<<c>>}{<<d>>}$. Give your answer in its simplest form.
        correct: <<a/b - c/d>>
        form: lowest-terms
        hints:
          - Find a number that both <<b>> and <<d>> go into.
          - Write both fractions over <<m>>, then subtract the tops.
        explanation: >-
          $\frac{<<p>>}{<<m>>} - \frac{<<q>>}{<<m>>} = \frac{<<p - q>>}{<<m>>}$.
          <<if(gcd(p - q, m) = 1, "That will not simplify", "That simplifies")>>, so the answer is
          $<<(p - q)/m>>$.
        wrong:
          - answer: <<(a - c)/(b - d)>>
            misconception: subtracts-across
            feedback: >-
              You subtracted the tops and subtracted the bottoms. Make the pieces the same size, then subtract
              just the tops.
          - answer: <<(a - c)/m>>
            misconception: changes-bottom-only
            feedback: >-
              You changed the bottom but kept the top. When the pieces change size, the number of pieces must
              change too.
      - id: subtract-unlike-jug
        type: number
        difficulty: 2
        vars:
          b: [2, 3, 4, 5, 6, 8, 10]
          d: [2, 3, 4, 5, 6, 8, 10]
          a: 1..b - 1
          c: 1..d - 1
          m: lcm(b, d)
          p: a*m/b
          q: c*m/d
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        where: [b != d, 'gcd(a, b) = 1', 'gcd(c, d) = 1', m <= 24, a/b > c/d]
        question: >-
          A jug holds $\dfrac{<<a>>}{<<b>>}$ of a litre of milk. <<who>> pours out $\dfrac{<<c>>}{<<d>>}$ of a
          litre. What fraction of a litre is left? Give it in its simplest form.
        correct: <<a/b - c/d>>
        form: lowest-terms
        unit: litre
        hints:
          - Take what was poured out from what was there.
          - Write both amounts over <<m>> first.
        explanation: >-
          $\frac{<<p>>}{<<m>>} - \frac{<<q>>}{<<m>>} = \frac{<<p - q>>}{<<m>>}$ of a litre.
          <<if(gcd(p - q, m) = 1, "That will not simplify", "That simplifies")>>, so the answer is
          $<<(p - q)/m>>$.
        wrong:
          - answer: <<abs((a - c)/(b - d))>>
            misconception: subtracts-across
            feedback: >-
              You subtracted the tops and subtracted the bottoms. Make the pieces the same size, then subtract
              just the tops.
          - answer: <<abs(a - c)/m>>
            misconception: changes-bottom-only
            feedback: >-
              You changed the bottom but kept the top. When the pieces change size, the number of pieces must
              change too.
      - id: subtract-unlike-missing
        type: number
        difficulty: 3
        vars:
          b: [2, 3, 4, 5, 6, 8, 10]
          d: [2, 3, 4, 5, 6, 8, 10]
          a: 1..b - 1
          c: 1..d - 1
          m: lcm(b, d)
          p: a*m/b
          q: c*m/d
        where: [b != d, 'gcd(a, b) = 1', 'gcd(c, d) = 1', m <= 24, a/b > c/d]
        question: |
          What fraction goes in the box? Give it in its simplest form.

          $\dfrac{<<c>>}{<<d>>} + \square = \dfrac{<<a>>}{<<b>>}$
        correct: <<a/b - c/d>>
        form: lowest-terms
        hints:
          - The box is the difference between the two fractions.
          - Write both over <<m>>. How many more pieces are needed?
        explanation: >-
          From $\frac{<<q>>}{<<m>>}$ up to $\frac{<<p>>}{<<m>>}$ is $\frac{<<p - q>>}{<<m>>}$.
          <<if(gcd(p - q, m) = 1, "That will not simplify", "That simplifies")>>, so the answer is
          $<<(p - q)/m>>$.
        wrong:
          - answer: <<abs((a - c)/(b - d))>>
            misconception: subtracts-across
            feedback: >-
              You subtracted the tops and subtracted the bottoms. Make the pieces the same size, then subtract
              just the tops.

  - id: add-mixed
    name: Add and subtract mixed numbers
    section: fraction-arithmetic
    difficulty: 6
    estimatedMinutes: 20
    prerequisites: [subtract-unlike, mixed-numbers]
    encompassing:
      - {concept: subtract-unlike, weight: 0.7}
      - {concept: add-unlike, weight: 0.7}
      - {concept: mixed-numbers, weight: 0.8}
    instruction: |
      A mixed number is a whole number plus a fraction, so you can **add** the wholes and the fractions
      separately. If the fractions make more than 1, carry that whole across.

      When you **subtract**, the first fraction may be too small, as in $3\frac{1}{4} - 1\frac{3}{4}$. Do
      not swap the fractions round. Break one whole into pieces, just as you exchange a ten in a column
      subtraction: $3\frac{1}{4} = 2\frac{5}{4}$.

      Or change both numbers to improper fractions first. That always works.
    workedExample: |
      Work out $4\frac{1}{3} - 1\frac{1}{2}$.

      1. Use sixths: $4\frac{2}{6} - 1\frac{3}{6}$.
      2. There are not enough sixths, so break up a whole: $3\frac{8}{6} - 1\frac{3}{6}$.
      3. Subtract wholes and sixths to get $2\frac{5}{6}$.
    problems:
      - id: add-mixed-add
        type: number
        difficulty: 2
        vars:
          b: [2, 3, 4, 5, 6, 8, 10]
          d: [2, 3, 4, 5, 6, 8, 10]
          a: 1..b - 1
          c: 1..d - 1
          m: lcm(b, d)
          p: a*m/b
          q: c*m/d
          u: 1..4
          w: 1..3
        where: [b != d, 'gcd(a, b) = 1', 'gcd(c, d) = 1', m <= 24]
        question: >-
          Work out $<<u>>\dfrac{<<a>>}{<<b>>} + <<w>>\dfrac{<<c>>}{<<d>>}$. Give a mixed number in its simplest
          form.
        correct: <<mixed(u + w + a/b + c/d)>>
        form: mixed
        hints:
          - Add the whole numbers, then add the fractions over <<m>>.
          - If the fractions make more than 1, carry the whole.
        explanation: >-
          The wholes make <<u + w>>. The fractions make
          $\frac{<<p>>}{<<m>>} + \frac{<<q>>}{<<m>>} = \frac{<<p + q>>}{<<m>>}$. Together that is
          $<<mixed(u + w + a/b + c/d)>>$.
        wrong:
          - answer: <<u + w + (a + c)/(b + d)>>
            misconception: adds-across
            feedback: >-
              You added the tops and added the bottoms. The bottom only names the size of the pieces: make the
              pieces the same size, then add just the tops.
      - id: add-mixed-plank
        type: number
        difficulty: 3
        vars:
          b: [2, 3, 4, 5, 6, 8, 10]
          d: [2, 3, 4, 5, 6, 8, 10]
          a: 1..b - 1
          c: 1..d - 1
          m: lcm(b, d)
          p: a*m/b
          q: c*m/d
          u: 3..6
          w: 1..u - 2
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        where: [b != d, 'gcd(a, b) = 1', 'gcd(c, d) = 1', m <= 24, a/b < c/d]
        question: >-
          A rope is $<<u>>\dfrac{<<a>>}{<<b>>}$ m long. <<who>> cuts off $<<w>>\dfrac{<<c>>}{<<d>>}$ m. How many
          metres are left? Give a mixed number in its simplest form.
        correct: <<mixed(u - w + a/b - c/d)>>
        form: mixed
        unit: m
        hints:
          - Write both fractions over <<m>>. Is the first big enough to subtract from?
          - Break one of the <<u>> wholes into $\frac{<<m>>}{<<m>>}$.
        explanation: >-
          Break up a whole: $<<u - 1>>\frac{<<p + m>>}{<<m>>} - <<w>>\frac{<<q>>}{<<m>>}$. That leaves
          $<<mixed(u - w + a/b - c/d)>>$ m.
        wrong:
          - answer: <<u - w + c/d - a/b>>
            misconception: smaller-from-larger
            feedback: >-
              You swapped one part of the subtraction round to make it fit. Exchange from the next place up
              instead.
      - id: add-mixed-mend
        type: number
        difficulty: 3
        vars:
          d: [3, 5, 7, 9]
          a: 1..d - 2
          c: a + 1..d - 1
          u: 3..8
          w: 1..u - 2
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        where: ['gcd(a, d) = 1', 'gcd(c, d) = 1', 'gcd(c - a, d) = 1']
        question: >-
          <<who>> writes
          $<<u>>\dfrac{<<a>>}{<<d>>} - <<w>>\dfrac{<<c>>}{<<d>>} = <<u - w>>\dfrac{<<c - a>>}{<<d>>}$. That is not
          right. What should the answer be, as a mixed number?
        correct: <<mixed(u - w + (a - c)/d)>>
        form: mixed
        askWhy: true
        hints:
          - Which fraction is being taken away from which?
          - Break one of the <<u>> wholes into $\frac{<<d>>}{<<d>>}$.
        explanation: >-
          <<who>> swapped the fractions round. It should be
          $<<u - 1>>\frac{<<a + d>>}{<<d>>} - <<w>>\frac{<<c>>}{<<d>>} = <<u - 1 - w>>\frac{<<a + d - c>>}{<<d>>}$.
        wrong:
          - answer: <<u - w + (c - a)/d>>
            misconception: smaller-from-larger
            feedback: >-
              You swapped one part of the subtraction round to make it fit. Exchange from the next place up
              instead.

  - id: fraction-of-amount
    name: Find a fraction of an amount
    section: fraction-arithmetic
    difficulty: 3
    estimatedMinutes: 15
    prerequisites: [equal-parts]
    encompassing:
      - {concept: equal-parts, weight: 0.5}
      - {concept: division, weight: 0.6}
    instruction: |
      To find $\frac{3}{5}$ of 20, treat the 20 as the whole bar.

      ![A bar worth 20 cut into five parts of 4, with three parts shaded](diagrams/of-amount.svg)

      The denominator says to share it into 5 equal parts, so **divide** to find one part:
      $20 \div 5 = 4$.

      The numerator says to take 3 of them, so **multiply**: $3 \times 4 = 12$.
    workedExample: |
      Find $\frac{5}{8}$ of £32.

      1. One eighth is $32 \div 8 = 4$.
      2. Five eighths is $5 \times 4 = 20$.
      3. The answer is **£20**. That is a little over half of £32, as it should be.
    problems:
      - id: fraction-of-amount-bare
        type: number
        difficulty: 1
        vars:
          b: 3..10
          a: 2..b - 1
          u: 3..12
        where: ['gcd(a, b) = 1']
        question: What is $\dfrac{<<a>>}{<<b>>}$ of <<b*u>>?
        correct: <<a*u>>
        hints:
          - Find $\frac{1}{<<b>>}$ of <<b*u>> first.
          - You need <<a>> of those parts.
        explanation: $<<b*u>> \div <<b>> = <<u>>$, and $<<a>> \times <<u>> = <<a*u>>$.
        wrong:
          - answer: <<u>>
            misconception: unit-fraction-only
            feedback: That is the size of one part, which is a good start. How many of those parts do you need?
      - id: fraction-of-amount-pages
        type: number
        difficulty: 2
        vars:
          b: 3..10
          a: 2..b - 1
          u: 3..12
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        where: ['gcd(a, b) = 1', b - a > 1, b*u >= 24]
        question: >-
          A comic has <<b*u>> pages. <<who>> has read $\dfrac{<<a>>}{<<b>>}$ of it. How many pages are left to
          read?
        correct: <<(b - a)*u>>
        hints:
          - How many pages are in $\frac{1}{<<b>>}$ of the comic?
          - How many of the <<b>> parts have not been read?
        explanation: >-
          Each part is $<<b*u>> \div <<b>> = <<u>>$ pages. There are <<b - a>> parts left, which is <<(b - a)*u>>
          pages.
        wrong:
          - answer: <<u>>
            misconception: unit-fraction-only
            feedback: That is the size of one part, which is a good start. How many of those parts do you need?
          - answer: <<a*u>>
            feedback: That is how many pages have been read. How many are left?
      - id: fraction-of-amount-missing
        type: number
        difficulty: 3
        vars:
          b: 3..10
          a: 2..b - 1
          u: 3..12
        where: ['gcd(a, b) = 1']
        question: |
          What number goes in the box?

          $\dfrac{\square}{<<b>>} \text{ of } <<b*u>> = <<a*u>>$
        correct: <<a>>
        hints:
          - What is $\frac{1}{<<b>>}$ of <<b*u>>?
          - How many of those parts make <<a*u>>?
        explanation: One part is $<<b*u>> \div <<b>> = <<u>>$, and $<<a*u>> \div <<u>> = <<a>>$ parts are needed.

  - id: find-whole
    name: Find the whole from a part
    section: fraction-arithmetic
    difficulty: 4
    estimatedMinutes: 15
    prerequisites: [fraction-of-amount]
    encompassing:
      - {concept: fraction-of-amount, weight: 0.7}
    instruction: |
      Sometimes you know the part and want the whole: "$\frac{3}{5}$ of a number is 12."

      ![A bar of five parts in which three parts together are worth 12](diagrams/find-whole.svg)

      The 12 is not the whole bar. It fills only **3 parts**, so one part is $12 \div 3 = 4$. The whole is
      all 5 parts: $5 \times 4 = 20$.

      Draw the bar first, and ask which parts the number belongs to.
    workedExample: |
      $\frac{2}{7}$ of a class is 8 children. How big is the class?

      1. Two parts are 8, so one part is 4.
      2. Seven parts are $7 \times 4 = 28$ children.
      3. Check: $\frac{2}{7}$ of 28 is 8.
    problems:
      - id: find-whole-bare
        type: number
        difficulty: 2
        vars:
          b: 3..10
          a: 2..b - 1
          u: 3..12
        where: ['gcd(a, b) = 1']
        question: $\dfrac{<<a>>}{<<b>>}$ of a number is <<a*u>>. What is the number?
        correct: <<b*u>>
        hints:
          - <<a*u>> fills <<a>> parts of the bar. What is one part?
          - The whole number is <<b>> parts.
        explanation: One part is $<<a*u>> \div <<a>> = <<u>>$, so the whole is $<<b>> \times <<u>> = <<b*u>>$.
        wrong:
          - answer: <<a*u*a/b>>
            misconception: part-as-whole
            feedback: >-
              You treated the amount you were given as the whole. It is only a part, so the whole must be bigger.
          - answer: <<u>>
            misconception: unit-fraction-only
            feedback: That is the size of one part, which is a good start. How many of those parts do you need?
      - id: find-whole-spent
        type: number
        difficulty: 3
        vars:
          b: 3..10
          a: 2..b - 1
          u: 3..12
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        where: ['gcd(a, b) = 1', b - a > 1]
        question: >-
          <<who>> spends $\dfrac{<<a>>}{<<b>>}$ of some birthday money and has £<<(b - a)*u>> left. How much was
          there at the start?
        correct: <<b*u>>
        unit: £
        hints:
          - What fraction of the money is left?
          - Those <<b - a>> parts are worth £<<(b - a)*u>>. Find one part.
        explanation: >-
          The <<b - a>> parts left are worth £<<(b - a)*u>>, so one part is £<<u>>. All <<b>> parts make £<<b*u>>.
        wrong:
          - answer: <<u>>
            misconception: unit-fraction-only
            feedback: That is the size of one part, which is a good start. How many of those parts do you need?
          - answer: <<(b - a)*u*b/a>>
            feedback: £<<(b - a)*u>> is the money left, not the money spent. What fraction is left?
      - id: find-whole-mend
        type: number
        difficulty: 2
        vars:
          b: 3..8
          u: 2..6
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        question: >-
          $\dfrac{1}{<<b>>}$ of a number is <<b*u>>. <<who>> says that the number is <<u>>. That is not right.
          What is the number?
        correct: <<b*b*u>>
        askWhy: true
        hints:
          - Should the whole be more or less than <<b*u>>?
          - The whole is <<b>> parts, and each is <<b*u>>.
        explanation: >-
          <<who>> found $\frac{1}{<<b>>}$ of <<b*u>>. But <<b*u>> is one part, so the whole is
          $<<b>> \times <<b*u>> = <<b*b*u>>$.
        wrong:
          - answer: <<u>>
            misconception: part-as-whole
            feedback: >-
              You treated the amount you were given as the whole. It is only a part, so the whole must be bigger.

  - id: times-whole
    name: Multiply a fraction by a whole number
    section: fraction-arithmetic
    difficulty: 3
    estimatedMinutes: 12
    prerequisites: [add-like, mixed-numbers, simplify]
    encompassing:
      - {concept: add-like, weight: 0.6}
      - {concept: mixed-numbers, weight: 0.4}
      - {concept: simplify, weight: 0.3}
    instruction: |
      $3 \times \frac{2}{7}$ means three lots of two sevenths:

      $$\frac{2}{7} + \frac{2}{7} + \frac{2}{7} = \frac{6}{7}$$

      You have 3 times as many pieces, and they are still sevenths. So **multiply the top and keep the
      bottom**.

      If you multiplied both you would get $\frac{6}{21}$, which is only $\frac{2}{7}$ under another name.
    workedExample: |
      Work out $6 \times \frac{3}{4}$.

      1. $6 \times 3 = 18$ quarters, or $\frac{18}{4}$.
      2. Simplify to $\frac{9}{2}$.
      3. As a mixed number, that is $4\frac{1}{2}$.
    problems:
      - id: times-whole-bare
        type: number
        difficulty: 1
        vars:
          b: 3..11
          a: 1..b - 1
          n: 2..7
        where: ['gcd(a, b) = 1', 'mod(n, b) != 0']
        question: Work out $<<n>> \times \dfrac{<<a>>}{<<b>>}$. Give your answer in its simplest form.
        correct: <<n*a/b>>
        form: lowest-terms
        hints:
          - Think of <<n>> lots of $\frac{<<a>>}{<<b>>}$.
          - The number of pieces changes, but their size does not.
        explanation: >-
          $<<n>> \times <<a>> = <<n*a>>$ pieces, which is $\frac{<<n*a>>}{<<b>>}$.
          <<if(gcd(n*a, b) = 1, "That will not simplify", "That simplifies")>>, so the answer is $<<(n*a)/b>>$.
        wrong:
          - answer: <<a/b>>
            misconception: scales-both
            feedback: >-
              You changed the top and the bottom in the same way, which leaves the fraction the same size as
              before.
      - id: times-whole-laps
        type: number
        difficulty: 2
        vars:
          b: [3, 4, 5, 8, 10]
          a: 2..b - 1
          n: 3..9
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        where: ['gcd(a, b) = 1', 'mod(n, b) != 0', n*a > b]
        question: >-
          One lap of a park is $\dfrac{<<a>>}{<<b>>}$ km. <<who>> runs <<n>> laps. How many kilometres is that?
          Give a mixed number in its simplest form.
        correct: <<mixed(n*a/b)>>
        form: mixed
        unit: km
        hints:
          - Multiply the length of a lap by <<n>>.
          - Every <<b>> pieces make a whole kilometre.
        explanation: $<<n>> \times \frac{<<a>>}{<<b>>} = \frac{<<n*a>>}{<<b>>}$, which is $<<mixed(n*a/b)>>$ km.
        wrong:
          - answer: <<a/b>>
            misconception: scales-both
            feedback: >-
              You changed the top and the bottom in the same way, which leaves the fraction the same size as
              before.
      - id: times-whole-missing
        type: number
        difficulty: 2
        vars:
          b: [5, 7, 9, 11]
          a: 2..4
          n: 2..8
        where: ['gcd(a, b) = 1']
        question: |
          What number goes in the box?

          $\square \times \dfrac{<<a>>}{<<b>>} = \dfrac{<<n*a>>}{<<b>>}$
        correct: <<n>>
        hints:
          - The pieces are the same size on both sides.
          - How many lots of <<a>> pieces make <<n*a>> pieces?
        explanation: $<<n>> \times <<a>> = <<n*a>>$, so it takes <<n>> lots of $\frac{<<a>>}{<<b>>}$.

  - id: multiply-fractions
    name: Multiply fractions
    section: fraction-arithmetic
    difficulty: 5
    estimatedMinutes: 15
    prerequisites: [times-whole, fraction-of-amount]
    encompassing:
      - {concept: times-whole, weight: 0.6}
      - {concept: fraction-of-amount, weight: 0.4}
      - {concept: simplify, weight: 0.5}
    instruction: |
      $\frac{2}{3} \times \frac{4}{5}$ means $\frac{2}{3}$ **of** $\frac{4}{5}$. Shade $\frac{4}{5}$ of a
      rectangle, then take $\frac{2}{3}$ of the shading.

      ![A rectangle of 3 rows and 5 columns. Four columns are shaded, and two rows of those are darker](diagrams/multiply.svg)

      The whole is now cut into $3 \times 5 = 15$ pieces, and you have $2 \times 4 = 8$ of them. That is
      why you **multiply the tops and multiply the bottoms**. No common denominator is needed.

      The answer, $\frac{8}{15}$, is less than you started with, because you took only a part of it.
    workedExample: |
      Work out $\frac{3}{4} \times \frac{2}{9}$.

      1. Tops: $3 \times 2 = 6$.
      2. Bottoms: $4 \times 9 = 36$.
      3. Simplify: $\frac{6}{36} = \frac{1}{6}$.
    problems:
      - id: multiply-fractions-bare
        type: number
        difficulty: 1
        vars:
          b: 2..9
          d: 3..9
          a: 1..b - 1
          c: 2..d - 1
        where: ['gcd(a, b) = 1', 'gcd(c, d) = 1']
        question: Work out $\dfrac{<<a>>}{<<b>>} \times \dfrac{<<c>>}{<<d>>}$. Give your answer in its simplest form.
        correct: <<a*c/(b*d)>>
        form: lowest-terms
        hints:
          - Picture a grid of <<b>> rows and <<d>> columns. How many pieces has it?
          - Multiply the tops, multiply the bottoms, then simplify.
        explanation: >-
          $\frac{<<a>> \times <<c>>}{<<b>> \times <<d>>} = \frac{<<a*c>>}{<<b*d>>}$.
          <<if(gcd(a*c, b*d) = 1, "That will not simplify", "That simplifies")>>, so the answer is
          $<<(a*c)/(b*d)>>$.
        wrong:
          - answer: <<(a*lcm(b, d)/b)*(c*lcm(b, d)/d)/lcm(b, d)>>
            misconception: keeps-denominator
            feedback: >-
              You kept the bottom the same, as you would when adding. A part of a part makes smaller pieces, so
              multiply the bottoms too.
      - id: multiply-fractions-club
        type: number
        difficulty: 2
        vars:
          b: 2..5
          d: 3..6
          a: 1..b - 1
          c: 1..d - 1
        where: ['gcd(a, b) = 1', 'gcd(c, d) = 1']
        question: >-
          In a school, $\dfrac{<<c>>}{<<d>>}$ of the pupils play an instrument. Of those, $\dfrac{<<a>>}{<<b>>}$
          play the guitar. What fraction of the whole school plays the guitar? Give it in its simplest form.
        correct: <<a*c/(b*d)>>
        form: lowest-terms
        hints:
          - You need $\frac{<<a>>}{<<b>>}$ of $\frac{<<c>>}{<<d>>}$.
          - To find a fraction of a fraction, multiply.
        explanation: >-
          $\frac{<<a>>}{<<b>>} \times \frac{<<c>>}{<<d>>} = \frac{<<a*c>>}{<<b*d>>}$.
          <<if(gcd(a*c, b*d) = 1, "That will not simplify", "That simplifies")>>, so the answer is
          $<<(a*c)/(b*d)>>$.
        wrong:
          - answer: <<a/b + c/d>>
            feedback: >-
              You added. The guitar players are a part of the first group, so the answer must be smaller than
              $\frac{<<c>>}{<<d>>}$.
      - id: multiply-fractions-mend
        type: number
        difficulty: 2
        vars:
          d: [5, 7, 8, 9, 10]
          a: 2..d - 1
          c: 2..d - 1
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        where: ['gcd(a, d) = 1', 'gcd(c, d) = 1']
        question: >-
          <<who>> writes $\dfrac{<<a>>}{<<d>>} \times \dfrac{<<c>>}{<<d>>} = \dfrac{<<a*c>>}{<<d>>}$. That is not
          right. What should the answer be, in its simplest form?
        correct: <<a*c/(d*d)>>
        form: lowest-terms
        askWhy: true
        hints:
          - A part of $\frac{<<c>>}{<<d>>}$ must be less than $\frac{<<c>>}{<<d>>}$.
          - Each piece is cut into <<d>> again. How many pieces does the whole have now?
        explanation: >-
          <<who>> kept the bottom, as if adding. The bottoms multiply too:
          $\frac{<<a>> \times <<c>>}{<<d>> \times <<d>>} = \frac{<<a*c>>}{<<d*d>>}$.
        wrong:
          - answer: <<a*c/d>>
            misconception: keeps-denominator
            feedback: >-
              You kept the bottom the same, as you would when adding. A part of a part makes smaller pieces, so
              multiply the bottoms too.

  - id: divide-by-whole
    name: Divide a fraction by a whole number
    section: fraction-arithmetic
    difficulty: 5
    estimatedMinutes: 12
    prerequisites: [multiply-fractions]
    encompassing:
      - {concept: multiply-fractions, weight: 0.6}
      - {concept: fraction-as-division, weight: 0.3}
    instruction: |
      If the pieces share out evenly, just share them: $\frac{6}{7} \div 3 = \frac{2}{7}$.

      If they do not, cut every piece. To share $\frac{3}{4}$ between 2 people, cut each quarter in two to
      make eighths. Each person gets $\frac{3}{8}$.

      ![Three quarters of a rectangle, cut in half to make three eighths](diagrams/halve.svg)

      Dividing by 2 is the same as finding a half, so
      $\frac{3}{4} \div 2 = \frac{3}{4} \times \frac{1}{2}$. The bottom gets **bigger** because the pieces
      get **smaller**.
    workedExample: |
      Work out $\frac{4}{5} \div 6$.

      1. Dividing by 6 is finding one sixth: $\frac{4}{5} \times \frac{1}{6}$.
      2. That is $\frac{4}{30}$.
      3. Simplify to $\frac{2}{15}$.
    problems:
      - id: divide-by-whole-bare
        type: number
        difficulty: 1
        vars:
          b: 2..9
          a: 1..b - 1
          n: 2..6
        where: ['gcd(a, b) = 1']
        question: Work out $\dfrac{<<a>>}{<<b>>} \div <<n>>$. Give your answer in its simplest form.
        correct: <<a/(b*n)>>
        form: lowest-terms
        hints:
          - Should the answer be more or less than $\frac{<<a>>}{<<b>>}$?
          - Dividing by <<n>> is the same as multiplying by $\frac{1}{<<n>>}$.
        explanation: >-
          $\frac{<<a>>}{<<b>>} \times \frac{1}{<<n>>} = \frac{<<a>>}{<<b*n>>}$.
          <<if(gcd(a, b*n) = 1, "That will not simplify", "That simplifies")>>, so the answer is $<<a/(b*n)>>$.
        wrong:
          - answer: <<a*n/b>>
            misconception: multiplies-for-divide
            feedback: >-
              You multiplied the two numbers as they stand. Dividing by a number is the same as multiplying by its
              reciprocal.
          - answer: <<b*n/a>>
            misconception: flips-first
            feedback: >-
              You turned over the first number. Keep that one, and turn over the number that you are dividing by.
      - id: divide-by-whole-cake
        type: number
        difficulty: 2
        vars:
          b: 3..8
          a: 2..b - 1
          n: 2..5
        where: ['gcd(a, b) = 1']
        question: >-
          After a party, $\dfrac{<<a>>}{<<b>>}$ of a cake is left, and <<n>> friends share it equally. What
          fraction of the whole cake does each get? Give it in its simplest form.
        correct: <<a/(b*n)>>
        form: lowest-terms
        hints:
          - Each friend gets $\frac{1}{<<n>>}$ of what is left.
          - Find $\frac{1}{<<n>>}$ of $\frac{<<a>>}{<<b>>}$.
        explanation: >-
          $\frac{<<a>>}{<<b>>} \div <<n>> = \frac{<<a>>}{<<b*n>>}$.
          <<if(gcd(a, b*n) = 1, "That will not simplify", "That simplifies")>>, so the answer is $<<a/(b*n)>>$.
        wrong:
          - answer: <<a*n/b>>
            misconception: multiplies-for-divide
            feedback: >-
              You multiplied the two numbers as they stand. Dividing by a number is the same as multiplying by its
              reciprocal.
          - answer: <<1/n>>
            feedback: That is each friend's share of what was left. What fraction is it of the whole cake?
      - id: divide-by-whole-missing
        type: number
        difficulty: 3
        vars:
          b: 2..7
          a: 1..b - 1
          n: 2..8
        where: ['gcd(a, b*n) = 1']
        question: |
          What number goes in the box?

          $\dfrac{<<a>>}{<<b>>} \div \square = \dfrac{<<a>>}{<<b*n>>}$
        correct: <<n>>
        hints:
          - The number of pieces is the same, but each is smaller.
          - Into how many must you cut $\frac{1}{<<b>>}$ to make $\frac{1}{<<b*n>>}$?
        explanation: >-
          $<<b>> \times <<n>> = <<b*n>>$, so each piece was cut into <<n>>. The fraction was divided by <<n>>.
        wrong:
          - answer: <<1/n>>
            misconception: multiplies-for-divide
            feedback: >-
              Multiplying by $\frac{1}{<<n>>}$ would work, but this is a division. What do you divide by to do the
              same job?

  - id: divide-fractions
    name: Divide by a fraction
    section: fraction-arithmetic
    difficulty: 6
    estimatedMinutes: 20
    prerequisites: [divide-by-whole]
    encompassing:
      - {concept: divide-by-whole, weight: 0.5}
      - {concept: multiply-fractions, weight: 0.8}
    instruction: |
      $2 \div \frac{1}{3}$ asks, "How many thirds fit into 2?" Each whole holds 3, so the answer is
      $2 \times 3 = 6$. Small pieces fit many times, so dividing can make a number bigger.

      ![Two wholes cut into thirds hold three groups of two thirds](diagrams/divide.svg)

      Pieces of $\frac{2}{3}$ are twice as big, so half as many fit: $2 \times 3 \div 2 = 3$. You
      multiplied by 3 and divided by 2, which is multiplying by $\frac{3}{2}$.

      A fraction turned upside down is its **reciprocal**. To divide by a fraction, keep the first number
      and **multiply by the reciprocal of the second**.
    workedExample: |
      Work out $\frac{3}{4} \div \frac{5}{8}$.

      1. The reciprocal of $\frac{5}{8}$ is $\frac{8}{5}$.
      2. $\frac{3}{4} \times \frac{8}{5} = \frac{24}{20}$.
      3. Simplify to $\frac{6}{5}$. It is just over 1, because $\frac{5}{8}$ fits into $\frac{3}{4}$ once
         with a little to spare.
    problems:
      - id: divide-fractions-bare
        type: number
        difficulty: 2
        vars:
          b: 2..9
          d: 3..9
          a: 1..b - 1
          c: 1..d - 1
        where: ['gcd(a, b) = 1', 'gcd(c, d) = 1']
        question: Work out $\dfrac{<<a>>}{<<b>>} \div \dfrac{<<c>>}{<<d>>}$. Give your answer in its simplest form.
        correct: <<a*d/(b*c)>>
        form: lowest-terms
        hints:
          - Keep the first fraction. What is the reciprocal of the second?
          - Multiply $\frac{<<a>>}{<<b>>}$ by that reciprocal.
        explanation: >-
          $\frac{<<a>>}{<<b>>} \times \frac{<<d>>}{<<c>>} = \frac{<<a*d>>}{<<b*c>>}$.
          <<if(gcd(a*d, b*c) = 1, "That will not simplify", "That simplifies")>>, so the answer is
          $<<(a*d)/(b*c)>>$.
        wrong:
          - answer: <<a*c/(b*d)>>
            misconception: multiplies-for-divide
            feedback: >-
              You multiplied the two numbers as they stand. Dividing by a number is the same as multiplying by its
              reciprocal.
          - answer: <<b*c/(a*d)>>
            misconception: flips-first
            feedback: >-
              You turned over the first number. Keep that one, and turn over the number that you are dividing by.
      - id: divide-fractions-bows
        type: number
        difficulty: 2
        vars:
          b: [3, 4, 5, 8]
          a: 1..b - 1
          t: 1..6
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        where: ['gcd(a, b) = 1', a*t >= 2, a*t <= 12]
        question: <<who>> has <<a*t>> m of ribbon. Each bow takes $\dfrac{<<a>>}{<<b>>}$ m. How many bows can be made?
        correct: <<t*b>>
        hints:
          - How many lengths of $\frac{1}{<<b>>}$ m are in <<a*t>> m?
          - Each bow uses <<count(a, "of those lengths", "of those lengths")>>.
        explanation: $<<a*t>> \div \frac{<<a>>}{<<b>>} = <<a*t>> \times \frac{<<b>>}{<<a>>} = <<t*b>>$ bows.
        wrong:
          - answer: <<a*t*a/b>>
            misconception: multiplies-for-divide
            feedback: >-
              You multiplied the two numbers as they stand. Dividing by a number is the same as multiplying by its
              reciprocal.
          - answer: <<1/(t*b)>>
            misconception: divides-backwards
            feedback: >-
              That division is the wrong way round. Decide what is being shared or measured: that number goes
              first, on top.
      - id: divide-fractions-mend
        type: number
        difficulty: 2
        vars:
          b: 2..6
          t: 2..5
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        question: >-
          <<who>> writes $<<b*t>> \div \dfrac{1}{<<b>>} = <<t>>$. That is not right. What should the answer be?
        correct: <<b*b*t>>
        askWhy: true
        hints:
          - The question asks how many pieces of $\frac{1}{<<b>>}$ fit into <<b*t>>.
          - How many fit into one whole?
        explanation: >-
          Each whole holds <<b>> pieces, so <<b*t>> wholes hold $<<b*t>> \times <<b>> = <<b*b*t>>$. <<who>>
          divided by <<b>>, not by $\frac{1}{<<b>>}$.
        wrong:
          - answer: <<t>>
            misconception: multiplies-for-divide
            feedback: >-
              You multiplied the two numbers as they stand. Dividing by a number is the same as multiplying by its
              reciprocal.

  - id: decimal-places
    name: Tenths, hundredths and thousandths
    section: decimals
    difficulty: 3
    estimatedMinutes: 15
    prerequisites: [number-line]
    encompassing:
      - {concept: place-value, weight: 0.6}
      - {concept: number-line, weight: 0.3}
    instruction: |
      Each place is worth a tenth of the place on its left, and the pattern carries on past the ones. The
      **decimal point** shows where the whole numbers end.

      | Ones | . | Tenths | Hundredths | Thousandths |
      | --- | --- | --- | --- | --- |
      | 2 | . | 3 | 0 | 5 |

      So $2.305 = 2 + \frac{3}{10} + \frac{5}{1000}$.

      Ten hundredths make a tenth, and ten tenths make a one. A zero that holds a place matters: 0.07 is
      much less than 0.7. A zero on the end does not: 0.70 is the same as 0.7.
    workedExample: |
      Write $4 + \frac{9}{100}$ as a decimal.

      1. There are 4 ones, before the point.
      2. There are no tenths, so a zero holds that place.
      3. The 9 goes in the hundredths place: **4.09**.
    problems:
      - id: decimal-places-build
        type: number
        difficulty: 1
        vars:
          w: 1..20
          n: 1..9
        question: Write $<<w>> + \dfrac{<<n>>}{100}$ as a decimal.
        correct: <<w + n*0.01>>
        form: decimal
        hints:
          - Which place after the point is for hundredths?
          - There are no tenths. What goes in that place?
        explanation: >-
          There are no tenths, so a zero holds that place and the <<n>> is written after it: <<w + n*0.01>>.
        wrong:
          - answer: <<w + n*0.1>>
            misconception: decimal-place-slip
            feedback: >-
              Tenths and hundredths have been mixed up. The first place after the point is tenths, and the second
              is hundredths.
      - id: decimal-places-digit
        type: number
        difficulty: 2
        vars:
          a: 1..9
          b: 1..9
          c: 1..9
          d: 1..9
          p, place: [[10, tenths], [100, hundredths], [1000, thousandths]]
          n: a + 0.1*b + 0.01*c + 0.001*d
          g: mod(floor(n*p), 10)
        where: ['distinct(a, b, c, d)']
        question: What is the digit <<g>> worth in <<n>>? Give a fraction or a decimal.
        correct: <<decimal(g/p)>>
        hints:
          - After the point come tenths, then hundredths, then thousandths.
          - Which of those places is the <<g>> in?
        explanation: The <<g>> is in the <<place>> place, so it is worth $\frac{<<g>>}{<<p>>}$, or <<decimal(g/p)>>.
        wrong:
          - answer: <<g>>
            misconception: digit-not-value
            feedback: >-
              A digit's worth depends on its column, and an empty column needs a zero. Check the columns again.
          - answer: <<decimal(if(p = 10, g/100, g*10/p))>>
            misconception: decimal-place-slip
            feedback: >-
              Tenths and hundredths have been mixed up. The first place after the point is tenths, and the second
              is hundredths.
      - id: decimal-places-count-on
        type: number
        difficulty: 2
        vars:
          w: 1..12
          s: 2..4
          t: 11 - s..9
          n: w + 0.1*t
        question: 'A counter goes up in equal steps: <<n - 0.2*s>>, <<n - 0.1*s>>, <<n>>. What number comes next?'
        correct: <<n + 0.1*s>>
        form: decimal
        hints:
          - How many tenths is each step?
          - Ten tenths make one whole.
        explanation: >-
          Each step is <<0.1*s>>. <<t>> tenths and <<s>> tenths make <<t + s>> tenths, which fills another whole.
          Next comes <<n + 0.1*s>>.
        wrong:
          - answer: <<w + 0.01*(t + s)>>
            misconception: point-separates
            feedback: >-
              You treated the two sides of the point as separate numbers. Keep tenths with tenths, and remember
              that ten tenths make a whole.

  - id: compare-decimals
    name: Compare decimals
    section: decimals
    difficulty: 3
    estimatedMinutes: 12
    prerequisites: [decimal-places]
    encompassing:
      - {concept: decimal-places, weight: 0.7}
    instruction: |
      With whole numbers, longer means bigger. With decimals it does not: 0.7 is more than 0.25.

      ![Hundred squares with 70 squares shaded for 0.7 and 25 shaded for 0.25](diagrams/compare-decimals.svg)

      Compare the **biggest place first**: ones, then tenths, then hundredths. The first place that
      differs decides, because all the later places together cannot make up even one of it.

      It helps to fill the gaps with zeros. 0.70 and 0.25 are 70 hundredths and 25 hundredths.
    workedExample: |
      Put 0.4, 0.385 and 0.42 in order, smallest first.

      1. Give each three places: 0.400, 0.385, 0.420.
      2. Compare the thousandths: $385 < 400 < 420$.
      3. The order is **0.385, 0.4, 0.42**.
    problems:
      - id: compare-decimals-largest
        type: multiple_choice
        difficulty: 1
        vars:
          w: 0..9
          t: 3..8
          h: 1..9
          s: 1..t - 1
          u: 11..99
        where: ['mod(u, 10) != 0']
        question: Which number is the largest?
        options:
          - <<w + 0.1*t + 0.01*h>>
          - <<w + 0.1*t>>
          - <<w + 0.1*s + 0.001*u>>
        correct: 0
        askWhy: true
        hints:
          - The ones match, so compare the tenths.
          - If the tenths match too, compare the hundredths.
        explanation: >-
          With three places each, they are <<fixed(w + 0.1*t + 0.01*h, 3)>>, <<fixed(w + 0.1*t, 3)>> and
          <<w + 0.1*s + 0.001*u>>. So <<w + 0.1*t + 0.01*h>> is the largest.
        wrong:
          - answer: 1
            misconception: shorter-is-larger
            feedback: Tenths are big, but another number has just as many tenths, and some hundredths as well.
          - answer: 2
            misconception: longer-is-larger
            feedback: More digits do not make a decimal bigger. Compare the tenths first.
      - id: compare-decimals-jump
        type: multiple_choice
        difficulty: 2
        vars:
          w: 2..3
          t: 3..9
          s: 1..t - 1
          h: 1..9
          r: 0..s - 1
          g: 1..9
        question: Three children measure their long jumps. Which jump is the longest?
        options:
          - <<w + 0.1*t>> m
          - <<w + 0.1*s + 0.01*h>> m
          - <<w + 0.1*r + 0.01*g>> m
        correct: 0
        hints:
          - Write each length with two decimal places.
          - Compare the tenths first.
        explanation: >-
          <<w + 0.1*t>> m is <<fixed(w + 0.1*t, 2)>> m. It has <<t>> tenths, which is more than either of the
          others.
        wrong:
          - answer: 1
            misconception: longer-is-larger
            feedback: More digits do not make a decimal bigger. Compare the tenths first.
      - id: compare-decimals-order
        type: ordering
        difficulty: 3
        vars:
          w: 0..5
          t: 2..8
          h: 1..9
          u: 11..99
          a: w + 0.1*(t - 1) + 0.001*u
          b: w + 0.1*t
          c: b + 0.01*h
        where: ['mod(u, 10) != 0']
        question: Put these numbers in order, smallest first.
        options:
          - <<c>>
          - <<a>>
          - <<b>>
        correct: 1,2,0
        hints:
          - Add zeros so that each has three decimal places.
          - Now compare them place by place, from the left.
        explanation: With three places each, $<<a>> < <<fixed(b, 3)>> < <<fixed(c, 3)>>$.
        wrong:
          - answer: 2,0,1
            misconception: longer-is-larger
            feedback: More digits do not make a decimal bigger. Compare the tenths first.
          - answer: 1,0,2
            misconception: shorter-is-larger
            feedback: Tenths are bigger than hundredths, but the longer number has tenths too. Which has more of them?

  - id: round-decimals
    name: Round decimals
    section: decimals
    difficulty: 3
    estimatedMinutes: 12
    prerequisites: [compare-decimals]
    encompassing:
      - {concept: compare-decimals, weight: 0.4}
    instruction: |
      To **round** a number is to replace it with the nearest simpler one. To one decimal place, 3.47 lies
      between 3.4 and 3.5.

      ![A number line from 3.4 to 3.5, with 3.47 past the halfway mark](diagrams/rounding.svg)

      It is past halfway, so it rounds to 3.5.

      The **next digit** tells you which side of halfway you are on. If it is 5 or more, round up.
      Otherwise, keep the digit you have. Exactly halfway rounds up, by agreement.
    workedExample: |
      Round 6.283 to one decimal place, and to two.

      1. It is between 6.2 and 6.3. The next digit is 8, so round up to **6.3**.
      2. It is between 6.28 and 6.29. The next digit is 3, so it stays at **6.28**.
    problems:
      - id: round-decimals-tenth
        type: number
        difficulty: 1
        vars:
          w: 0..19
          t: 1..8
          h: 1..9
          n: w + 0.1*t + 0.01*h
          low: w + 0.1*t
        question: Round <<n>> to one decimal place.
        correct: <<fixed(n, 1)>>
        form: decimal
        hints:
          - It lies between <<fixed(low, 1)>> and <<fixed(low + 0.1, 1)>>.
          - Halfway is <<low + 0.05>>. Has it got that far?
        explanation: >-
          The hundredths digit is <<h>>, which is
          <<if(h > 4, "5 or more, so round up", "less than 5, so round down")>> to <<fixed(n, 1)>>.
        wrong:
          - answer: <<if(h > 4, low, low + 0.1)>>
            feedback: That is the neighbour on the other side. Compare <<n>> with the halfway point, <<low + 0.05>>.
      - id: round-decimals-price
        type: number
        difficulty: 2
        vars:
          p: 120..899
          h: 5..9
          n: 0.01*p + 0.001*h
        question: >-
          Some friends split a bill, and the calculator shows <<n>> pounds each. What is that in pounds, to the
          nearest penny?
        correct: <<money(n)>>
        form: decimal
        unit: £
        hints:
          - Pennies are hundredths, so you need two decimal places.
          - Look at the third digit after the point.
        explanation: >-
          It is between £<<money(0.01*p)>> and £<<money(0.01*p + 0.01)>>. The next digit is <<h>>, so round up to
          £<<money(n)>>.
        wrong:
          - answer: <<money(0.01*p)>>
            misconception: truncates
            feedback: >-
              You cut off the extra digits. Look at the first digit you dropped: is the number nearer to the next
              one up?
      - id: round-decimals-reverse
        type: multiple_choice
        difficulty: 3
        vars:
          w: 2..20
          a: 5..9
          b: 5..9
          c: 1..4
        question: Which of these rounds to <<w>>, to the nearest whole number?
        options:
          - <<w - 1 + 0.1*a>>
          - <<w + 0.1*b>>
          - <<w - 1 + 0.1*c + 0.09>>
        correct: 0
        hints:
          - Place each one on a number line near <<w>>.
          - The number must be at least <<w - 0.5>>, and less than <<w + 0.5>>.
        explanation: >-
          <<w - 1 + 0.1*a>> rounds up to <<w>>. <<w + 0.1*b>> rounds up to <<w + 1>>, and <<w - 1 + 0.1*c + 0.09>>
          rounds down to <<w - 1>>.
        wrong:
          - answer: 1
            misconception: truncates
            feedback: >-
              You cut off the extra digits. Look at the first digit you dropped: is the number nearer to the next
              one up?

  - id: add-decimals
    name: Add and subtract decimals
    section: decimals
    difficulty: 3
    estimatedMinutes: 15
    prerequisites: [decimal-places]
    encompassing:
      - {concept: decimal-places, weight: 0.7}
    instruction: |
      You can only add pieces of the same size: tenths to tenths, and hundredths to hundredths. **Lining
      up the decimal points** puts each digit with its own kind.

      $$\begin{array}{r} 1.70 \\ {}+ 2.45 \\ \hline 4.15 \end{array}$$

      Fill any gaps with zeros, then work as you do with whole numbers. Here 7 tenths and 4 tenths make 11
      tenths, so one whole is carried across the point.
    workedExample: |
      Work out $5.2 - 1.75$.

      1. Write 5.2 as 5.20, which is 520 hundredths.
      2. $520 - 175 = 345$ hundredths.
      3. The answer is **3.45**. Check: $3.45 + 1.75 = 5.2$.
    problems:
      - id: add-decimals-bare
        type: number
        difficulty: 1
        vars:
          u: 1..9
          t: 2..9
          w: 1..6
          h: 11..89
          a: u + 0.1*t
          b: w + 0.01*h
        where: ['mod(h, 10) != 0']
        question: Work out $<<a>> + <<b>>$.
        correct: <<a + b>>
        form: decimal
        hints:
          - Write <<a>> as <<fixed(a, 2)>>, and line up the points.
          - Add hundredths, then tenths, then ones, carrying as you go.
        explanation: With the points lined up, $<<fixed(a, 2)>> + <<b>> = <<fixed(a + b, 2)>>$.
        wrong:
          - answer: <<u + w + 0.01*(t + h)>>
            misconception: point-separates
            feedback: >-
              You treated the two sides of the point as separate numbers. Keep tenths with tenths, and remember
              that ten tenths make a whole.
      - id: add-decimals-change
        type: number
        difficulty: 2
        vars:
          n: [5, 10, 20]
          w: 1..n - 2
          p: 5..95 step 5
          c: w + 0.01*p
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        where: [p != 50]
        question: >-
          <<who>> buys a book for £<<money(c)>> and pays with a £<<n>> note. How much change is there, in pounds?
        correct: <<money(n - c)>>
        form: decimal
        unit: £
        hints:
          - Count up from £<<money(c)>> to the next whole pound.
          - Then count on to £<<n>>.
        explanation: >-
          It is <<100 - p>>p up to £<<w + 1>>, and £<<n - w - 1>> more up to £<<n>>. The change is
          £<<money(n - c)>>.
        wrong:
          - answer: <<money(n - w + 0.01*p)>>
            misconception: smaller-from-larger
            feedback: >-
              You swapped one part of the subtraction round to make it fit. Exchange from the next place up
              instead.
          - answer: <<money(n - w + 1 - 0.01*p)>>
            misconception: point-separates
            feedback: Counting up the pence has already taken you to £<<w + 1>>. Count the pounds from there.
      - id: add-decimals-missing
        type: number
        difficulty: 3
        vars:
          u: 4..9
          t: 1..5
          w: 1..u - 2
          s: t + 1..9
        question: |
          What number goes in the box?

          $<<w + 0.1*s>> + \square = <<u + 0.1*t>>$
        correct: <<u - w + 0.1*(t - s)>>
        form: decimal
        hints:
          - The box is the difference between the two numbers.
          - Count up to <<w + 1>> first, then on to <<u + 0.1*t>>.
        explanation: >-
          It is <<1 - 0.1*s>> up to <<w + 1>>, and <<u + 0.1*t - w - 1>> more. That makes <<u - w + 0.1*(t - s)>>.
        wrong:
          - answer: <<u - w + 0.1*(s - t)>>
            misconception: smaller-from-larger
            feedback: >-
              You swapped one part of the subtraction round to make it fit. Exchange from the next place up
              instead.

  - id: powers-of-ten
    name: Multiply and divide by 10, 100 and 1,000
    section: decimals
    difficulty: 3
    estimatedMinutes: 12
    prerequisites: [decimal-places]
    encompassing:
      - {concept: decimal-places, weight: 0.8}
    instruction: |
      Multiplying by 10 makes every digit worth ten times as much, so each moves **one place to the
      left**. Dividing by 10 moves each one place to the right.

      | | Tens | Ones | . | Tenths | Hundredths |
      | --- | --- | --- | --- | --- | --- |
      | $3.4$ | | 3 | . | 4 | |
      | $3.4 \times 10$ | 3 | 4 | . | | |
      | $3.4 \div 10$ | | 0 | . | 3 | 4 |

      For 100 the digits move two places, and for 1,000 three. "Add a zero" does not work with decimals:
      3.40 is still 3.4.
    workedExample: |
      Work out $5.2 \div 100$.

      1. Dividing makes it smaller, so the digits move two places right.
      2. The 5 ones become 5 hundredths, and zeros hold the empty places.
      3. The answer is **0.052**.
    problems:
      - id: powers-of-ten-multiply
        type: number
        difficulty: 1
        vars:
          n: 101..999
          a: 0.01*n
          p, z: [[10, 1], [100, 2], [1000, 3]]
        where: ['mod(n, 10) != 0']
        question: Work out $<<a>> \times <<p>>$.
        correct: <<a*p>>
        form: decimal
        hints:
          - Will the answer be bigger or smaller than <<a>>?
          - Every digit moves <<count(z, "place")>>.
        explanation: Each digit moves <<count(z, "place")>> to the left, so $<<a>> \times <<p>> = <<a*p>>$.
        wrong:
          - answer: <<a>>
            misconception: adds-zero
            feedback: Zeros on the end of a decimal do not change its size. Each digit has to move to a new column.
          - answer: <<a/p>>
            misconception: shifts-wrong-way
            feedback: >-
              The digits have moved the wrong way. Should the answer be bigger or smaller than the number you
              started with?
      - id: powers-of-ten-metres
        type: number
        difficulty: 2
        vars:
          n: 5..295
        where: ['mod(n, 10) != 0']
        question: A plant is <<n>> cm tall. There are 100 cm in a metre. How tall is it in metres?
        correct: <<n*0.01>>
        form: decimal
        unit: m
        hints:
          - Metres are bigger, so there will be fewer of them.
          - 'Divide by 100: every digit moves two places.'
        explanation: $<<n>> \div 100 = <<n*0.01>>$, so it is <<n*0.01>> m tall.
        wrong:
          - answer: <<n*100>>
            misconception: shifts-wrong-way
            feedback: >-
              The digits have moved the wrong way. Should the answer be bigger or smaller than the number you
              started with?
          - answer: <<n*0.1>>
            misconception: decimal-place-slip
            feedback: You divided by 10. A centimetre is a hundredth of a metre, so the digits move two places.
      - id: powers-of-ten-missing
        type: number
        difficulty: 2
        vars:
          n: 11..99
          s: [0.1, 1]
          a: n*s
          p, z: [[10, 1], [100, 2], [1000, 3]]
        where: ['mod(n, 10) != 0']
        question: |
          What number goes in the box?

          $<<a>> \div \square = <<decimal(a/p)>>$
        correct: <<p>>
        hints:
          - Follow the digit <<floor(n/10)>>. How many places has it moved?
          - Each place is one division by 10.
        explanation: Each digit has moved <<count(z, "place")>> to the right, so the number was divided by <<p>>.
        wrong:
          - answer: <<decimal(1/p)>>
            misconception: shifts-wrong-way
            feedback: >-
              The digits have moved the wrong way. Should the answer be bigger or smaller than the number you
              started with?

  - id: multiply-decimals
    name: Multiply decimals
    section: decimals
    difficulty: 5
    estimatedMinutes: 15
    prerequisites: [powers-of-ten, multiply-fractions]
    encompassing:
      - {concept: powers-of-ten, weight: 0.7}
      - {concept: multiply-fractions, weight: 0.3}
      - {concept: multiplication, weight: 0.6}
    instruction: |
      Decimals are fractions, so they multiply like fractions:

      $$0.3 \times 0.2 = \frac{3}{10} \times \frac{2}{10} = \frac{6}{100} = 0.06$$

      Tenths of tenths are **hundredths**. That gives a method: multiply as if there were no points, then
      divide by 10 once for each decimal place in the question.

      Estimate to check the size. 0.3 of 0.2 must be less than 0.2, so 0.6 could not be right.
    workedExample: |
      Work out $2.4 \times 0.3$.

      1. $24 \times 3 = 72$.
      2. Each number was made 10 times too big, so divide by 100.
      3. The answer is **0.72**, which is about a third of 2.4.
    problems:
      - id: multiply-decimals-bare
        type: number
        difficulty: 2
        vars:
          a: 2..19 except 10
          b: 2..9
        question: Work out $<<0.1*a>> \times <<0.1*b>>$.
        correct: <<0.01*a*b>>
        form: decimal
        hints:
          - Start with $<<a>> \times <<b>>$.
          - Tenths times tenths make hundredths.
        explanation: '$<<a>> \times <<b>> = <<a*b>>$, and these are hundredths: $<<a*b>> \div 100 = <<0.01*a*b>>$.'
        wrong:
          - answer: <<0.1*a*b>>
            misconception: point-stays
            feedback: >-
              Your digits are right, but the size is not. The point does not simply stay in line when you multiply
              or divide.
      - id: multiply-decimals-bottles
        type: number
        difficulty: 2
        vars:
          w: 1..2
          t: 2..8
          n: 3..9
          a: w + 0.1*t
        where: [t*n > 10]
        question: A jug holds <<a>> litres. How many litres do <<n>> of these jugs hold?
        correct: <<a*n>>
        form: decimal
        unit: litres
        hints:
          - Multiply the whole litres and the tenths separately.
          - Every ten tenths make another whole litre.
        explanation: >-
          $<<n>> \times <<w>> = <<n*w>>$ and $<<n>> \times <<0.1*t>> = <<0.1*t*n>>$. Together that is <<a*n>>
          litres.
        wrong:
          - answer: <<w*n + 0.01*t*n>>
            misconception: point-separates
            feedback: >-
              You treated the two sides of the point as separate numbers. Keep tenths with tenths, and remember
              that ten tenths make a whole.
      - id: multiply-decimals-known
        type: number
        difficulty: 3
        vars:
          a: 12..48
          b: 12..39 except a
          p: [0.1, 0.01]
        where: ['mod(a, 10) != 0', 'mod(b, 10) != 0']
        question: You are told that $<<a>> \times <<b>> = <<a*b>>$. Use it to work out $<<0.1*a>> \times <<p*b>>$.
        correct: <<0.1*p*a*b>>
        form: decimal
        hints:
          - How many times smaller has each number become?
          - The answer shrinks by both of those.
        explanation: >-
          The <<a>> has been divided by 10, and the <<b>> by <<1/p>>. So the answer is
          $<<a*b>> \div <<10/p>> = <<0.1*p*a*b>>$.
        wrong:
          - answer: <<p*a*b>>
            misconception: point-stays
            feedback: >-
              Your digits are right, but the size is not. The point does not simply stay in line when you multiply
              or divide.

  - id: divide-decimals
    name: Divide with decimals
    section: decimals
    difficulty: 5
    estimatedMinutes: 15
    prerequisites: [powers-of-ten, equivalent, fraction-as-division]
    encompassing:
      - {concept: powers-of-ten, weight: 0.7}
      - {concept: equivalent, weight: 0.4}
      - {concept: fraction-as-division, weight: 0.3}
    instruction: |
      To divide **by a whole number**, share out the pieces: 2.4 is 24 tenths, so $2.4 \div 6$ is 4
      tenths, or 0.4.

      To divide **by a decimal**, write the division as a fraction and make an equivalent one with a whole
      number underneath:

      $$2.4 \div 0.6 = \frac{2.4}{0.6} = \frac{24}{6} = 4$$

      Both numbers grew 10 times, so one fits into the other just as often. There is nothing to undo at
      the end.
    workedExample: |
      Work out $1.5 \div 0.05$.

      1. Multiply both numbers by 100, to make 0.05 whole.
      2. $150 \div 5 = 30$.
      3. Check: thirty 5p coins make £1.50.
    problems:
      - id: divide-decimals-bare
        type: number
        difficulty: 2
        vars:
          b: 2..9
          q: 3..12
        question: Work out $<<0.1*b*q>> \div <<0.1*b>>$.
        correct: <<q>>
        form: decimal
        hints:
          - Multiply both numbers by 10.
          - How many times does <<b>> fit into <<b*q>>?
        explanation: Multiplying both by 10 gives $<<b*q>> \div <<b>> = <<q>>$.
        wrong:
          - answer: <<0.1*q>>
            misconception: point-stays
            feedback: >-
              Your digits are right, but the size is not. The point does not simply stay in line when you multiply
              or divide.
      - id: divide-decimals-share
        type: number
        difficulty: 2
        vars:
          n: 3..8
          q: 4..29
        where: ['mod(q, 10) != 0', 'mod(n*q, 10) != 0']
        question: A rope <<0.1*n*q>> m long is cut into <<n>> equal pieces. How long is each piece, in metres?
        correct: <<0.1*q>>
        form: decimal
        unit: m
        hints:
          - <<0.1*n*q>> is <<n*q>> tenths.
          - Share those tenths into <<n>> equal groups.
        explanation: $<<n*q>> \div <<n>> = <<q>>$ tenths, so each piece is <<0.1*q>> m.
        wrong:
          - answer: <<0.01*q>>
            misconception: decimal-place-slip
            feedback: >-
              Tenths and hundredths have been mixed up. The first place after the point is tenths, and the second
              is hundredths.
      - id: divide-decimals-missing
        type: number
        difficulty: 3
        vars:
          b: 2..9
          q: 2..9
        where: ['mod(b*q, 10) != 0']
        question: |
          What number goes in the box?

          $<<0.1*b*q>> \div <<0.01*b>> = \square \div <<b>>$
        correct: <<10*b*q>>
        form: decimal
        hints:
          - What was <<0.01*b>> multiplied by to make <<b>>?
          - The first number must be multiplied by the same.
        explanation: Both numbers are multiplied by 100, and $<<0.1*b*q>> \times 100 = <<10*b*q>>$.
        wrong:
          - answer: <<b*q>>
            misconception: decimal-place-slip
            feedback: You multiplied one number by 10 and the other by 100. Both need the same.

  - id: fractions-and-decimals
    name: Change between fractions and decimals
    section: decimals
    difficulty: 4
    estimatedMinutes: 15
    prerequisites: [decimal-places, simplify, fraction-as-division]
    encompassing:
      - {concept: decimal-places, weight: 0.7}
      - {concept: simplify, weight: 0.6}
      - {concept: fraction-as-division, weight: 0.4}
    instruction: |
      A decimal is a fraction whose bottom is 10, 100 or 1,000.

      - **Decimal to fraction:** read the last place, then simplify.
        $0.35 = \frac{35}{100} = \frac{7}{20}$.
      - **Fraction to decimal:** make the bottom 10, 100 or 1,000. $\frac{3}{4} = \frac{75}{100} = 0.75$.
        Or divide the top by the bottom.

      The fraction bar is not a decimal point. $\frac{1}{4}$ is 0.25, which is neither 1.4 nor 0.4. Some
      fractions go on for ever as decimals: $\frac{1}{3} = 0.333\ldots$
    workedExample: |
      Write $\frac{9}{25}$ as a decimal.

      1. $25 \times 4 = 100$, so multiply the top and the bottom by 4.
      2. $\frac{9}{25} = \frac{36}{100}$.
      3. 36 hundredths is **0.36**.
    problems:
      - id: fractions-and-decimals-to-decimal
        type: number
        difficulty: 2
        vars:
          b: [4, 5, 20, 25, 50]
          a: 1..b - 1
        where: ['gcd(a, b) = 1']
        question: Write $\dfrac{<<a>>}{<<b>>}$ as a decimal.
        correct: <<decimal(a/b)>>
        form: decimal
        hints:
          - What do you multiply <<b>> by to make 100?
          - Multiply the top by the same, then write the hundredths as a decimal.
        explanation: $\frac{<<a>>}{<<b>>} = \frac{<<a*100/b>>}{100} = <<decimal(a/b)>>$.
        wrong:
          - answer: <<a + b*if(b < 10, 0.1, 0.01)>>
            misconception: bar-as-point
            feedback: >-
              A fraction and its decimal do not usually share their digits. The bar means divide, and the places
              after the point mean tenths and hundredths.
      - id: fractions-and-decimals-to-fraction
        type: number
        difficulty: 2
        vars:
          n: 4..96
        where: ['gcd(n, 100) > 1', 'mod(n, 10) != 0']
        question: Write <<0.01*n>> as a fraction in its simplest form.
        correct: <<n/100>>
        form: lowest-terms
        hints:
          - The last digit is in the hundredths place.
          - Write it over 100, then divide the top and the bottom by a common factor.
        explanation: $<<0.01*n>> = \frac{<<n>>}{100}$. Dividing top and bottom by <<gcd(n, 100)>> gives $<<n/100>>$.
        wrong:
          - answer: <<1/n>>
            misconception: bar-as-point
            feedback: >-
              A fraction and its decimal do not usually share their digits. The bar means divide, and the places
              after the point mean tenths and hundredths.
          - answer: <<n/10>>
            misconception: decimal-place-slip
            feedback: >-
              Tenths and hundredths have been mixed up. The first place after the point is tenths, and the second
              is hundredths.
      - id: fractions-and-decimals-scales
        type: multiple_choice
        difficulty: 2
        vars:
          a, b: [[1, 4], [3, 4], [1, 5], [2, 5], [3, 5], [4, 5], [1, 2], [1, 8], [3, 8], [5, 8]]
          food: [flour, rice, cheese, apples]
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        question: <<who>> weighs out $\dfrac{<<a>>}{<<b>>}$ kg of <<food>>. What should the scales show?
        options:
          - <<decimal(a/b)>> kg
          - <<a + 0.1*b>> kg
          - <<0.1*b>> kg
          - <<0.1*a + 0.01*b>> kg
        correct: 0
        hints:
          - The fraction bar means divide.
          - A kilogram is 1,000 g. How many grams is $\frac{1}{<<b>>}$ of it?
        explanation: $\frac{<<a>>}{<<b>>} = \frac{<<a*1000/b>>}{1000} = <<decimal(a/b)>>$.
        wrong:
          - answer: 1
            misconception: bar-as-point
            feedback: >-
              A fraction and its decimal do not usually share their digits. The bar means divide, and the places
              after the point mean tenths and hundredths.
          - answer: 2
            misconception: bar-as-point
            feedback: >-
              A fraction and its decimal do not usually share their digits. The bar means divide, and the places
              after the point mean tenths and hundredths.
          - answer: 3
            misconception: bar-as-point
            feedback: >-
              A fraction and its decimal do not usually share their digits. The bar means divide, and the places
              after the point mean tenths and hundredths.

  - id: percent-meaning
    name: Percentages as hundredths
    section: proportion
    difficulty: 3
    estimatedMinutes: 12
    prerequisites: [fractions-and-decimals]
    encompassing:
      - {concept: fractions-and-decimals, weight: 0.7}
    instruction: |
      **Per cent** means "out of a hundred". So a percentage is a number of hundredths, and can be written
      as a fraction or a decimal too.

      ![A hundred square with 35 squares shaded](diagrams/percent.svg)

      $$35\% = \frac{35}{100} = 0.35$$

      The whole is 100%, a half is 50% and a tenth is 10%. Take care with single digits: 7% is 0.07, while
      0.7 is 70%.
    workedExample: |
      Write 0.6 as a percentage, and 15% as a fraction.

      1. 0.6 is 0.60, or 60 hundredths. That is **60%**.
      2. $15\% = \frac{15}{100}$. Divide the top and the bottom by 5 to get $\frac{3}{20}$.
    problems:
      - id: percent-meaning-from-decimal
        type: number
        difficulty: 1
        vars:
          n: [1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 12, 15]
        question: Write <<0.1*n>> as a percentage.
        correct: <<10*n>>
        unit: '%'
        hints:
          - Write it with two decimal places.
          - How many hundredths is that?
        explanation: <<0.1*n>> is <<fixed(0.1*n, 2)>>, or <<10*n>> hundredths. That is <<10*n>>%.
        wrong:
          - answer: <<n>>
            misconception: decimal-place-slip
            feedback: >-
              Tenths and hundredths have been mixed up. The first place after the point is tenths, and the second
              is hundredths.
      - id: percent-meaning-to-fraction
        type: number
        difficulty: 2
        vars:
          n: [4, 5, 8, 12, 15, 20, 24, 25, 30, 35, 40, 45, 55, 60, 64, 65, 70, 75, 80, 85, 90, 95]
        question: In a survey, <<n>>% of pupils walk to school. What fraction is that, in its simplest form?
        correct: <<n/100>>
        form: lowest-terms
        hints:
          - Per cent means out of 100.
          - Divide the top and the bottom by a common factor.
        explanation: $<<n>>\% = \frac{<<n>>}{100}$. Dividing top and bottom by <<gcd(n, 100)>> gives $<<n/100>>$.
        wrong:
          - answer: <<1/n>>
            misconception: bar-as-point
            feedback: <<n>>% means <<n>> out of 100, not 1 out of <<n>>.
      - id: percent-meaning-mend
        type: number
        difficulty: 2
        vars:
          n: 1..9
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        question: <<who>> writes $<<n>>\% = <<0.1*n>>$. That is not right. What is <<n>>% as a decimal?
        correct: <<0.01*n>>
        form: decimal
        askWhy: true
        hints:
          - <<n>>% is $\frac{<<n>>}{100}$.
          - Which place after the point is for hundredths?
        explanation: >-
          <<n>>% is $\frac{<<n>>}{100}$, which is <<0.01*n>>. <<who>> wrote tenths: <<0.1*n>> would be <<10*n>>%.
        wrong:
          - answer: <<0.1*n>>
            misconception: decimal-place-slip
            feedback: >-
              Tenths and hundredths have been mixed up. The first place after the point is tenths, and the second
              is hundredths.

  - id: percent-of
    name: Find a percentage of an amount
    section: proportion
    difficulty: 4
    estimatedMinutes: 15
    prerequisites: [percent-meaning, fraction-of-amount, powers-of-ten]
    encompassing:
      - {concept: percent-meaning, weight: 0.6}
      - {concept: fraction-of-amount, weight: 0.7}
      - {concept: powers-of-ten, weight: 0.4}
    instruction: |
      The whole amount is 100%. Ten lots of 10% make the whole, so **10% is a tenth**: divide by 10.

      ![A bar worth 80 in ten parts of 8, with three parts shaded to show 30 per cent](diagrams/percent-of.svg)

      Build other percentages from there. 30% is three lots of 10%, and 5% is half of 10%. For awkward
      ones, find **1%** by dividing by 100.

      Dividing by the percentage works only for 10%. To find 50% you halve; you do not divide by 50.
    workedExample: |
      Find 35% of 60.

      1. 10% is 6, so 30% is 18.
      2. 5% is half of 6, which is 3.
      3. 35% is $18 + 3 = 21$.
    problems:
      - id: percent-of-bare
        type: number
        difficulty: 1
        vars:
          p: [20, 30, 40, 60, 70, 80, 90]
          n: 20..240 step 10 except 100
        question: What is <<p>>% of <<n>>?
        correct: <<p*n/100>>
        hints:
          - Find 10% of <<n>> first.
          - How many lots of 10% make <<p>>%?
        explanation: 10% of <<n>> is <<n/10>>, so <<p>>% is $<<p/10>> \times <<n/10>> = <<p*n/100>>$.
        wrong:
          - answer: <<n/p>>
            misconception: percent-divides
            feedback: >-
              You divided by the percentage. That works for 10% only, because ten tens make 100. Find 10% or 1%
              first.
          - answer: <<n/10>>
            misconception: unit-fraction-only
            feedback: That is the size of one part, which is a good start. How many of those parts do you need?
      - id: percent-of-school
        type: number
        difficulty: 2
        vars:
          p: [15, 35, 45, 55, 65]
          n: 120..480 step 20
        question: A school has <<n>> pupils, and <<p>>% of them have a packed lunch. How many pupils is that?
        correct: <<p*n/100>>
        hints:
          - Find 10%, and halve it to find 5%.
          - Build <<p>>% from those.
        explanation: >-
          10% is <<n/10>> and 5% is <<n/20>>. So <<p - 5>>% is <<(p - 5)*n/100>>, and adding <<n/20>> makes
          <<p*n/100>>.
        wrong:
          - answer: <<n/p>>
            misconception: percent-divides
            feedback: >-
              You divided by the percentage. That works for 10% only, because ten tens make 100. Find 10% or 1%
              first.
          - answer: <<p>>
            misconception: percent-as-amount
            feedback: >-
              You treated a percentage and an amount as the same thing. A percentage means "out of every hundred",
              so it depends on the whole.
      - id: percent-of-mend
        type: number
        difficulty: 2
        vars:
          p: [2, 4, 5, 20, 25]
          n: 200..900 step 100
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        question: <<who>> says that <<p>>% of <<n>> is <<n/p>>. That is not right. What is it really?
        correct: <<p*n/100>>
        askWhy: true
        hints:
          - What is 1% of <<n>>?
          - You need <<p>> lots of that.
        explanation: >-
          1% of <<n>> is <<n/100>>, so <<p>>% is <<p*n/100>>. <<who>> divided by <<p>>, which finds
          $\frac{1}{<<p>>}$, not $\frac{<<p>>}{100}$.
        wrong:
          - answer: <<n/p>>
            misconception: percent-divides
            feedback: >-
              You divided by the percentage. That works for 10% only, because ten tens make 100. Find 10% or 1%
              first.

  - id: as-percent
    name: Write one amount as a percentage of another
    section: proportion
    difficulty: 4
    estimatedMinutes: 15
    prerequisites: [percent-meaning]
    encompassing:
      - {concept: percent-meaning, weight: 0.7}
      - {concept: equivalent, weight: 0.6}
    instruction: |
      Is 17 out of 20 better than 21 out of 25? It is hard to say while the totals differ. Percentages put
      both **out of 100**.

      $$\frac{17}{20} = \frac{85}{100} = 85\% \qquad \frac{21}{25} = \frac{84}{100} = 84\%$$

      Write the **part over the whole**, then make the bottom 100. If the bottom does not go into 100, try
      simplifying first, or divide the top by the bottom and multiply by 100.
    workedExample: |
      12 of the 30 children in a class have a pet. What percentage is that?

      1. The fraction is $\frac{12}{30}$.
      2. Simplify to $\frac{4}{10}$, which is $\frac{40}{100}$.
      3. That is **40%**.
    problems:
      - id: as-percent-score
        type: number
        difficulty: 1
        vars:
          b: [10, 20, 25, 50]
          a: floor(b/3)..b - 1
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        question: <<who>> scores <<a>> out of <<b>> in a quiz. What is that as a percentage?
        correct: <<100*a/b>>
        unit: '%'
        hints:
          - Write the score as a fraction.
          - What turns <<b>> into 100? Do the same to the top.
        explanation: >-
          Multiply top and bottom by <<100/b>>: $\frac{<<a>>}{<<b>>} = \frac{<<100*a/b>>}{100}$, which is
          <<100*a/b>>%.
        wrong:
          - answer: <<a>>
            misconception: percent-as-amount
            feedback: >-
              You treated a percentage and an amount as the same thing. A percentage means "out of every hundred",
              so it depends on the whole.
          - answer: <<a + 100 - b>>
            misconception: adds-to-scale
            feedback: >-
              You added or took away the same amount from both numbers. To keep them in proportion, multiply or
              divide both by the same number.
      - id: as-percent-team
        type: number
        difficulty: 3
        vars:
          n: [10, 20, 25]
          a: n/5..4*n/5
        question: A team wins <<a>> matches and loses the other <<n - a>>. What percentage of its matches does it win?
        correct: <<100*a/n>>
        unit: '%'
        hints:
          - How many matches were played altogether?
          - Write the wins over that total, then make the bottom 100.
        explanation: >-
          It played <<n>> matches, and $\frac{<<a>>}{<<n>>} = \frac{<<100*a/n>>}{100}$. That is <<100*a/n>>%.
        wrong:
          - answer: <<100*a/(n - a)>>
            misconception: part-to-part
            feedback: >-
              You compared one part with the other part. Here you need to compare it with the whole, which is both
              parts together.
          - answer: <<a>>
            misconception: percent-as-amount
            feedback: >-
              You treated a percentage and an amount as the same thing. A percentage means "out of every hundred",
              so it depends on the whole.
      - id: as-percent-bare
        type: number
        difficulty: 2
        vars:
          t: 2..9
          g: [3, 4, 6, 7, 8, 12]
        question: What percentage of <<10*g>> is <<t*g>>?
        correct: <<10*t>>
        unit: '%'
        hints:
          - What is 10% of <<10*g>>?
          - How many lots of that make <<t*g>>?
        explanation: $\frac{<<t*g>>}{<<10*g>>} = \frac{<<t>>}{10} = \frac{<<10*t>>}{100}$, so it is <<10*t>>%.
        wrong:
          - answer: <<t*g>>
            misconception: percent-as-amount
            feedback: >-
              You treated a percentage and an amount as the same thing. A percentage means "out of every hundred",
              so it depends on the whole.

  - id: percent-change
    name: Increase and decrease by a percentage
    section: proportion
    difficulty: 5
    estimatedMinutes: 18
    prerequisites: [percent-of, as-percent]
    encompassing:
      - {concept: percent-of, weight: 0.9}
      - {concept: as-percent, weight: 0.4}
    instruction: |
      A percentage change is always measured against the **original** amount, which is the 100%.

      To increase or decrease, find the percentage, then add it on or take it off. Or think about what you
      end with: after 20% off, 80% is left, and after a 20% rise you have 120%.

      To find what percentage a change is, write the **change over the original**. A rise of £5 is large
      on a £10 toy, at 50%, but small on a £500 bike, at 1%.
    workedExample: |
      A £60 coat has 15% off. What does it cost now?

      1. 10% is £6 and 5% is £3, so 15% is £9.
      2. That is the saving, not the price.
      3. The price is $60 - 9 = 51$ pounds.
    problems:
      - id: percent-change-sale
        type: number
        difficulty: 2
        vars:
          p: [10, 15, 20, 25, 30, 40]
          n: [40, 60, 80, 120, 140, 160, 180]
          thing: [coat, scooter, tent, keyboard]
        question: A <<thing>> costs £<<n>>. In a sale there is <<p>>% off. What is the sale price?
        correct: <<n - p*n/100>>
        unit: £
        hints:
          - Find <<p>>% of £<<n>>.
          - That is the saving. What is left to pay?
        explanation: <<p>>% of £<<n>> is £<<p*n/100>>, so the price is $<<n>> - <<p*n/100>> = <<n - p*n/100>>$ pounds.
        wrong:
          - answer: <<p*n/100>>
            misconception: change-only
            feedback: That is the size of the change, which is a good start. Now use it to find the new amount.
          - answer: <<n - p>>
            misconception: percent-as-amount
            feedback: >-
              You treated a percentage and an amount as the same thing. A percentage means "out of every hundred",
              so it depends on the whole.
      - id: percent-change-increase
        type: number
        difficulty: 2
        vars:
          p: [5, 10, 20, 25, 30, 50, 75]
          n: 20..300 step 20
        question: Increase <<n>> by <<p>>%.
        correct: <<n + p*n/100>>
        hints:
          - Find <<p>>% of <<n>>.
          - An increase is added on to the original.
        explanation: <<p>>% of <<n>> is <<p*n/100>>, and $<<n>> + <<p*n/100>> = <<n + p*n/100>>$.
        wrong:
          - answer: <<p*n/100>>
            misconception: change-only
            feedback: That is the size of the change, which is a good start. Now use it to find the new amount.
          - answer: <<n + p>>
            misconception: percent-as-amount
            feedback: >-
              You treated a percentage and an amount as the same thing. A percentage means "out of every hundred",
              so it depends on the whole.
      - id: percent-change-find
        type: number
        difficulty: 3
        vars:
          p: [10, 20, 25, 30, 40, 50, 60]
          n: [20, 30, 40, 50, 60, 80]
          c: p*n/100
        where: [whole(c)]
        question: A club grows from <<n>> members to <<n + c>> members. What is the percentage increase?
        correct: <<p>>
        unit: '%'
        hints:
          - How many members has it gained?
          - Write that as a fraction of the number it started with.
        explanation: >-
          It gained <<c>> on an original <<n>>, and $\frac{<<c>>}{<<n>>} = \frac{<<p>>}{100}$. That is <<p>>%.
        wrong:
          - answer: <<c>>
            misconception: percent-as-amount
            feedback: >-
              You treated a percentage and an amount as the same thing. A percentage means "out of every hundred",
              so it depends on the whole.
          - answer: <<100*c/(n + c)>>
            misconception: wrong-base
            feedback: >-
              You used the new amount as the whole. The percentage is of the original amount, so that is the 100%.

  - id: reverse-percent
    name: Find the original amount
    section: proportion
    difficulty: 7
    estimatedMinutes: 20
    prerequisites: [percent-change, find-whole]
    encompassing:
      - {concept: percent-change, weight: 0.7}
      - {concept: find-whole, weight: 0.7}
    instruction: |
      A game costs £24 after 20% off. What did it cost before?

      ![A bar of five parts. Four parts, or 80 per cent, are worth 24](diagrams/reverse-percent.svg)

      Adding 20% of £24 does not work, because the 20% was of the **old** price. The £24 is the **80%**
      that is left. So 10% is £3, and 100% is £30.

      Ask, "What percentage of the original do I have?" Scale down to a handy percentage, then up to 100%.
    workedExample: |
      After a 10% rise, a ticket costs £44. What did it cost before?

      1. £44 is 110% of the old price.
      2. 10% is $44 \div 11 = 4$ pounds.
      3. 100% is **£40**. Check: 10% of £40 is £4, which makes £44.
    problems:
      - id: reverse-percent-part
        type: number
        difficulty: 2
        vars:
          p: [20, 30, 40, 60, 70, 80]
          u: 2..15 except 10
        question: <<p>>% of a number is <<p*u/10>>. What is the number?
        correct: <<10*u>>
        hints:
          - Use <<p>>% to find 10%.
          - The whole number is 100%.
        explanation: 10% is $<<p*u/10>> \div <<p/10>> = <<u>>$, so 100% is <<10*u>>.
        wrong:
          - answer: <<0.001*p*p*u>>
            misconception: part-as-whole
            feedback: >-
              You treated the amount you were given as the whole. It is only a part, so the whole must be bigger.
          - answer: <<u>>
            misconception: unit-fraction-only
            feedback: That is the size of one part, which is a good start. How many of those parts do you need?
      - id: reverse-percent-sale
        type: number
        difficulty: 3
        vars:
          p: [10, 20, 30, 40]
          u: 3..12 except 10
          s: (100 - p)*u/10
        question: After <<p>>% off, a pair of trainers costs £<<s>>. What was the price before the sale?
        correct: <<10*u>>
        unit: £
        hints:
          - What percentage of the old price is left to pay?
          - £<<s>> is <<100 - p>>%. Find 10%, then 100%.
        explanation: >-
          £<<s>> is <<100 - p>>%, so 10% is $<<s>> \div <<10 - p/10>> = <<u>>$ pounds. The old price was
          £<<10*u>>.
        wrong:
          - answer: <<money(s*(1 + p/100))>>
            misconception: wrong-base
            feedback: >-
              You used the new amount as the whole. The percentage is of the original amount, so that is the 100%.
          - answer: <<s + p>>
            misconception: percent-as-amount
            feedback: >-
              You treated a percentage and an amount as the same thing. A percentage means "out of every hundred",
              so it depends on the whole.
      - id: reverse-percent-mend
        type: number
        difficulty: 3
        vars:
          p: [10, 20, 30, 50]
          n: 200..600 step 100
          s: n*(1 + p/100)
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        question: >-
          A new box of cereal holds <<p>>% more than the old one. It holds <<s>> g. <<who>> says that the old box
          held <<s*(1 - p/100)>> g. That is not right. How much did it hold?
        correct: <<n>>
        unit: g
        askWhy: true
        hints:
          - The old box is 100%. What percentage is the new one?
          - <<s>> g is <<100 + p>>%. Find 10% first.
        explanation: >-
          <<s>> g is <<100 + p>>%, so 10% is <<n/10>> g and 100% is <<n>> g. <<who>> took off <<p>>% of the new
          box, not of the old one.
        wrong:
          - answer: <<s*(1 - p/100)>>
            misconception: wrong-base
            feedback: >-
              You used the new amount as the whole. The percentage is of the original amount, so that is the 100%.

  - id: ratio
    name: Write and simplify ratios
    section: proportion
    difficulty: 4
    estimatedMinutes: 15
    prerequisites: [simplify]
    encompassing:
      - {concept: simplify, weight: 0.6}
    instruction: |
      A **ratio** compares one part with another. With 4 red counters and 6 blue, the ratio of red to blue
      is $4 : 6$. The order follows the words.

      ![Two groups, each of two red squares and three blue circles](diagrams/ratio.svg)

      There are 2 red **for every** 3 blue, so $4 : 6 = 2 : 3$. As with fractions, you may multiply or
      divide both numbers by the same thing.

      A fraction compares a part with the **whole**. Each group has 5 counters, so $\frac{2}{5}$ are red,
      not $\frac{2}{3}$.
    workedExample: |
      A club has 18 adults and 12 children. Write the ratio of children to adults in its simplest form.

      1. Children come first: $12 : 18$.
      2. The highest common factor is 6.
      3. Divide both by 6 to get $2 : 3$.
    problems:
      - id: ratio-simplify
        type: expression
        difficulty: 1
        vars:
          a: 1..7
          b: 2..7
          g: 2..6
        where: ['gcd(a, b) = 1']
        question: >-
          A shelter has <<b*g>> dogs and <<a*g>> cats. Write the ratio of cats to dogs in its simplest form. Use a
          colon between the numbers.
        correct: <<a>>:<<b>>
        form: lowest-terms
        hints:
          - Which animal does the ratio name first?
          - Divide both numbers by their highest common factor.
        explanation: 'Cats to dogs is $<<a*g>> : <<b*g>>$. Dividing both by <<g>> gives $<<a>> : <<b>>$.'
        wrong:
          - answer: <<b>>:<<a>>
            misconception: ratio-reversed
            feedback: Those are the right numbers in the wrong order. A ratio follows the order of the words.
      - id: ratio-missing
        type: number
        difficulty: 2
        vars:
          a: 2..7
          b: 2..9
          m: 2..6
        where: ['gcd(a, b) = 1']
        question: |
          What number goes in the box?

          $<<a>> : <<b>> = <<a*m>> : \square$
        correct: <<b*m>>
        hints:
          - What was <<a>> multiplied by?
          - Do the same to <<b>>.
        explanation: $<<a>> \times <<m>> = <<a*m>>$, so the other number is $<<b>> \times <<m>> = <<b*m>>$.
        wrong:
          - answer: <<b + a*m - a>>
            misconception: adds-to-scale
            feedback: >-
              You added or took away the same amount from both numbers. To keep them in proportion, multiply or
              divide both by the same number.
      - id: ratio-fraction
        type: number
        difficulty: 2
        vars:
          a: 1..5
          b: 2..7
        where: ['gcd(a, b) = 1']
        question: >-
          Green paint is made from blue and yellow in the ratio $<<a>> : <<b>>$. What fraction of the mixture is
          blue?
        correct: <<a/(a + b)>>
        askWhy: true
        hints:
          - Draw <<count(a, "blue box", "blue boxes")>> and <<b>> yellow boxes.
          - How many boxes are there altogether?
        explanation: There are $<<a>> + <<b>> = <<a + b>>$ parts in all, so $\frac{<<a>>}{<<a + b>>}$ is blue.
        wrong:
          - answer: <<a/b>>
            misconception: part-to-part
            feedback: >-
              You compared one part with the other part. Here you need to compare it with the whole, which is both
              parts together.

  - id: share-ratio
    name: Share in a ratio
    section: proportion
    difficulty: 5
    estimatedMinutes: 18
    prerequisites: [ratio, fraction-of-amount]
    encompassing:
      - {concept: ratio, weight: 0.6}
      - {concept: fraction-of-amount, weight: 0.6}
    instruction: |
      Sharing £30 in the ratio $2 : 3$ means that one person gets 2 parts and the other gets 3, with
      **every part the same size**.

      ![Two boxes for Ana and three for Ben, each worth 6, make 30](diagrams/share-ratio.svg)

      There are 5 parts, so each is $30 \div 5 = 6$ pounds. The shares are £12 and £18, which add back to
      £30.

      The key is always to find **one part**. Read carefully: the number you are given may be the total,
      one share, or the difference between the shares.
    workedExample: |
      Ana and Ben share stickers in the ratio $3 : 7$. Ben gets 20 more than Ana. How many does Ana get?

      1. Ben has $7 - 3 = 4$ more parts.
      2. Those 4 parts are 20 stickers, so one part is 5.
      3. Ana gets $3 \times 5 = 15$ stickers.
    problems:
      - id: share-ratio-total
        type: number
        difficulty: 2
        vars:
          a: 2..5
          b: 2..7
          u: 3..12
        where: ['gcd(a, b) = 1']
        question: 'Ana and Ben share £<<(a + b)*u>> in the ratio $<<a>> : <<b>>$. How much does Ana get?'
        correct: <<a*u>>
        unit: £
        hints:
          - How many parts are there altogether?
          - Find one part. Ana gets <<a>> of them.
        explanation: >-
          There are <<a + b>> parts, each worth $<<(a + b)*u>> \div <<a + b>> = <<u>>$ pounds. Ana gets
          $<<a>> \times <<u>> = <<a*u>>$ pounds.
        wrong:
          - answer: <<(a + b)*u/a>>
            misconception: ratio-divides-by-part
            feedback: >-
              You divided by one number of the ratio. Add the parts first, to see how many equal parts the total
              is shared into.
          - answer: <<u>>
            misconception: unit-fraction-only
            feedback: That is the size of one part, which is a good start. How many of those parts do you need?
          - answer: <<b*u>>
            misconception: ratio-reversed
            feedback: That is Ben's share. Ana is named first, so hers is the first number of the ratio.
      - id: share-ratio-one-share
        type: number
        difficulty: 2
        vars:
          a: 2..3
          b: 4..9
          u: 20..60 step 10
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        where: ['gcd(a, b) = 1']
        question: >-
          A drink is made from juice and water in the ratio $<<a>> : <<b>>$. <<who>> uses <<a*u>> ml of juice. How
          much water is needed?
        correct: <<b*u>>
        unit: ml
        hints:
          - The <<a*u>> ml is not the total. How many parts is it?
          - Find one part. The water is <<b>> parts.
        explanation: One part is $<<a*u>> \div <<a>> = <<u>>$ ml, so the water is $<<b>> \times <<u>> = <<b*u>>$ ml.
        wrong:
          - answer: <<a*u + b - a>>
            misconception: adds-to-scale
            feedback: >-
              You added or took away the same amount from both numbers. To keep them in proportion, multiply or
              divide both by the same number.
          - answer: <<u>>
            misconception: unit-fraction-only
            feedback: That is the size of one part, which is a good start. How many of those parts do you need?
      - id: share-ratio-difference
        type: number
        difficulty: 3
        vars:
          a: 2..5
          b: a + 2..9
          u: 2..9
        where: ['gcd(a, b) = 1']
        question: >-
          A necklace has red and white beads in the ratio $<<a>> : <<b>>$. There are <<(b - a)*u>> more white
          beads than red. How many red beads are there?
        correct: <<a*u>>
        hints:
          - How many more parts are white than red?
          - Those extra parts make <<(b - a)*u>> beads. Find one part.
        explanation: >-
          The extra <<b - a>> parts are <<(b - a)*u>> beads, so one part is <<u>>. There are
          $<<a>> \times <<u>> = <<a*u>>$ red beads.
        wrong:
          - answer: <<u>>
            misconception: unit-fraction-only
            feedback: That is the size of one part, which is a good start. How many of those parts do you need?

  - id: direct-proportion
    name: Scale recipes and prices
    section: proportion
    difficulty: 5
    estimatedMinutes: 18
    prerequisites: [ratio, divide-decimals, multiply-decimals]
    encompassing:
      - {concept: ratio, weight: 0.6}
      - {concept: divide-decimals, weight: 0.3}
      - {concept: multiply-decimals, weight: 0.3}
    instruction: |
      Two amounts are **in proportion** if doubling one doubles the other, like pens and their cost. They
      keep the same ratio.

      The surest method is to **find one first**.

      | Pens | 4 | 1 | 7 |
      | --- | --- | --- | --- |
      | Cost | £6 | £1.50 | £10.50 |

      Divide to get down to one, and multiply to get up to as many as you need. Adding does not work: 3
      more pens do not cost £3 more, unless each is exactly £1.
    workedExample: |
      A recipe for 6 people uses 300 g of rice. How much is needed for 10 people?

      1. One person needs $300 \div 6 = 50$ g.
      2. Ten people need $10 \times 50 = 500$ g.
    problems:
      - id: direct-proportion-recipe
        type: number
        difficulty: 2
        vars:
          a: [2, 3, 4, 6]
          b: 3..10
          u: [50, 60, 75, 80, 90]
        where: ['mod(b, a) != 0']
        question: A recipe for <<a>> people uses <<a*u>> g of pasta. How much pasta is needed for <<b>> people?
        correct: <<b*u>>
        unit: g
        hints:
          - How much does one person need?
          - Multiply that by <<b>>.
        explanation: >-
          One person needs $<<a*u>> \div <<a>> = <<u>>$ g, so <<b>> people need $<<b>> \times <<u>> = <<b*u>>$ g.
        wrong:
          - answer: <<a*u + b - a>>
            misconception: adds-to-scale
            feedback: >-
              You added or took away the same amount from both numbers. To keep them in proportion, multiply or
              divide both by the same number.
          - answer: <<u>>
            misconception: unit-fraction-only
            feedback: That is the size of one part, which is a good start. How many of those parts do you need?
      - id: direct-proportion-budget
        type: number
        difficulty: 3
        vars:
          a: 2..6
          b: a + 1..12
          u: [0.4, 0.6, 0.8, 1.2, 1.5, 2.5]
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        where: ['mod(b, a) != 0']
        question: In a shop, <<a>> notebooks cost £<<money(a*u)>>. How many can <<who>> buy for £<<money(b*u)>>?
        correct: <<b>>
        hints:
          - Find the cost of one notebook.
          - How many times does that fit into £<<money(b*u)>>?
        explanation: One costs £<<money(u)>>, and $<<money(b*u)>> \div <<money(u)>> = <<b>>$.
      - id: direct-proportion-mend
        type: number
        difficulty: 3
        vars:
          a, b: [[2, 3], [3, 4], [2, 5], [4, 5], [3, 5]]
          s: 2..4
          t: s + 1..7
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        question: >-
          A photo is <<a*s>> cm wide and <<b*s>> cm tall. It is enlarged to <<a*t>> cm wide, keeping its shape.
          <<who>> says that it is now <<b*s + a*(t - s)>> cm tall. That is not right. How tall is it?
        correct: <<b*t>>
        unit: cm
        askWhy: true
        hints:
          - Simplify the ratio of width to height.
          - The new photo must have the same ratio.
        explanation: >-
          Width to height is $<<a>> : <<b>>$. As $<<a*t>> = <<a>> \times <<t>>$, the height is
          $<<b>> \times <<t>> = <<b*t>>$ cm. <<who>> added the same to both sides, which changes the shape.
        wrong:
          - answer: <<b*s + a*(t - s)>>
            misconception: adds-to-scale
            feedback: >-
              You added or took away the same amount from both numbers. To keep them in proportion, multiply or
              divide both by the same number.

  - id: order-negatives
    name: Order negative numbers
    section: negatives
    difficulty: 2
    estimatedMinutes: 10
    prerequisites: [place-value]
    encompassing:
      - {concept: place-value, weight: 0.1}
    instruction: |
      The number line carries on to the left of zero, through the **negative numbers**. They describe
      temperatures below freezing, floors under the ground and money owed.

      ![A number line from minus 8 to 4, with minus 7 and minus 2 marked](diagrams/negatives.svg)

      **Further right is always greater.** So $-2$ is greater than $-7$, just as $-2$ °C is warmer than
      $-7$ °C. The 7 only tells you how far the number is from zero.
    workedExample: |
      Put $3$, $-5$, $0$ and $-1$ in order, smallest first.

      1. The negatives come first, and $-5$ is further left than $-1$.
      2. Then comes zero, and then the positive number.
      3. The order is $-5, -1, 0, 3$.
    problems:
      - id: order-negatives-coldest
        type: multiple_choice
        difficulty: 1
        vars:
          a: 6..15
          b: 1..a - 1
          c: 0..5
        question: Which temperature is the coldest?
        options:
          - $<<-a>>$ °C
          - $<<-b>>$ °C
          - $<<c>>$ °C
        correct: 0
        hints:
          - Picture a thermometer.
          - Which is furthest below zero?
        explanation: $<<-a>>$ °C is <<a>> degrees below zero, which is lower than both $<<-b>>$ °C and $<<c>>$ °C.
        wrong:
          - answer: 1
            misconception: ignores-sign
            feedback: 'The minus sign matters here. Find each number on a number line: negative numbers are below zero.'
      - id: order-negatives-order
        type: ordering
        difficulty: 2
        vars:
          b: 1..5
          c: b + 1..8
          a: c + 1..12
          d: a + 1..15
        question: Put these numbers in order, smallest first.
        options:
          - $<<c>>$
          - $<<-a>>$
          - $<<d>>$
          - $<<-b>>$
        correct: 1,3,0,2
        hints:
          - Sketch a number line with zero in the middle.
          - The smallest number is the one furthest left.
        explanation: 'From left to right on the number line: $<<-a>> < <<-b>> < <<c>> < <<d>>$.'
        wrong:
          - answer: 3,0,1,2
            misconception: ignores-sign
            feedback: 'The minus sign matters here. Find each number on a number line: negative numbers are below zero.'
          - answer: 3,1,0,2
            misconception: ignores-sign
            feedback: 'The minus sign matters here. Find each number on a number line: negative numbers are below zero.'
      - id: order-negatives-next
        type: number
        difficulty: 2
        vars:
          a: 2..30
        question: What is the next whole number above $<<-a>>$ on a thermometer?
        correct: <<1 - a>>
        hints:
          - Going up from below zero takes you towards zero.
          - Is the next number nearer to zero, or further away?
        explanation: One step up from $<<-a>>$ is one step nearer to zero, at $<<1 - a>>$.
        wrong:
          - answer: <<-a - 1>>
            misconception: ignores-sign
            feedback: That is one step down. Below zero, the digits get smaller as you go up.

  - id: across-zero
    name: Count across zero
    section: negatives
    difficulty: 3
    estimatedMinutes: 12
    prerequisites: [order-negatives]
    encompassing:
      - {concept: order-negatives, weight: 0.6}
    instruction: |
      On a number line, adding a positive number moves you **right**, and subtracting one moves you
      **left**. Nothing changes when you pass zero.

      ![A jump of 3 from minus 3 to 0, then a jump of 5 from 0 to 5](diagrams/across-zero.svg)

      Use zero as a stepping stone. For $-3 + 8$, it takes 3 to reach zero, and the other 5 take you to 5.

      Order matters when you subtract: $7 - 3 = 4$, but $3 - 7 = -4$.
    workedExample: |
      It is 4 °C, and the temperature falls by 11 degrees. What is it now?

      1. Falling 4 degrees reaches zero.
      2. There are $11 - 4 = 7$ degrees still to fall.
      3. It is $-7$ °C.
    problems:
      - id: across-zero-add
        type: number
        difficulty: 1
        vars:
          a: 2..12
          b: 2..15
        where: [a != b]
        question: Work out $<<-a>> + <<b>>$.
        correct: <<b - a>>
        hints:
          - Start at $<<-a>>$. Which way does adding take you?
          - It takes <<a>> steps to reach zero. Do you get that far?
        explanation: >-
          Start at $<<-a>>$ and move <<b>> to the right. Zero is <<a>> steps away, so you
          <<if(b > a, "pass it and land on", "stop short, at")>> $<<b - a>>$.
        wrong:
          - answer: <<-a - b>>
            misconception: sign-attached-later
            feedback: >-
              It looks as if you worked without the minus sign and put it back afterwards. Start at the negative
              number and move along a number line.
          - answer: <<a + b>>
            misconception: ignores-sign
            feedback: 'The minus sign matters here. Find each number on a number line: negative numbers are below zero.'
      - id: across-zero-fall
        type: number
        difficulty: 2
        vars:
          a: 1..9
          b: a + 2..16
        question: >-
          At noon it is <<a>> °C. By midnight the temperature has fallen by <<b>> degrees. What number does the
          thermometer show at midnight?
        correct: <<a - b>>
        unit: °C
        hints:
          - How far is it down to zero?
          - How much of the fall is still to come?
        explanation: Falling <<count(a, "degree")>> reaches zero. The other <<b - a>> take it to $<<a - b>>$ °C.
        wrong:
          - answer: <<b - a>>
            misconception: subtraction-commutes
            feedback: That subtraction is the wrong way round. Decide what you start with, and what is taken from it.
      - id: across-zero-lift
        type: number
        difficulty: 2
        vars:
          a: 1..5
          b: 2..15
        question: >-
          A lift goes up from floor $<<-a>>$ to floor $<<b>>$. The ground floor is floor 0. How many floors does
          it go up?
        correct: <<a + b>>
        hints:
          - How far is it up to the ground floor?
          - How far is it from there?
        explanation: It goes up <<count(a, "floor")>> to the ground, then <<b>> more. That is <<a + b>> floors.
        wrong:
          - answer: <<abs(b - a)>>
            misconception: ignores-sign
            feedback: 'The minus sign matters here. Find each number on a number line: negative numbers are below zero.'

  - id: add-negatives
    name: Add and subtract negative numbers
    section: negatives
    difficulty: 5
    estimatedMinutes: 18
    prerequisites: [across-zero]
    encompassing:
      - {concept: across-zero, weight: 0.8}
    instruction: |
      Think of a score made from plus cards and minus cards.

      - Being **given** a $-3$ card lowers your score: $5 + (-3) = 5 - 3 = 2$.
      - Having a $-3$ card **taken away** raises it: $5 - (-3) = 5 + 3 = 8$.

      A pattern agrees. $5 - 2 = 3$, $5 - 1 = 4$ and $5 - 0 = 5$, so next comes $5 - (-1) = 6$.

      Be careful with "two minuses make a plus". In $-3 - 5$ you start below zero and go further down, to
      $-8$.
    workedExample: |
      Work out $-6 - (-2)$.

      1. Taking away $-2$ is the same as adding 2.
      2. That gives $-6 + 2$.
      3. Start at $-6$ and move 2 to the right, to $-4$.
    problems:
      - id: add-negatives-subtract
        type: number
        difficulty: 2
        vars:
          a: -9..9 except 0
          b: 2..12
        question: Work out $<<a>> - (<<-b>>)$.
        correct: <<a + b>>
        hints:
          - Does taking away a negative move you up or down?
          - Write it as an addition.
        explanation: Taking away $<<-b>>$ is the same as adding <<b>>, so it is $<<a>> + <<b>> = <<a + b>>$.
        wrong:
          - answer: <<a - b>>
            misconception: minus-negative
            feedback: You went down, but taking away a negative moves you up, like cancelling a debt.
      - id: add-negatives-quiz
        type: number
        difficulty: 2
        vars:
          a: 2..12
          b: 2..12
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        question: >-
          In a quiz, <<who>> scores $<<-a>>$ in the first round and $<<-b>>$ in the second. What is the total
          score?
        correct: <<-a - b>>
        hints:
          - Start at $<<-a>>$ on a number line.
          - Does another negative score take you up or down?
        explanation: 'Both rounds lose points: $<<-a>> + (<<-b>>) = <<-a - b>>$.'
        wrong:
          - answer: <<a + b>>
            misconception: two-negatives
            feedback: >-
              "Two negatives make a positive" is not a rule for this. Starting below zero and going down takes you
              further below zero.
      - id: add-negatives-missing
        type: number
        difficulty: 3
        vars:
          a: 1..9
          b: 2..12
        question: |
          What number goes in the box?

          $<<a>> - \square = <<a + b>>$
        correct: <<-b>>
        hints:
          - The answer is bigger than the number you started with.
          - What kind of number makes things go up when you take it away?
        explanation: 'You need to go up by <<b>>, so take away $<<-b>>$: $<<a>> - (<<-b>>) = <<a + b>>$.'
        wrong:
          - answer: <<b>>
            misconception: minus-negative
            feedback: Taking away <<b>> would move you down. Here the number has gone up.

  - id: multiply-negatives
    name: Multiply and divide negative numbers
    section: negatives
    difficulty: 5
    estimatedMinutes: 15
    prerequisites: [add-negatives, division]
    encompassing:
      - {concept: add-negatives, weight: 0.3}
      - {concept: division, weight: 0.4}
    instruction: |
      Three debts of £4 make a debt of £12, so $3 \times (-4) = -12$. Now follow the pattern as the first
      number goes down:

      - $2 \times (-4) = -8$
      - $1 \times (-4) = -4$
      - $0 \times (-4) = 0$
      - $-1 \times (-4) = 4$

      The answers climb by 4 each time, so a negative times a negative must be positive.

      **Matching signs give a positive. Different signs give a negative.** Dividing undoes multiplying, so
      it follows the same rule.
    workedExample: |
      Work out $-42 \div (-6)$.

      1. The signs match, so the answer is positive.
      2. $42 \div 6 = 7$.
      3. Check: $7 \times (-6) = -42$.
    problems:
      - id: multiply-negatives-bare
        type: number
        difficulty: 1
        vars:
          a: -9..9 except -1, 0, 1
          b: -12..9 except -1, 0, 1
        where: [a < 0 or b < 0]
        question: Work out $<<a>> \times <<bracket(b)>>$.
        correct: <<a*b>>
        hints:
          - Work out $<<abs(a)>> \times <<abs(b)>>$ first.
          - Do the signs match, or are they different?
        explanation: >-
          $<<abs(a)>> \times <<abs(b)>> = <<abs(a*b)>>$. The signs <<if(a*b > 0, "match", "are different")>>, so
          the answer is $<<a*b>>$.
        wrong:
          - answer: <<-a*b>>
            misconception: product-sign
            feedback: >-
              Check the sign. When you multiply or divide, matching signs give a positive and different signs give
              a negative.
      - id: multiply-negatives-freezer
        type: number
        difficulty: 2
        vars:
          n: 3..8
          r: 2..5
        question: >-
          The temperature in a freezer changes by $<<-n*r>>$ °C over <<n>> hours, at a steady rate. What is the
          change each hour, in degrees? Include its sign.
        correct: <<-r>>
        unit: °C
        hints:
          - Share the change equally among the <<n>> hours.
          - Is the temperature going up or down?
        explanation: $<<-n*r>> \div <<n>> = <<-r>>$. It falls by <<r>> degrees each hour.
        wrong:
          - answer: <<r>>
            misconception: product-sign
            feedback: >-
              Check the sign. When you multiply or divide, matching signs give a positive and different signs give
              a negative.
      - id: multiply-negatives-missing
        type: number
        difficulty: 2
        vars:
          a: -9..-2
          b: -9..9 except -1, 0, 1
        question: |
          What number goes in the box?

          $<<a>> \times \square = <<a*b>>$
        correct: <<b>>
        hints:
          - What times <<-a>> makes <<abs(a*b)>>?
          - Which sign will make the answer <<if(a*b > 0, "positive", "negative")>>?
        explanation: '$<<a*b>> \div (<<a>>) = <<b>>$. Check: $<<a>> \times <<bracket(b)>> = <<a*b>>$.'
        wrong:
          - answer: <<-b>>
            misconception: product-sign
            feedback: >-
              Check the sign. When you multiply or divide, matching signs give a positive and different signs give
              a negative.

  - id: negative-calculations
    name: Longer calculations with negatives
    section: negatives
    difficulty: 6
    estimatedMinutes: 18
    prerequisites: [multiply-negatives, order-of-operations, powers]
    encompassing:
      - {concept: multiply-negatives, weight: 0.8}
      - {concept: add-negatives, weight: 0.7}
      - {concept: order-of-operations, weight: 0.7}
      - {concept: powers, weight: 0.5}
    instruction: |
      The order of operations is the same with negative numbers: brackets, powers, multiply and divide,
      then add and subtract. Write **one step on each line**, so that no sign gets lost.

      Brackets matter with powers, because a power applies only to what it touches:

      - $(-3)^2 = (-3) \times (-3) = 9$
      - $-3^2 = -(3 \times 3) = -9$
    workedExample: |
      Work out $4 - 3 \times (2 - 7)$.

      1. Brackets: $4 - 3 \times (-5)$.
      2. Multiply: $4 - (-15)$.
      3. Taking away a negative is adding: $4 + 15 = 19$.
    problems:
      - id: negative-calculations-bare
        type: number
        difficulty: 2
        vars:
          a: 2..12
          b: 2..6
          c: 2..7
        where: [a != b]
        question: Work out $<<a>> - <<b>> \times (<<-c>>)$.
        correct: <<a + b*c>>
        hints:
          - Multiply before you subtract.
          - You are now taking away a negative number.
        explanation: $<<b>> \times (<<-c>>) = <<-b*c>>$, and $<<a>> - (<<-b*c>>) = <<a + b*c>>$.
        wrong:
          - answer: <<(a - b)*(-c)>>
            misconception: left-to-right
            feedback: You worked from left to right. Multiplying and dividing come before adding and subtracting.
          - answer: <<a - b*c>>
            misconception: minus-negative
            feedback: You went down, but taking away a negative moves you up, like cancelling a debt.
      - id: negative-calculations-mend
        type: number
        difficulty: 2
        vars:
          a: 3..9
          b: 2..15
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        question: <<who>> writes $(<<-a>>)^2 + <<b>> = <<b - a*a>>$. That is not right. What should the answer be?
        correct: <<a*a + b>>
        askWhy: true
        hints:
          - Write the square out as a multiplication.
          - What sign does a negative times a negative have?
        explanation: >-
          $(<<-a>>) \times (<<-a>>) = <<a*a>>$, and adding <<b>> makes <<a*a + b>>. <<who>> made the square
          negative.
        wrong:
          - answer: <<b - a*a>>
            misconception: product-sign
            feedback: >-
              Check the sign. When you multiply or divide, matching signs give a positive and different signs give
              a negative.
          - answer: <<b - 2*a>>
            misconception: power-as-product
            feedback: >-
              A power counts how many copies are multiplied together. It is not a number to multiply by, so write
              the copies out in full.
      - id: negative-calculations-quiz
        type: number
        difficulty: 3
        vars:
          p: 2..5
          m: 2..4
          r: 2..7
          w: 4..9
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        where: [p*r != m*w]
        question: >-
          In a quiz, a right answer scores $<<p>>$ and a wrong answer scores $<<-m>>$. <<who>> gets <<r>> right
          and <<w>> wrong. What is the total score?
        correct: <<p*r - m*w>>
        hints:
          - Find the score for the right answers, and for the wrong ones.
          - Add the two, keeping their signs.
        explanation: $<<r>> \times <<p>> + <<w>> \times (<<-m>>) = <<p*r>> - <<m*w>> = <<p*r - m*w>>$.
        wrong:
          - answer: <<p*r + m*w>>
            misconception: ignores-sign
            feedback: 'The minus sign matters here. Find each number on a number line: negative numbers are below zero.'

  - id: write-expressions
    name: Write expressions
    section: expressions
    difficulty: 4
    estimatedMinutes: 15
    prerequisites: [order-of-operations, fraction-as-division]
    encompassing:
      - {concept: order-of-operations, weight: 0.5}
      - {concept: fraction-as-division, weight: 0.2}
    instruction: |
      A letter stands for a **number** that you do not know yet, or that can change. If a bag holds $n$
      sweets, you can still describe other amounts with an **expression**.

      | In words | Expression |
      | --- | --- |
      | 3 more than $n$ | $n + 3$ |
      | 3 less than $n$ | $n - 3$ |
      | 3 times $n$ | $3n$ |
      | $n$ shared among 3 | $\frac{n}{3}$ |
      | Add 1 to $n$, then multiply by 3 | $3(n + 1)$ |

      The times sign is left out, so that it is not mistaken for $x$. If you are unsure, try an easy
      number and notice what you do to it.
    workedExample: |
      A taxi charges £4, plus £2 for each mile. Write the cost in pounds of $m$ miles.

      1. Try 10 miles: the cost is $2 \times 10 + 4$.
      2. Put $m$ where the 10 was: $2 \times m + 4$.
      3. Leave out the times sign: $2m + 4$.
    problems:
      - id: write-expressions-less
        type: expression
        difficulty: 1
        vars:
          a: 2..12
        question: >-
          Ana has $n$ stickers. Ben has <<a>> fewer than Ana. Write an expression for the number of stickers that
          Ben has.
        correct: n - <<a>>
        hints:
          - What would you work out if Ana had 20?
          - Do the same to $n$.
        explanation: Start with Ana's $n$ and take away <<a>>, to get $n - <<a>>$.
        wrong:
          - answer: <<a>> - n
            misconception: subtraction-commutes
            feedback: That subtraction is the wrong way round. Decide what you start with, and what is taken from it.
      - id: write-expressions-hire
        type: expression
        difficulty: 2
        vars:
          a: 3..12
          b: 2..6
        where: [a != b]
        question: >-
          Hiring a bike costs £<<a>>, plus £<<b>> for each hour. Write an expression for the cost in pounds of $h$
          hours.
        correct: <<b>>h + <<a>>
        unit: £
        hints:
          - What would you work out for 10 hours?
          - Which amount is paid once, and which is paid $h$ times?
        explanation: The hours cost $<<b>> \times h$, and the £<<a>> is paid once. That makes $<<b>>h + <<a>>$.
        wrong:
          - answer: <<a + b>>h
            misconception: joins-unlike
            feedback: >-
              You joined terms that are not alike. Letter terms and plain numbers stay apart, and an answer may
              have a plus or minus in it.
          - answer: <<a>>h + <<b>>
            misconception: word-order
            feedback: >-
              Try the story with an easy number, then try your answer with the same number. They do not do the
              same thing.
      - id: write-expressions-steps
        type: expression
        difficulty: 3
        vars:
          a: 2..9
          b: 2..9
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        question: >-
          <<who>> thinks of a number $n$, adds <<a>>, and then multiplies the result by <<b>>. Write an expression
          for the final number.
        correct: <<b>>(n + <<a>>)
        hints:
          - Write the result of the first step.
          - All of that is multiplied. How can you show it?
        explanation: 'Adding gives $n + <<a>>$. Brackets show that all of it is multiplied: $<<b>>(n + <<a>>)$.'
        wrong:
          - answer: n + <<a*b>>
            misconception: word-order
            feedback: Without brackets, only the <<a>> is multiplied. The whole of $n + <<a>>$ should be.
          - answer: <<b>>n + <<a>>
            misconception: first-term-only
            feedback: >-
              That multiplies first and adds afterwards. Here the <<a>> is added first, so it is multiplied too.

  - id: substitute
    name: Substitute into expressions
    section: expressions
    difficulty: 5
    estimatedMinutes: 15
    prerequisites: [write-expressions, negative-calculations]
    encompassing:
      - {concept: write-expressions, weight: 0.5}
      - {concept: negative-calculations, weight: 0.6}
    instruction: |
      To **substitute** is to put a number in place of a letter. The expression becomes an ordinary
      calculation.

      Put the hidden times signs back first. When $x = 4$, $3x$ means $3 \times 4$, which is 12. It is not 34.

      Put negative numbers in **brackets**, so that the sign stays with them. When $x = -4$, $x^2$ is
      $(-4)^2 = 16$. Then follow the usual order of operations.
    workedExample: |
      Find $2x^2 - 5$ when $x = -3$.

      1. Substitute: $2 \times (-3)^2 - 5$.
      2. The power comes first: $2 \times 9 - 5$.
      3. $18 - 5 = 13$.
    problems:
      - id: substitute-bare
        type: number
        difficulty: 1
        vars:
          a: 2..9
          b: 1..12
          n: 2..9
        question: Find the value of $<<a>>x + <<b>>$ when $x = <<n>>$.
        correct: <<a*n + b>>
        hints:
          - $<<a>>x$ means $<<a>> \times x$.
          - Put <<n>> in place of $x$, and multiply before you add.
        explanation: $<<a>> \times <<n>> + <<b>> = <<a*n>> + <<b>> = <<a*n + b>>$.
        wrong:
          - answer: <<10*a + n + b>>
            misconception: joins-digits
            feedback: A number next to a letter means multiply. Write the times sign back in and try again.
          - answer: <<a + n + b>>
            misconception: joins-digits
            feedback: A number next to a letter means multiply. Write the times sign back in and try again.
      - id: substitute-formula
        type: number
        difficulty: 2
        vars:
          a: [30, 40, 45, 50]
          b: [15, 20, 25, 30]
          n: 2..6
        question: >-
          A roast takes $<<a>>w + <<b>>$ minutes to cook, where $w$ is its weight in kilograms. How many minutes
          does it take when $w = <<n>>$?
        correct: <<a*n + b>>
        unit: minutes
        hints:
          - Put <<n>> in place of $w$.
          - $<<a>>w$ means $<<a>> \times w$.
        explanation: $<<a>> \times <<n>> + <<b>> = <<a*n + b>>$ minutes.
        wrong:
          - answer: <<10*a + n + b>>
            misconception: joins-digits
            feedback: A number next to a letter means multiply. Write the times sign back in and try again.
          - answer: <<a + n + b>>
            misconception: joins-digits
            feedback: A number next to a letter means multiply. Write the times sign back in and try again.
      - id: substitute-negative
        type: number
        difficulty: 3
        vars:
          a: 2..7
          n: 3..8
        question: Find the value of $x^2 - <<a>>x$ when $x = <<-n>>$.
        correct: <<n*n + a*n>>
        hints:
          - Write $(<<-n>>)$, in brackets, in place of each $x$.
          - Work out the square and the product separately, then subtract.
        explanation: >-
          $(<<-n>>)^2 = <<n*n>>$ and $<<a>> \times (<<-n>>) = <<-a*n>>$. Then
          $<<n*n>> - (<<-a*n>>) = <<n*n + a*n>>$.
        wrong:
          - answer: <<a*n - n*n>>
            misconception: product-sign
            feedback: >-
              Check the sign. When you multiply or divide, matching signs give a positive and different signs give
              a negative.
          - answer: <<n*n - a*n>>
            misconception: minus-negative
            feedback: You went down, but taking away a negative moves you up, like cancelling a debt.

  - id: like-terms
    name: Collect like terms
    section: expressions
    difficulty: 5
    estimatedMinutes: 15
    prerequisites: [write-expressions, add-negatives]
    encompassing:
      - {concept: write-expressions, weight: 0.4}
      - {concept: add-negatives, weight: 0.4}
    instruction: |
      The parts of an expression that are added or subtracted are its **terms**. **Like terms** have
      exactly the same letters.

      ![Three x tiles and two ones, with two more x tiles and one more one](diagrams/like-terms.svg)

      3 lots of a number and 2 lots of the same number are 5 lots of it, so $3x + 2x = 5x$. But $5x + 3$
      cannot be joined, because you do not know how many ones make an $x$. It is a finished answer.

      Each sign belongs to the term **after** it. A letter alone, $x$, is one lot of $x$.
    workedExample: |
      Simplify $7a + 4 - 2a - 9$.

      1. Move each term with its sign: $7a - 2a + 4 - 9$.
      2. $7a - 2a = 5a$ and $4 - 9 = -5$.
      3. The answer is $5a - 5$.
    problems:
      - id: like-terms-bare
        type: expression
        difficulty: 1
        vars:
          a: 2..9
          b: 1..9
          c: 1..6
          d: 1..9
        question: Simplify $<<a>>x + <<b>> + <<term(c, "x")>> + <<d>>$.
        correct: <<a + c>>x + <<b + d>>
        form: expanded
        hints:
          - Collect the $x$ terms.
          - Collect the plain numbers separately.
        explanation: >-
          $<<a>>x + <<term(c, "x")>> = <<a + c>>x$ and $<<b>> + <<d>> = <<b + d>>$, which gives
          $<<a + c>>x + <<b + d>>$.
        wrong:
          - answer: <<a + b + c + d>>x
            misconception: joins-unlike
            feedback: >-
              You joined terms that are not alike. Letter terms and plain numbers stay apart, and an answer may
              have a plus or minus in it.
      - id: like-terms-signs
        type: expression
        difficulty: 3
        vars:
          a: 4..9
          b: 2..7
          c: 1..a - 1
          d: 2..9
        where: [b != d]
        question: Simplify $<<a>>a - <<b>>b - <<term(c, "a")>> + <<d>>b$.
        correct: <<term(a - c, "a")>> <<signed(d - b, "b")>>
        form: expanded
        hints:
          - Ring each term together with the sign in front of it.
          - Collect the $a$ terms, then the $b$ terms.
        explanation: >-
          $<<a>>a - <<term(c, "a")>> = <<term(a - c, "a")>>$ and $-<<b>>b + <<d>>b = <<term(d - b, "b")>>$. That
          gives $<<term(a - c, "a")>> <<signed(d - b, "b")>>$.
        wrong:
          - answer: <<a + c>>a <<signed(d - b, "b")>>
            misconception: detached-sign
            feedback: A minus sign has been lost. Each sign belongs to the term just after it, and moves with it.
          - answer: <<term(a - c, "a")>> + <<b + d>>b
            misconception: detached-sign
            feedback: A minus sign has been lost. Each sign belongs to the term just after it, and moves with it.
          - answer: <<term(a - c, "a")>> - <<b + d>>b
            misconception: sign-attached-later
            feedback: >-
              It looks as if you worked without the minus sign and put it back afterwards. Start at the negative
              number and move along a number line.
      - id: like-terms-perimeter
        type: expression
        difficulty: 2
        vars:
          a: 2..5
          b: 1..9
          c: 1..a
        question: >-
          A rectangle has a length of $<<a>>x + <<b>>$ and a width of $<<term(c, "x")>>$. Write its perimeter as
          simply as you can, without brackets.
        correct: <<2*a + 2*c>>x + <<2*b>>
        form: expanded
        hints:
          - The perimeter is all four sides added together.
          - Collect the $x$ terms and the numbers separately.
        explanation: >-
          Two lengths make $<<2*a>>x + <<2*b>>$ and two widths make $<<2*c>>x$. The total is
          $<<2*a + 2*c>>x + <<2*b>>$.
        wrong:
          - answer: <<2*a + 2*c + 2*b>>x
            misconception: joins-unlike
            feedback: >-
              You joined terms that are not alike. Letter terms and plain numbers stay apart, and an answer may
              have a plus or minus in it.
          - answer: <<a + c>>x + <<b>>
            feedback: That is only two of the sides. A rectangle has four.

  - id: multiply-terms
    name: Multiply and divide terms
    section: expressions
    difficulty: 5
    estimatedMinutes: 12
    prerequisites: [write-expressions, powers]
    encompassing:
      - {concept: write-expressions, weight: 0.4}
      - {concept: powers, weight: 0.5}
    instruction: |
      You can multiply in any order. So to multiply terms, gather the **numbers** and then the
      **letters**:

      $$3a \times 4b = 3 \times 4 \times a \times b = 12ab$$

      A letter times itself is a power: $x \times x = x^2$. That is different from $x + x = 2x$. Try
      $x = 5$: one gives 25 and the other gives 10.

      Dividing undoes this, so $12ab \div 4b = 3a$. To type a power, use `^`, as in `x^2`.
    workedExample: |
      Simplify $5x \times 3x$.

      1. Numbers: $5 \times 3 = 15$.
      2. Letters: $x \times x = x^2$.
      3. The answer is $15x^2$.
    problems:
      - id: multiply-terms-bare
        type: expression
        difficulty: 1
        vars:
          a: 2..9
          b: 2..9
        question: Simplify $<<a>>a \times <<b>>b$.
        correct: <<a*b>>ab
        form: expanded
        hints:
          - Multiply the numbers first.
          - Letters that are multiplied are written side by side.
        explanation: $<<a>> \times <<b>> = <<a*b>>$ and $a \times b = ab$, so it is $<<a*b>>ab$.
        wrong:
          - answer: <<a + b>>ab
            feedback: You added the numbers. They are multiplied, just as the letters are.
      - id: multiply-terms-area
        type: expression
        difficulty: 2
        vars:
          a: 3..9
          b: 2..a - 1
        question: A rectangle has a length of $<<a>>x$ and a width of $<<b>>x$. Write its area as simply as you can.
        correct: <<a*b>>x^2
        form: expanded
        hints:
          - Area is length times width.
          - Multiply the numbers. Then what is $x \times x$?
        explanation: $<<a>>x \times <<b>>x = <<a>> \times <<b>> \times x \times x = <<a*b>>x^2$.
        wrong:
          - answer: <<2*a*b>>x
            misconception: power-as-product
            feedback: $x \times x$ is $x^2$. It is $x + x$ that makes $2x$.
          - answer: <<a*b>>x
            feedback: The number is right, but each side has an $x$. What is $x \times x$?
      - id: multiply-terms-missing
        type: expression
        difficulty: 3
        vars:
          a: 2..9
          b: 2..9
        question: |
          What term goes in the box?

          $<<a>>x \times \square = <<a*b>>x^2$
        correct: <<b>>x
        form: expanded
        hints:
          - What times <<a>> makes <<a*b>>?
          - What times $x$ makes $x^2$?
        explanation: $<<a>> \times <<b>> = <<a*b>>$ and $x \times x = x^2$, so the missing term is $<<b>>x$.
        wrong:
          - answer: <<b>>
            feedback: That would make $<<a*b>>x$. You need $x^2$.

  - id: expand
    name: Expand a bracket
    section: expressions
    difficulty: 5
    estimatedMinutes: 15
    prerequisites: [multiply-terms, like-terms]
    encompassing:
      - {concept: multiply-terms, weight: 0.5}
      - {concept: like-terms, weight: 0.2}
      - {concept: multiplication, weight: 0.2}
    instruction: |
      $3(x + 4)$ means 3 lots of **everything** in the bracket. It is the area of a rectangle that is 3
      high and $x + 4$ wide.

      ![A rectangle 3 high, cut into a part x wide with area 3x and a part 4 wide with area 12](diagrams/expand.svg)

      $$3(x + 4) = 3x + 12$$

      Writing it without the bracket is called **expanding**. Multiply every term inside by the term
      outside. You already do this with numbers: $3 \times 24 = 3 \times 20 + 3 \times 4$.
    workedExample: |
      Expand $5(2x - 3)$.

      1. $5 \times 2x = 10x$.
      2. $5 \times 3 = 15$, and this is subtracted.
      3. The answer is $10x - 15$. Check with $x = 2$: both give 5.
    problems:
      - id: expand-bare
        type: expression
        difficulty: 1
        vars:
          a: 2..9
          b: 1..5
          c: -9..9 except 0
        question: Expand $<<a>>(<<term(b, "x")>> <<signed(c)>>)$.
        correct: <<a*b>>x <<signed(a*c)>>
        form: expanded
        hints:
          - Multiply each term in the bracket by <<a>>.
          - Keep the sign between the two terms.
        explanation: >-
          $<<a>> \times <<term(b, "x")>> = <<a*b>>x$ and $<<a>> \times <<bracket(c)>> = <<a*c>>$, which gives
          $<<a*b>>x <<signed(a*c)>>$.
        wrong:
          - answer: <<a*b>>x <<signed(c)>>
            misconception: first-term-only
            feedback: The number outside a bracket multiplies every term inside, not just the first.
      - id: expand-garden
        type: expression
        difficulty: 3
        vars:
          a: 2..6
          c: 2..9
        question: >-
          A rectangular lawn measures $<<a>>x$ metres by $(x + <<c>>)$ metres. Write its area in square metres,
          without brackets.
        correct: <<a>>x^2 + <<a*c>>x
        unit: m²
        form: expanded
        hints:
          - The area is $<<a>>x(x + <<c>>)$.
          - Multiply both terms in the bracket by $<<a>>x$.
        explanation: >-
          $<<a>>x \times x = <<a>>x^2$ and $<<a>>x \times <<c>> = <<a*c>>x$, so the area is $<<a>>x^2 + <<a*c>>x$.
        wrong:
          - answer: <<a>>x^2 + <<c>>
            misconception: first-term-only
            feedback: The number outside a bracket multiplies every term inside, not just the first.
          - answer: <<2*a + a*c>>x
            misconception: power-as-product
            feedback: $x \times x$ is $x^2$, not $2x$.
      - id: expand-mend
        type: expression
        difficulty: 2
        vars:
          a: 2..9
          c: 2..9
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        question: >-
          <<who>> writes $<<a>>(n + <<c>>) = <<a>>n + <<c>>$. That is not right. What should the right-hand side
          be?
        correct: <<a>>n + <<a*c>>
        form: expanded
        askWhy: true
        hints:
          - Imagine <<a>> bags, each holding $n$ red sweets and <<c>> green ones.
          - How many green sweets are there altogether?
        explanation: <<who>> multiplied only the $n$. The <<c>> is multiplied by <<a>> too, giving $<<a>>n + <<a*c>>$.
        wrong:
          - answer: <<a>>n + <<c>>
            misconception: first-term-only
            feedback: The number outside a bracket multiplies every term inside, not just the first.

  - id: expand-simplify
    name: Expand and simplify
    section: expressions
    difficulty: 7
    estimatedMinutes: 20
    prerequisites: [expand, multiply-negatives]
    encompassing:
      - {concept: expand, weight: 0.9}
      - {concept: like-terms, weight: 0.9}
      - {concept: multiply-negatives, weight: 0.5}
    instruction: |
      When there is more than one bracket, **expand each**, then **collect like terms**.

      Take care when a bracket is subtracted. The minus belongs to the number outside, and multiplies
      everything inside:

      $$-2(x - 3) = -2x + 6$$

      Why plus? Taking away $x - 3$ is taking away 3 less than $x$, so you are left with 3 more. Doing it
      twice leaves 6 more.
    workedExample: |
      Expand and simplify $5(x + 1) - 2(x - 3)$.

      1. $5(x + 1) = 5x + 5$.
      2. $-2(x - 3) = -2x + 6$.
      3. Collect: $5x - 2x + 5 + 6 = 3x + 11$.
    problems:
      - id: expand-simplify-add
        type: expression
        difficulty: 2
        vars:
          a: 2..6
          b: 1..7
          c: 2..6
          d: -7..7 except 0
        where: [a*b + c*d != 0]
        question: Expand and simplify $<<a>>(x + <<b>>) + <<c>>(x <<signed(d)>>)$.
        correct: <<a + c>>x <<signed(a*b + c*d)>>
        form: expanded
        hints:
          - Expand each bracket by itself.
          - Collect the $x$ terms, then the numbers.
        explanation: >-
          Expanding gives $<<a>>x + <<a*b>> + <<c>>x <<signed(c*d)>>$, which collects to
          $<<a + c>>x <<signed(a*b + c*d)>>$.
        wrong:
          - answer: <<a + c>>x <<signed(b + d)>>
            misconception: first-term-only
            feedback: The number outside a bracket multiplies every term inside, not just the first.
      - id: expand-simplify-mend
        type: expression
        difficulty: 3
        vars:
          a: 4..9
          b: 1..5
          c: 2..a - 2
          d: 1..6
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        where: [a*b != c*d]
        question: >-
          <<who>> writes $<<a>>(x + <<b>>) - <<c>>(x - <<d>>) = <<a - c>>x <<signed(a*b - c*d)>>$. That is not
          right. What should the right-hand side be, in its simplest form?
        correct: <<a - c>>x + <<a*b + c*d>>
        form: expanded
        askWhy: true
        hints:
          - The second bracket is multiplied by $<<-c>>$.
          - What is $<<-c>> \times (<<-d>>)$?
        explanation: >-
          As $<<-c>> \times (<<-d>>) = <<c*d>>$, expanding gives $<<a>>x + <<a*b>> - <<c>>x + <<c*d>>$. That is
          $<<a - c>>x + <<a*b + c*d>>$.
        wrong:
          - answer: <<a - c>>x <<signed(a*b - c*d)>>
            misconception: minus-bracket
            feedback: The minus in front of the bracket multiplies every term inside, so the second sign changes too.
          - answer: <<a - c>>x <<signed(b - d)>>
            misconception: first-term-only
            feedback: The number outside a bracket multiplies every term inside, not just the first.
      - id: expand-simplify-plank
        type: expression
        difficulty: 3
        vars:
          a: 6..9
          b: 20..40
          c: 2..4
          d: 1..4
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        question: >-
          A plank is $(<<a>>x + <<b>>)$ cm long. <<who>> cuts off <<c>> pieces, each $(x + <<d>>)$ cm long. How
          many centimetres are left? Simplify your answer, leaving no brackets.
        correct: <<a - c>>x + <<b - c*d>>
        unit: cm
        form: expanded
        hints:
          - The pieces use $<<c>>(x + <<d>>)$ cm. Expand that.
          - Take both of its terms from the length of the plank.
        explanation: >-
          The pieces use $<<c>>x + <<c*d>>$. So $<<a>>x + <<b>> - <<c>>x - <<c*d>> = <<a - c>>x + <<b - c*d>>$ is
          left.
        wrong:
          - answer: <<a - c>>x + <<b + c*d>>
            misconception: minus-bracket
            feedback: The minus in front of the bracket multiplies every term inside, so the second sign changes too.
          - answer: <<a - c>>x + <<b - d>>
            misconception: first-term-only
            feedback: The number outside a bracket multiplies every term inside, not just the first.

  - id: factorise
    name: Factorise into a bracket
    section: expressions
    difficulty: 6
    estimatedMinutes: 18
    prerequisites: [expand, common-factors]
    encompassing:
      - {concept: expand, weight: 0.7}
      - {concept: common-factors, weight: 0.7}
    instruction: |
      **Factorising** is expanding in reverse. You know the area of the rectangle, and you look for its
      sides.

      In $6x + 15$, both terms are multiples of 3. Write the 3 outside a bracket, and inside write what it
      must multiply:

      $$6x + 15 = 3(2x + 5)$$

      To factorise **fully**, take out the highest common factor, which may include a letter. Check by
      expanding: you should get back what you started with.
    workedExample: |
      Factorise $8x^2 - 12x$ fully.

      1. The HCF of 8 and 12 is 4, and both terms have an $x$. Take out $4x$.
      2. $8x^2 \div 4x = 2x$ and $12x \div 4x = 3$.
      3. The answer is $4x(2x - 3)$.
    problems:
      - id: factorise-bare
        type: expression
        difficulty: 2
        vars:
          g: 2..9
          a: 1..5
          b: -7..7 except 0
        where: ['gcd(a, abs(b)) = 1']
        question: Factorise $<<g*a>>x <<signed(g*b)>>$ fully.
        correct: <<g>>(<<term(a, "x")>> <<signed(b)>>)
        form: factored
        hints:
          - What is the highest common factor of <<g*a>> and <<abs(g*b)>>?
          - Put it outside a bracket, and divide both terms by it.
        explanation: The HCF is <<g>>. Dividing each term by <<g>> gives $<<g>>(<<term(a, "x")>> <<signed(b)>>)$.
        wrong:
          - answer: <<g>>(<<term(a, "x")>> <<signed(g*b)>>)
            misconception: first-term-only
            feedback: The number outside a bracket multiplies every term inside, not just the first.
      - id: factorise-side
        type: expression
        difficulty: 2
        vars:
          g: 2..9
          a: 2..5
          b: 2..9
        question: >-
          A rectangle has an area of $<<g*a>>x + <<g*b>>$. One side has a length of <<g>>. Write an expression for
          the other side.
        correct: <<a>>x + <<b>>
        form: expanded
        hints:
          - <<g>> times the other side makes the area.
          - Divide both terms by <<g>>.
        explanation: $<<g*a>>x + <<g*b>> = <<g>>(<<a>>x + <<b>>)$, so the other side is $<<a>>x + <<b>>$.
        wrong:
          - answer: <<a>>x + <<g*b>>
            misconception: first-term-only
            feedback: You divided only the first term. Both parts of the area have a side of <<g>>.
      - id: factorise-finish
        type: expression
        difficulty: 3
        vars:
          g: 2..6
          a: 1..4
          b: 1..7
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        where: ['gcd(a, b) = 1']
        question: >-
          <<who>> factorises $<<g*a>>x^2 + <<g*b>>x$ as $<<g>>(<<term(a, "x^2")>> + <<term(b, "x")>>)$, but has
          not finished. Factorise it fully.
        correct: <<g>>x(<<term(a, "x")>> + <<b>>)
        form: factored
        askWhy: true
        hints:
          - What do the two terms in the bracket still have in common?
          - A letter can be a common factor too.
        explanation: >-
          Both terms also have a factor of $x$. Taking out $<<g>>x$ gives $<<g>>x(<<term(a, "x")>> + <<b>>)$.

  - id: balance
    name: What the equals sign means
    section: equations
    difficulty: 2
    estimatedMinutes: 10
    prerequisites: [multiplication]
    encompassing:
      - {concept: multiplication, weight: 0.2}
    instruction: |
      The sign $=$ does not mean "here comes the answer". It means that the two sides have the **same
      value**, like a balance that is level.

      ![A level balance with 8 plus 4 on one side and 7 plus 5 on the other](diagrams/balance.svg)

      So $8 + 4 = 7 + 5$ is true, because each side is 12. A statement like this is an **equation**.

      If you make the same change to both sides, they stay level. That one idea will solve every equation
      in this course.
    workedExample: |
      Fill in the box: $9 + 6 = \square + 4$.

      1. The left side is 15.
      2. So the whole of the right side must be 15 too.
      3. $11 + 4 = 15$, so the box is **11**.
    problems:
      - id: balance-box
        type: number
        difficulty: 1
        vars:
          a: 5..19
          b: 3..12
          c: 2..a + b - 2
        where: [c != a, c != b]
        question: |
          What number goes in the box?

          $<<a>> + <<b>> = \square + <<c>>$
        correct: <<a + b - c>>
        hints:
          - What is the left side worth?
          - The whole of the right side must be worth the same.
        explanation: The left side is <<a + b>>, and $<<a + b - c>> + <<c>> = <<a + b>>$ too.
        wrong:
          - answer: <<a + b>>
            misconception: equals-means-answer
            feedback: >-
              That is the value of one side alone. The equals sign says that the whole of each side is worth the
              same.
          - answer: <<a + b + c>>
            misconception: equals-means-answer
            feedback: You added all the numbers. The equals sign says that the two sides are worth the same.
      - id: balance-claim
        type: true_false
        difficulty: 2
        vars:
          a: 3..9
          b: 3..9
          c: 2..8
          same: [0, 1]
          d: if(same = 1, a*b - c, a*b)
        question: True or false? $<<a>> \times <<b>> = <<d>> + <<c>>$
        correct: <<same = 1>>
        askWhy: true
        hints:
          - Work out each side by itself.
          - Are the two values the same?
        explanation: >-
          The left side is <<a*b>> and the right side is <<d + c>>, so it is <<if(same = 1, "true", "false")>>.
        wrong:
          - answer: <<same != 1>>
            misconception: equals-means-answer
            feedback: >-
              That is the value of one side alone. The equals sign says that the whole of each side is worth the
              same.
      - id: balance-scales
        type: number
        difficulty: 2
        vars:
          a: 20..90 step 10
          b: 15..75 step 5
          c: 10..a + b - 10 step 5
        where: [c != a, c != b]
        question: >-
          A balance is level. One pan holds weights of <<a>> g and <<b>> g. The other holds a toy and a weight of
          <<c>> g. How heavy is the toy?
        correct: <<a + b - c>>
        unit: g
        hints:
          - How much is in the first pan?
          - The toy and its weight together must match that.
        explanation: Each pan holds <<a + b>> g, so the toy is $<<a + b>> - <<c>> = <<a + b - c>>$ g.
        wrong:
          - answer: <<a + b>>
            misconception: equals-means-answer
            feedback: >-
              That is the value of one side alone. The equals sign says that the whole of each side is worth the
              same.

  - id: one-step-add
    name: Solve by adding or subtracting
    section: equations
    difficulty: 3
    estimatedMinutes: 12
    prerequisites: [balance, write-expressions, across-zero]
    encompassing:
      - {concept: balance, weight: 0.7}
      - {concept: write-expressions, weight: 0.3}
      - {concept: across-zero, weight: 0.4}
    instruction: |
      To **solve** an equation is to find the number that makes it true. The aim is to get the letter
      alone on one side.

      ![A level balance with x plus 5 on one side and 12 on the other](diagrams/balance-x.svg)

      In $x + 5 = 12$, take 5 from **both sides**. The balance stays level, and shows that $x = 7$.

      Use the **opposite** operation: subtracting undoes adding, and adding undoes subtracting. Then check
      by putting your answer into the equation.
    workedExample: |
      Solve $x - 8 = 15$.

      1. 8 has been subtracted, so add 8 to both sides.
      2. $x = 15 + 8 = 23$.
      3. Check: $23 - 8 = 15$.
    problems:
      - id: one-step-add-bare
        type: expression
        difficulty: 1
        vars:
          s: 11..60
          a: -19..29 except 0
        where: [abs(a) > 3, s + a > 0]
        question: Solve $x <<signed(a)>> = <<s + a>>$.
        correct: x = <<s>>
        hints:
          - What has been done to $x$?
          - Do the opposite to both sides.
        explanation: >-
          <<if(a > 0, "Subtract", "Add")>> <<abs(a)>> <<if(a > 0, "from", "to")>> both sides:
          $x = <<s + a>> <<signed(-a)>> = <<s>>$.
        wrong:
          - answer: x = <<s + 2*a>>
            misconception: same-operation
            feedback: You repeated an operation instead of undoing it. Use the opposite operation on both sides.
      - id: one-step-add-story
        type: expression
        difficulty: 2
        vars:
          s: 20..60
          a: 6..s - 8
        question: A bus has $p$ passengers. Then <<a>> get off, leaving <<s - a>>. Use an equation to find $p$.
        correct: p = <<s>>
        hints:
          - The equation is $p - <<a>> = <<s - a>>$.
          - What undoes subtracting <<a>>?
        explanation: $p - <<a>> = <<s - a>>$. Adding <<a>> to both sides gives $p = <<s>>$.
        wrong:
          - answer: p = <<s - 2*a>>
            misconception: same-operation
            feedback: You repeated an operation instead of undoing it. Use the opposite operation on both sides.
      - id: one-step-add-mend
        type: expression
        difficulty: 3
        vars:
          b: 1..9
          a: b + 2..18
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        question: <<who>> solves $x + <<a>> = <<b>>$ and gets $x = <<a - b>>$. That is not right. What is $x$?
        correct: x = <<b - a>>
        askWhy: true
        hints:
          - Subtract <<a>> from both sides.
          - Take care over the order. The answer can be below zero.
        explanation: >-
          $x = <<b>> - <<a>> = <<b - a>>$. <<who>> turned the subtraction round. Check:
          $<<b - a>> + <<a>> = <<b>>$.
        wrong:
          - answer: x = <<a - b>>
            misconception: subtraction-commutes
            feedback: That subtraction is the wrong way round. Decide what you start with, and what is taken from it.
          - answer: x = <<a + b>>
            misconception: same-operation
            feedback: You repeated an operation instead of undoing it. Use the opposite operation on both sides.

  - id: one-step-multiply
    name: Solve by multiplying or dividing
    section: equations
    difficulty: 4
    estimatedMinutes: 12
    prerequisites: [balance, write-expressions]
    encompassing:
      - {concept: balance, weight: 0.7}
      - {concept: write-expressions, weight: 0.3}
      - {concept: fraction-as-division, weight: 0.5}
    instruction: |
      $3x = 12$ says that three equal lots of $x$ make 12. To find one lot, **divide both sides** by 3,
      and $x = 4$. Taking 3 away would not help, because the 3 is multiplying.

      $\frac{x}{3} = 12$ says that a third of $x$ is 12. To find all of it, **multiply both sides** by 3,
      and $x = 36$.

      A solution need not be a whole number. If $3x = 2$, then $x = \frac{2}{3}$.
    workedExample: |
      Solve $4x = 7$.

      1. $x$ has been multiplied by 4, so divide both sides by 4.
      2. $x = \frac{7}{4}$.
      3. Check: four lots of seven quarters make 7.
    problems:
      - id: one-step-multiply-times
        type: expression
        difficulty: 1
        vars:
          a: 3..9
          b: 2..12*a
        where: ['mod(b, a) = 0 or (gcd(a, b) = 1 and b < 8)', b != a]
        question: Solve $<<a>>x = <<b>>$. Give a fraction if the answer is not whole.
        correct: x = <<b/a>>
        hints:
          - $<<a>>x$ means $<<a>> \times x$.
          - What undoes multiplying by <<a>>?
        explanation: 'Divide both sides by <<a>>: $x = <<b>> \div <<a>> = <<b/a>>$.'
        wrong:
          - answer: x = <<b - a>>
            misconception: subtracts-coefficient
            feedback: >-
              You took away the number in front of the letter. It is multiplying the letter, so undo it by
              dividing.
          - answer: x = <<a*b>>
            misconception: same-operation
            feedback: You repeated an operation instead of undoing it. Use the opposite operation on both sides.
          - answer: x = <<a/b>>
            misconception: divides-backwards
            feedback: >-
              That division is the wrong way round. Decide what is being shared or measured: that number goes
              first, on top.
      - id: one-step-multiply-over
        type: expression
        difficulty: 2
        vars:
          a: 2..9
          b: 3..12
        question: Solve $\dfrac{x}{<<a>>} = <<b>>$.
        correct: x = <<a*b>>
        hints:
          - $x$ has been divided by <<a>>.
          - Do the opposite to both sides.
        explanation: 'Multiply both sides by <<a>>: $x = <<b>> \times <<a>> = <<a*b>>$.'
        wrong:
          - answer: x = <<b/a>>
            misconception: same-operation
            feedback: You repeated an operation instead of undoing it. Use the opposite operation on both sides.
      - id: one-step-multiply-tickets
        type: expression
        difficulty: 2
        vars:
          a: 3..8
          s: 6..15
        question: Tickets cost $t$ pounds each, and <<a>> of them cost £<<a*s>>. Use an equation to find $t$.
        correct: t = <<s>>
        unit: £
        hints:
          - The equation is $<<a>>t = <<a*s>>$.
          - What undoes multiplying by <<a>>?
        explanation: $<<a>>t = <<a*s>>$. Dividing both sides by <<a>> gives $t = <<s>>$.
        wrong:
          - answer: t = <<a*s - a>>
            misconception: subtracts-coefficient
            feedback: >-
              You took away the number in front of the letter. It is multiplying the letter, so undo it by
              dividing.
          - answer: t = <<a*a*s>>
            misconception: same-operation
            feedback: You repeated an operation instead of undoing it. Use the opposite operation on both sides.

  - id: two-step
    name: Solve two-step equations
    section: equations
    difficulty: 5
    estimatedMinutes: 18
    prerequisites: [one-step-add, one-step-multiply, substitute]
    encompassing:
      - {concept: one-step-add, weight: 0.9}
      - {concept: one-step-multiply, weight: 0.9}
      - {concept: substitute, weight: 0.4}
    instruction: |
      In $2x + 6 = 14$, two things have happened to $x$. It was multiplied by 2, and then 6 was added.

      ![x is multiplied by 2 and then 6 is added to make 14. Going back, subtract 6 and then divide by 2](diagrams/two-step.svg)

      Undo them in **reverse order**, just as you take off your shoes before your socks. Subtract 6 from
      both sides to get $2x = 8$. Then divide both sides by 2 to get $x = 4$.
    workedExample: |
      Solve $5x - 7 = 23$.

      1. Add 7 to both sides: $5x = 30$.
      2. Divide both sides by 5: $x = 6$.
      3. Check: $5 \times 6 - 7 = 23$.
    problems:
      - id: two-step-bare
        type: expression
        difficulty: 2
        vars:
          a: 2..9
          s: -4..12 except 0, 1
          b: -15..15 except 0
        question: Solve $<<a>>x <<signed(b)>> = <<a*s + b>>$.
        correct: x = <<s>>
        hints:
          - First get $<<a>>x$ alone, by undoing the $<<signed(b)>>$.
          - Then undo the multiplying.
        explanation: >-
          <<if(b > 0, "Subtract", "Add")>> <<abs(b)>> <<if(b > 0, "from", "to")>> both sides: $<<a>>x = <<a*s>>$.
          Divide by <<a>>: $x = <<s>>$.
        wrong:
          - answer: x = <<(a*s + 2*b)/a>>
            misconception: same-operation
            feedback: You repeated an operation instead of undoing it. Use the opposite operation on both sides.
          - answer: x = <<(a*s + b)/a - b>>
            misconception: undo-order
            feedback: >-
              The steps were undone in the wrong order. Undo the last thing that was done first, and do it to the
              whole of each side.
          - answer: x = <<a*s - a>>
            misconception: subtracts-coefficient
            feedback: >-
              You took away the number in front of the letter. It is multiplying the letter, so undo it by
              dividing.
      - id: two-step-think
        type: number
        difficulty: 2
        vars:
          a: 2..9
          s: 3..12
          b: 2..15
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        where: [a*s > b]
        question: >-
          <<who>> thinks of a number, multiplies it by <<a>> and then subtracts <<b>>. The result is <<a*s - b>>.
          What was the number?
        correct: <<s>>
        hints:
          - Work backwards. What was the last step?
          - Undo the subtracting, then undo the multiplying.
        explanation: $<<a>>n - <<b>> = <<a*s - b>>$. Adding <<b>> gives $<<a>>n = <<a*s>>$, so $n = <<s>>$.
        wrong:
          - answer: <<(a*s - 2*b)/a>>
            misconception: same-operation
            feedback: You repeated an operation instead of undoing it. Use the opposite operation on both sides.
          - answer: <<(a*s - b)/a + b>>
            misconception: undo-order
            feedback: >-
              The steps were undone in the wrong order. Undo the last thing that was done first, and do it to the
              whole of each side.
      - id: two-step-mend
        type: expression
        difficulty: 3
        vars:
          a: 2..5
          m: 1..3
          b: a*m
          s: 12..20
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        question: >-
          <<who>> solves $<<a>>x + <<b>> = <<a*s + b>>$ by writing $x + <<b>> = <<s + b/a>>$. That is not right.
          What is $x$?
        correct: x = <<s>>
        askWhy: true
        hints:
          - To divide a side by <<a>>, you must divide every term on it.
          - It is easier to subtract <<b>> first.
        explanation: <<who>> did not divide the <<b>>. Subtracting it first gives $<<a>>x = <<a*s>>$, so $x = <<s>>$.
        wrong:
          - answer: x = <<s + b/a - b>>
            misconception: undo-order
            feedback: >-
              The steps were undone in the wrong order. Undo the last thing that was done first, and do it to the
              whole of each side.
          - answer: x = <<s + 2*b/a>>
            misconception: same-operation
            feedback: You repeated an operation instead of undoing it. Use the opposite operation on both sides.

  - id: bracket-equations
    name: Solve equations with brackets
    section: equations
    difficulty: 6
    estimatedMinutes: 18
    prerequisites: [two-step, expand]
    encompassing:
      - {concept: two-step, weight: 0.9}
      - {concept: expand, weight: 0.7}
    instruction: |
      $3(x + 2) = 21$ says that three lots of the bracket make 21. There are two good ways to go on.

      | Divide first | Expand first |
      | --- | --- |
      | $x + 2 = 7$ | $3x + 6 = 21$ |
      | $x = 5$ | $3x = 15$, so $x = 5$ |

      Dividing first is quicker when the division is exact. Expanding first always works, as long as you
      multiply **both** terms. You cannot take the 2 away first, because it is inside the bracket: there
      are really three of it.
    workedExample: |
      Solve $4(2x - 1) = 20$.

      1. Divide both sides by 4: $2x - 1 = 5$.
      2. Add 1: $2x = 6$.
      3. Divide by 2: $x = 3$. Check: $4 \times (6 - 1) = 20$.
    problems:
      - id: bracket-equations-bare
        type: expression
        difficulty: 2
        vars:
          a: 2..8
          b: -7..9 except 0
          s: 2..12
        where: [s + b != 0]
        question: Solve $<<a>>(x <<signed(b)>>) = <<a*(s + b)>>$.
        correct: x = <<s>>
        hints:
          - <<a>> lots of the bracket make $<<a*(s + b)>>$. What is one lot?
          - Now undo the $<<signed(b)>>$.
        explanation: 'Divide both sides by <<a>>: $x <<signed(b)>> = <<s + b>>$. So $x = <<s>>$.'
        wrong:
          - answer: x = <<(a*(s + b) - b)/a>>
            misconception: first-term-only
            feedback: The number outside a bracket multiplies every term inside, not just the first.
          - answer: x = <<s + 2*b>>
            misconception: same-operation
            feedback: You repeated an operation instead of undoing it. Use the opposite operation on both sides.
      - id: bracket-equations-party
        type: number
        difficulty: 2
        vars:
          a: 3..8
          b: 2..5
          s: 6..14
        question: >-
          A group of <<a>> friends each buy a cinema ticket and a £<<b>> drink. Together they pay £<<a*(s + b)>>.
          How much is one ticket?
        correct: <<s>>
        unit: £
        hints:
          - If a ticket is $t$ pounds, one friend pays $t + <<b>>$.
          - Solve $<<a>>(t + <<b>>) = <<a*(s + b)>>$.
        explanation: $<<a>>(t + <<b>>) = <<a*(s + b)>>$, so $t + <<b>> = <<s + b>>$. A ticket is £<<s>>.
        wrong:
          - answer: <<(a*(s + b) - b)/a>>
            misconception: first-term-only
            feedback: You took off only one drink. Each of the <<a>> friends bought one.
      - id: bracket-equations-mend
        type: expression
        difficulty: 3
        vars:
          a: 2..5
          c: 2..4
          b: 1..7
          s: 2..9
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        where: [c*s > b]
        question: >-
          <<who>> starts to solve $<<a>>(<<c>>x - <<b>>) = <<a*(c*s - b)>>$ by writing
          $<<a*c>>x - <<b>> = <<a*(c*s - b)>>$. That is not right. What is $x$?
        correct: x = <<s>>
        askWhy: true
        hints:
          - Both terms in the bracket must be multiplied by <<a>>.
          - Expand it properly, then solve in two steps.
        explanation: It should be $<<a*c>>x - <<a*b>> = <<a*(c*s - b)>>$. Then $<<a*c>>x = <<a*c*s>>$, so $x = <<s>>$.
        wrong:
          - answer: x = <<(a*(c*s - b) + b)/(a*c)>>
            misconception: first-term-only
            feedback: The number outside a bracket multiplies every term inside, not just the first.

  - id: both-sides
    name: Solve equations with the unknown on both sides
    section: equations
    difficulty: 7
    estimatedMinutes: 20
    prerequisites: [two-step, like-terms]
    encompassing:
      - {concept: two-step, weight: 0.9}
      - {concept: like-terms, weight: 0.6}
    instruction: |
      In $5x + 2 = 3x + 10$ there are $x$ terms on both sides. Every $x$ is the same number, so you can
      take the same number of them from each side and stay level.

      ![Five x and 2 is as long as three x and 10, so two x and 2 matches 10](diagrams/both-sides.svg)

      Taking away $3x$ leaves $2x + 2 = 10$, which you know how to solve.

      Remove the **smaller** $x$ term, so that what remains is positive. If an $x$ term is being
      subtracted, add it to both sides.
    workedExample: |
      Solve $2x + 9 = 6x - 3$.

      1. Subtract $2x$ from both sides: $9 = 4x - 3$.
      2. Add 3: $12 = 4x$.
      3. So $x = 3$. Check: both sides are 15.
    problems:
      - id: both-sides-bare
        type: expression
        difficulty: 2
        vars:
          c: 1..6
          a: c + 2..9
          s: -3..9 except 0, 1
          b: -9..9 except 0
          d: (a - c)*s + b
        where: [d != 0]
        question: Solve $<<a>>x <<signed(b)>> = <<term(c, "x")>> <<signed(d)>>$.
        correct: x = <<s>>
        hints:
          - Subtract $<<term(c, "x")>>$ from both sides.
          - Now it is a two-step equation.
        explanation: >-
          Subtracting $<<term(c, "x")>>$ gives $<<a - c>>x <<signed(b)>> = <<d>>$. So $<<a - c>>x = <<d - b>>$,
          and $x = <<s>>$.
        wrong:
          - answer: x = <<(d - b)/(a + c)>>
            misconception: same-operation
            feedback: You repeated an operation instead of undoing it. Use the opposite operation on both sides.
          - answer: x = <<(d + b)/(a - c)>>
            misconception: same-operation
            feedback: You repeated an operation instead of undoing it. Use the opposite operation on both sides.
      - id: both-sides-saving
        type: number
        difficulty: 3
        vars:
          c: 2..5
          a: c + 2..9
          s: 3..9
          b: 5..20
          d: (a - c)*s + b
        question: >-
          Ana has £<<b>> and saves £<<a>> a week. Ben has £<<d>> and saves £<<c>> a week. After how many weeks
          will they have the same amount?
        correct: <<s>>
        hints:
          - After $w$ weeks Ana has $<<a>>w + <<b>>$ pounds. What does Ben have?
          - Make the two equal, and take $<<c>>w$ from both sides.
        explanation: >-
          $<<a>>w + <<b>> = <<c>>w + <<d>>$ gives $<<a - c>>w = <<d - b>>$, so $w = <<s>>$. Each then has
          £<<a*s + b>>.
        wrong:
          - answer: <<(d - b)/(a + c)>>
            misconception: same-operation
            feedback: You repeated an operation instead of undoing it. Use the opposite operation on both sides.
      - id: both-sides-mend
        type: expression
        difficulty: 3
        vars:
          c: 2..4
          a: c + 2..9
          s: 2..7
          b: 1..9
          d: (a + c)*s + b
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        question: >-
          <<who>> starts to solve $<<a>>x + <<b>> = <<d>> - <<c>>x$ by writing $<<a - c>>x + <<b>> = <<d>>$. That
          is not right. What is $x$?
        correct: x = <<s>>
        askWhy: true
        hints:
          - On the right, $<<c>>x$ is being subtracted. What undoes that?
          - Add $<<c>>x$ to both sides.
        explanation: >-
          Adding $<<c>>x$ to both sides gives $<<a + c>>x + <<b>> = <<d>>$. So $<<a + c>>x = <<d - b>>$, and
          $x = <<s>>$.
        wrong:
          - answer: x = <<(d - b)/(a - c)>>
            misconception: same-operation
            feedback: You repeated an operation instead of undoing it. Use the opposite operation on both sides.

  - id: fraction-equations
    name: Solve equations with fractions
    section: equations
    difficulty: 7
    estimatedMinutes: 20
    prerequisites: [two-step, divide-fractions, find-whole]
    encompassing:
      - {concept: two-step, weight: 0.8}
      - {concept: divide-fractions, weight: 0.4}
      - {concept: find-whole, weight: 0.4}
    instruction: |
      A fraction bar means divide, so you undo it by multiplying. Look carefully at **how much** is above
      the bar, because the bar acts like a bracket.

      - In $\frac{x}{4} + 3 = 5$, the 3 was added last. Subtract it first, then multiply: $x = 8$.
      - In $\frac{x + 3}{4} = 5$, the dividing came last. Multiply first, then subtract: $x = 17$.

      For $\frac{2}{3}x = 10$, divide both sides by $\frac{2}{3}$. That is finding the whole from a part,
      and gives $x = 15$.
    workedExample: |
      Solve $\frac{2x - 1}{3} = 5$.

      1. Multiply both sides by 3: $2x - 1 = 15$.
      2. Add 1: $2x = 16$.
      3. So $x = 8$. Check: $15 \div 3 = 5$.
    problems:
      - id: fraction-equations-bare
        type: expression
        difficulty: 2
        vars:
          a: 2..8
          q: 2..9
          b: -6..9 except 0
        where: [q + b > 0]
        question: Solve $\dfrac{x}{<<a>>} <<signed(b)>> = <<q + b>>$.
        correct: x = <<a*q>>
        hints:
          - Which was done to $x$ last? Undo that first.
          - When the fraction is alone, multiply both sides by <<a>>.
        explanation: >-
          <<if(b > 0, "Subtract", "Add")>> <<abs(b)>> <<if(b > 0, "from", "to")>> both sides:
          $\frac{x}{<<a>>} = <<q>>$. Multiply by <<a>>: $x = <<a*q>>$.
        wrong:
          - answer: x = <<a*(q + b) - b>>
            misconception: undo-order
            feedback: >-
              The steps were undone in the wrong order. Undo the last thing that was done first, and do it to the
              whole of each side.
          - answer: x = <<q/a>>
            misconception: same-operation
            feedback: You repeated an operation instead of undoing it. Use the opposite operation on both sides.
      - id: fraction-equations-sweets
        type: number
        difficulty: 3
        vars:
          a: 3..6
          q: 4..12
          b: 2..9
          who: [Amara, Dev, Elif, Finn, Hana, Jonah, Leila, Omar, Priya, Sam]
        where: [a*q > b + 4]
        question: >-
          <<who>> adds <<b>> sweets to a bag, then shares the whole bag equally among <<a>> friends. Each gets
          <<q>>. How many sweets were in the bag at first?
        correct: <<a*q - b>>
        hints:
          - The equation is $\frac{n + <<b>>}{<<a>>} = <<q>>$.
          - Undo the sharing first.
        explanation: Multiplying by <<a>> gives $n + <<b>> = <<a*q>>$, so $n = <<a*q - b>>$.
        wrong:
          - answer: <<(q - b)*a>>
            misconception: undo-order
            feedback: >-
              The steps were undone in the wrong order. Undo the last thing that was done first, and do it to the
              whole of each side.
          - answer: <<a*q + b>>
            misconception: same-operation
            feedback: You repeated an operation instead of undoing it. Use the opposite operation on both sides.
      - id: fraction-equations-coefficient
        type: expression
        difficulty: 3
        vars:
          b: 3..10
          a: 2..b - 1
          u: 3..12
        where: ['gcd(a, b) = 1']
        question: Solve $\dfrac{<<a>>}{<<b>>}x = <<a*u>>$.
        correct: x = <<b*u>>
        hints:
          - Multiply both sides by <<b>> to clear the fraction.
          - Then divide both sides by <<a>>.
        explanation: Multiplying by <<b>> gives $<<a>>x = <<a*u*b>>$. Dividing by <<a>> gives $x = <<b*u>>$.
        wrong:
          - answer: x = <<a*u*a/b>>
            misconception: part-as-whole
            feedback: >-
              You treated the amount you were given as the whole. It is only a part, so the whole must be bigger.
          - answer: x = <<u>>
            misconception: unit-fraction-only
            feedback: That is the size of one part, which is a good start. How many of those parts do you need?

  - id: form-equations
    name: Form and solve equations
    section: equations
    difficulty: 8
    estimatedMinutes: 25
    prerequisites: [both-sides, bracket-equations]
    encompassing:
      - {concept: both-sides, weight: 0.5}
      - {concept: bracket-equations, weight: 0.6}
      - {concept: write-expressions, weight: 0.8}
      - {concept: like-terms, weight: 0.6}
    instruction: |
      Algebra lets you work with a number before you know it.

      1. **Choose a letter** for one unknown, and say what it stands for.
      2. **Write the other amounts** using that letter.
      3. **Find two things that are equal.** That is your equation.
      4. **Solve it**, and check in the story.

      Finally, read the question again. It may ask for something other than your letter.
    workedExample: |
      Ben is 4 years older than Ana. Their ages add up to 26. How old is Ben?

      1. Let Ana's age be $a$. Then Ben's is $a + 4$.
      2. $a + a + 4 = 26$, so $2a = 22$ and $a = 11$.
      3. Ben is $11 + 4 = 15$. Check: $11 + 15 = 26$.
    problems:
      - id: form-equations-rectangle
        type: number
        difficulty: 3
        vars:
          s: 3..15
          b: 2..9
        question: A rectangle is <<b>> cm longer than it is wide. Its perimeter is <<4*s + 2*b>> cm. How wide is it?
        correct: <<s>>
        unit: cm
        hints:
          - Call the width $w$. What is the length?
          - Add all four sides, and make the total equal to <<4*s + 2*b>>.
        explanation: >-
          $2w + 2(w + <<b>>) = <<4*s + 2*b>>$, so $4w + <<2*b>> = <<4*s + 2*b>>$. Then $4w = <<4*s>>$, and the
          width is <<s>> cm.
        wrong:
          - answer: <<s + b/4>>
            misconception: first-term-only
            feedback: Both of the long sides have the extra <<b>> cm.
          - answer: <<s + b>>
            feedback: That is the length. The question asks for the width.
      - id: form-equations-choose
        type: multiple_choice
        difficulty: 2
        vars:
          a: 2..3
          b: 3..7
          s: 4..12
          t: a*s + b
        where: [a != b]
        question: >-
          A taxi charges £<<b>>, plus £<<a>> for each mile. A trip of $m$ miles costs £<<t>>. Which equation says
          this?
        options:
          - $<<a>>m + <<b>> = <<t>>$
          - $<<b>>m + <<a>> = <<t>>$
          - $<<a + b>>m = <<t>>$
          - $<<a>>(m + <<b>>) = <<t>>$
        correct: 0
        hints:
          - Which amount is paid again for every mile?
          - Which amount is paid only once?
        explanation: >-
          The miles cost $<<a>>m$ and the £<<b>> is paid once, so $<<a>>m + <<b>> = <<t>>$. The trip was <<s>>
          miles.
        wrong:
          - answer: 1
            misconception: word-order
            feedback: >-
              Try the story with an easy number, then try your answer with the same number. They do not do the
              same thing.
          - answer: 2
            misconception: joins-unlike
            feedback: >-
              You joined terms that are not alike. Letter terms and plain numbers stay apart, and an answer may
              have a plus or minus in it.
      - id: form-equations-cards
        type: number
        difficulty: 3
        vars:
          a: 3..6
          s: 4..15
          b: 2..12
        question: >-
          Ana has some cards. Ben has <<a>> times as many as Ana, and Mei has <<b>> more than Ana. Together they
          have <<(a + 2)*s + b>>. How many does Ben have?
        correct: <<a*s>>
        hints:
          - Call Ana's number $n$. Write Ben's and Mei's using $n$.
          - Add all three and solve. Then find Ben's number.
        explanation: >-
          $n + <<a>>n + n + <<b>> = <<(a + 2)*s + b>>$, so $<<a + 2>>n = <<(a + 2)*s>>$ and $n = <<s>>$. Ben has
          $<<a>> \times <<s>> = <<a*s>>$.
        wrong:
          - answer: <<s>>
            feedback: That is Ana's number, so your equation worked. Now find Ben's.
