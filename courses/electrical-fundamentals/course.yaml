course:
  id: electrical-fundamentals
  name: Electrical fundamentals
  description: >-
    From electric charge to working out the currents, voltages and power in
    simple direct-current circuits. It needs only arithmetic and decimals.
  version: "1.0"
  language: en
  estimatedHours: 4

sections:
  - id: quantities
    name: Charge, current and voltage
    description: What moves in a circuit, what moves it, and how both are measured.
  - id: laws
    name: Resistance and power
    description: The few formulas that connect everything else.
  - id: networks
    name: Series and parallel
    description: Circuits with more than one part.
  - id: practice
    name: At the bench
    description: Measuring a circuit, and protecting it.

concepts:
  - id: charge
    name: Electric charge
    section: quantities
    difficulty: 1
    estimatedMinutes: 10
    knowledgePoints:
      - id: two-kinds
        instruction: |
          Everything is made of atoms, and atoms contain two kinds of **electric charge**.

          | Particle | Charge | Where it is |
          | --- | --- | --- |
          | Proton | Positive | Held in the nucleus |
          | Neutron | None | Held in the nucleus |
          | Electron | Negative | Outside the nucleus, and can be moved |

          With equal numbers of protons and electrons, an object is **neutral**. If it
          gains electrons it becomes negative, and if it loses them it becomes positive.

          - Like charges **repel**. Opposite charges **attract**.
          - Charge is never made or destroyed. It only moves from place to place.
          - Charge has the symbol $Q$ and is measured in **coulombs** (C).
        workedExample: |
          A neutral balloon is rubbed on a neutral wool sweater and becomes negative.
          What has happened to the sweater?

          1. The balloon is negative, so it has **gained** electrons.
          2. Those electrons came from the sweater, which has **lost** them.
          3. So the sweater is **positive**, by exactly as much as the balloon is negative.

          The two now have opposite charges, which is why the balloon sticks.
        problems:
          - id: charge-unit
            type: fill_blank
            question: What is the name of the unit of electric charge?
            correct: [coulomb, coulombs, the coulomb, a coulomb, C]
            explanation: Charge is measured in coulombs, written C.
            difficulty: 1
          - id: charge-particles
            type: matching
            question: Match each particle to its charge.
            options: [Proton|Positive, Electron|Negative, Neutron|No charge]
            correct: "0,1,2"
            explanation: Protons are positive, electrons are negative, and neutrons are neutral.
            difficulty: 1
          - id: charge-becoming-positive
            type: multiple_choice
            question: A neutral glass rod is rubbed with silk and becomes positive. What has the rod done?
            options: [Gained protons, Gained electrons, Lost electrons, Lost neutrons]
            correct: 2
            explanation: Protons stay in their nuclei. The rod lost electrons, which left it with more positive charge than negative.
            difficulty: 2
          - id: charge-like-charges
            type: true_false
            question: Two negative charges attract each other.
            correct: false
            explanation: Like charges repel. It is opposite charges that attract.
            difficulty: 1
          - id: charge-total
            type: fill_blank
            question: A charge of +7 C and a charge of −3 C are brought together. What is the total charge, in coulombs?
            correct: [4, 4 C, 4C, 4 coulombs]
            explanation: Opposite charges cancel, so $7 - 3 = 4$ C is left.
            difficulty: 2
          - id: charge-count-electrons
            type: fill_blank
            question: A neutral copper atom has 29 protons. How many electrons does it have?
            correct: [29, 29 electrons]
            explanation: Neutral means that the charges cancel, so there is one electron for each of the 29 protons.
            difficulty: 1
          - id: charge-hanging-balls
            type: scenario
            question: Two light balls hang side by side and push each other apart. The left one is positive. What can you say about the right one?
            options: [It is positive, It is negative, It is neutral, It has no electrons left]
            correct: 0
            explanation: Only like charges repel, so it is positive too. It has lost a tiny share of its electrons, not all of them.
            difficulty: 2
          - id: charge-conserved
            type: fill_blank
            question: Two metal spheres carry a total of +10 C. They touch and then part, and one is left with +4 C. What is the charge on the other, in coulombs?
            correct: [6, 6 C, 6C, 6 coulombs]
            explanation: Charge is never lost, so the total is still 10 C and the other has $10 - 4 = 6$ C.
            difficulty: 2
          - id: charge-order
            type: ordering
            question: Put these atoms in order, from the most negative to the most positive.
            options:
              - 11 protons and 10 electrons
              - 8 protons and 10 electrons
              - 12 protons and 10 electrons
              - 10 protons and 10 electrons
            correct: "1,3,0,2"
            explanation: Take the electrons from the protons. In order, that gives −2, 0, +1 and +2.
            difficulty: 3

  - id: prefixes
    name: Milli, kilo and mega
    section: quantities
    difficulty: 2
    estimatedMinutes: 12
    knowledgePoints:
      - id: converting
        instruction: |
          Electrical quantities can be tiny or huge, so their units take a **prefix**. The
          prefixes work the same way on amperes (A), volts (V), ohms (Ω) and watts (W).

          | Prefix | Symbol | Means | Example |
          | --- | --- | --- | --- |
          | mega | M | a million | 1 MΩ = 1,000,000 Ω |
          | kilo | k | a thousand | 1 kW = 1,000 W |
          | milli | m | a thousandth | 1 mA = 0.001 A |
          | micro | µ | a millionth | 1 µV = 0.000001 V |

          Each step along **µ, m, no prefix, k, M** is a factor of 1,000. Changing to a
          smaller unit makes the number bigger, and changing to a bigger unit makes it smaller.
        instructionContent:
          - type: callout
            title: Capital letters matter
            body: A small **m** is milli and a capital **M** is mega. One MW is a thousand million times one mW.
        workedExample: |
          Write 250 mA in amperes, and 4.7 kΩ in ohms.

          1. An ampere is bigger than a milliampere, so divide: $250 \div 1000 = 0.25$ A.
          2. An ohm is smaller than a kilohm, so multiply: $4.7 \times 1000 = 4700$ Ω.
        problems:
          - id: prefixes-kilovolts
            type: fill_blank
            question: What is 3 kV, in volts?
            correct: [3000, 3000 V, 3000V, 3000 volts]
            explanation: Kilo means a thousand, so $3 \times 1000 = 3000$ V.
            difficulty: 1
          - id: prefixes-meanings
            type: matching
            question: Match each prefix to its meaning.
            options: [kilo|A thousand, milli|A thousandth, mega|A million, micro|A millionth]
            correct: "0,1,2,3"
            explanation: Kilo and mega make a unit a thousand and a million times bigger. Milli and micro make it that much smaller.
            difficulty: 1
          - id: prefixes-to-amperes
            type: fill_blank
            question: What is 500 mA, in amperes?
            correct: [0.5, 0.5 A, 0.5A, 0.5 amps]
            explanation: There are 1,000 mA in an ampere, so $500 \div 1000 = 0.5$ A.
            difficulty: 2
          - id: prefixes-to-milliamperes
            type: fill_blank
            question: What is 0.02 A, in milliamperes?
            correct: [20, 20 mA, 20mA]
            explanation: A milliampere is smaller, so the number grows to $0.02 \times 1000 = 20$ mA.
            difficulty: 2
          - id: prefixes-same-resistance
            type: multiple_choice
            question: Which of these is the same as 2,200 Ω?
            options: [22 kΩ, 2.2 kΩ, 2.2 MΩ, 2.2 mΩ]
            correct: 1
            explanation: $2200 \div 1000 = 2.2$, and a thousand ohms is one kΩ.
            difficulty: 2
          - id: prefixes-order
            type: ordering
            question: Put these currents in order, from the smallest to the largest.
            options: [0.3 A, 900 µA, 2 A, 40 mA]
            correct: "1,3,0,2"
            explanation: In milliamperes they are 0.9, 40, 300 and 2,000.
            difficulty: 3
          - id: prefixes-compare
            type: true_false
            question: 1,500 mV is more than 1 V.
            correct: true
            explanation: $1500 \div 1000 = 1.5$, so it is 1.5 V.
            difficulty: 1
          - id: prefixes-megohms
            type: fill_blank
            question: What is 1.5 MΩ, in kilohms?
            correct: [1500, 1500 kΩ, 1500kΩ]
            explanation: From mega to kilo is one step of 1,000, so $1.5 \times 1000 = 1500$ kΩ.
            difficulty: 3
          - id: prefixes-charger
            type: scenario
            question: A speaker needs a charger that can supply at least 1.2 A. Which of these will do?
            options: [One marked 120 mA, One marked 800 mA, One marked 5000 µA, One marked 1500 mA]
            correct: 3
            explanation: 1.2 A is 1,200 mA, and only 1,500 mA reaches that. 5,000 µA is just 5 mA.
            difficulty: 3

  - id: complete-circuits
    name: Complete circuits
    section: quantities
    difficulty: 2
    estimatedMinutes: 12
    prerequisites: [charge]
    encompassing:
      - {concept: charge, weight: 0.2}
    knowledgePoints:
      - id: the-loop
        instruction: |
          A **circuit** is an unbroken loop that charge can flow around. It has a **source**
          of energy, such as a battery, and a **load** that uses the energy, such as a lamp.

          ![A battery, an open switch and a lamp joined in one loop](diagrams/simple-circuit.svg)

          The loop is made of **conductors**: materials, such as metals, in which electrons
          move freely. **Insulators**, such as plastic, rubber and glass, hold their electrons
          tightly, and keep the charge on its path.

          - A **closed circuit** has no gaps, so charge flows.
          - An **open circuit** has a gap, so nothing flows anywhere in the loop. A switch
            is a gap that you control.
          - A **short circuit** is an easy path that bypasses the load. Far too much charge
            flows, and the wires get hot.
        instructionContent:
          - type: callout
            title: Stay safe
            body: Experiment only with small batteries, and never join their two ends with a bare wire. The electricity in a wall socket can kill.
        workedExample: |
          The lamp in the diagram is off. Why, and what would light it?

          1. Start at the battery's + end and follow the wire.
          2. The path stops at the switch. There is a gap, so this is an **open** circuit.
          3. Closing the switch completes the path, through the lamp and back to the
             battery's − end. The lamp lights.
        problems:
          - id: circuits-conductor
            type: multiple_choice
            question: Which of these, placed across a gap in a circuit, would let the lamp light?
            options: [A rubber band, A steel paper clip, A glass marble, A plastic ruler]
            correct: 1
            explanation: Steel is a metal, so it conducts. Rubber, glass and plastic are insulators.
            difficulty: 1
          - id: circuits-insulator
            type: fill_blank
            question: A material that charge cannot easily flow through is called an ___. (One word.)
            correct: [insulator, insulators, an insulator]
            explanation: An insulator holds its electrons tightly, so they cannot flow.
            difficulty: 1
          - id: circuits-parts
            type: matching
            question: Match each part to its job.
            options:
              - Battery|Supplies the energy
              - Lamp|Turns the energy into light
              - Switch|Opens and closes the loop
              - Plastic coating|Keeps the charge in the wire
            correct: "0,1,2,3"
            explanation: The battery is the source, the lamp is the load, the switch is a gap that you control, and the coating is an insulator.
            difficulty: 1
          - id: circuits-gap-after-lamp
            type: true_false
            question: A lamp stays lit if the only gap in its loop is in the wire that leads back to the battery.
            correct: false
            explanation: A gap anywhere stops the flow everywhere in the loop.
            difficulty: 2
          - id: circuits-short
            type: fill_blank
            question: An easy path that lets charge bypass the load is called a ___ circuit. (One word.)
            correct: [short, short circuit]
            explanation: It is a short circuit. With no load to limit the flow, the wires get hot.
            difficulty: 1
          - id: circuits-one-wire
            type: scenario
            question: Sam runs one wire from a battery's + end to a working lamp, and nothing happens. What will light the lamp?
            options:
              - Using a thicker wire
              - Moving the wire to the battery's − end
              - Adding a wire from the lamp's other terminal to the battery's − end
              - Adding a wire from the battery's + end to its − end
            correct: 2
            explanation: Charge needs a whole loop that passes through the lamp. A wire straight from + to − would be a short circuit.
            difficulty: 2
          - id: circuits-materials
            type: matching
            question: Is each material a conductor or an insulator?
            options: [Copper|Conductor, Glass|Insulator, Silver|Conductor, Rubber|Insulator]
            correct: "0,1,2,3"
            explanation: Copper and silver are metals, so they conduct. Glass and rubber do not.
            difficulty: 1
          - id: circuits-carriers
            type: fill_blank
            question: Which particles move along a copper wire when charge flows? (One word.)
            correct: [electrons, electron]
            explanation: Some of a metal's electrons are free to move. Its protons stay in their nuclei.
            difficulty: 2
          - id: circuits-broken-filament
            type: multiple_choice
            question: The thin wire inside a circuit's only lamp snaps. What is the result?
            options: [An open circuit, A closed circuit, A short circuit, A brighter lamp]
            correct: 0
            explanation: The break is a gap in the loop, just like an open switch.
            difficulty: 2

  - id: current
    name: Current
    section: quantities
    difficulty: 3
    estimatedMinutes: 15
    prerequisites: [complete-circuits]
    encompassing:
      - {concept: charge, weight: 0.5}
      - {concept: complete-circuits, weight: 0.3}
    knowledgePoints:
      - id: rate-of-flow
        instruction: |
          **Current** is how much charge passes a point each second. It has the symbol $I$
          and is measured in **amperes** (A), or amps. One ampere is one coulomb per second.

          $$I = \frac{Q}{t}$$

          Here $Q$ is in coulombs and $t$ is in **seconds**. Turned around, the formula gives
          $Q = I \times t$ and $t = Q \div I$.

          Current is **not used up**. Like the links of a bicycle chain, as much charge leaves
          a lamp as enters it. What the lamp takes is energy.

          By convention, current is drawn flowing round the circuit from the battery's + end
          to its − end. Electrons, being negative, drift the other way.
        workedExample: |
          In 2 minutes, 60 C of charge passes through a lamp. What is the current?

          1. Change the time to seconds: $2 \times 60 = 120$ s.
          2. Divide the charge by the time: $I = \dfrac{60}{120} = 0.5$ A.
        problems:
          - id: current-from-charge
            type: fill_blank
            question: A charge of 12 C passes through a wire in 4 s. What is the current, in amperes?
            correct: [3, 3 A, 3A, 3 amps]
            explanation: $I = Q \div t = 12 \div 4 = 3$ A.
            difficulty: 1
          - id: current-meaning
            type: multiple_choice
            question: What does a current of 5 A mean?
            options:
              - The wire holds 5 C of charge
              - One coulomb passes every 5 seconds
              - Five electrons pass each second
              - Five coulombs pass each second
            correct: 3
            explanation: An ampere is one coulomb per second, so 5 A is five coulombs per second.
            difficulty: 1
          - id: current-find-charge
            type: fill_blank
            question: A current of 2 A flows for 15 s. How much charge passes, in coulombs?
            correct: [30, 30 C, 30C, 30 coulombs]
            explanation: $Q = I \times t = 2 \times 15 = 30$ C.
            difficulty: 2
          - id: current-used-up
            type: true_false
            question: Less current comes out of a lamp than goes into it.
            correct: false
            explanation: The current is the same on both sides. The lamp takes energy from the charge, and the charge flows on.
            difficulty: 2
          - id: current-minutes
            type: fill_blank
            question: A charge of 360 C passes through a motor in 3 minutes. What is the current, in amperes?
            correct: [2, 2 A, 2A, 2 amps]
            explanation: Three minutes is 180 s, so $I = 360 \div 180 = 2$ A.
            difficulty: 3
          - id: current-find-time
            type: fill_blank
            question: How long does a current of 0.5 A take to deliver 20 C, in seconds?
            correct: [40, 40 s, 40s, 40 seconds]
            explanation: $t = Q \div I = 20 \div 0.5 = 40$ s.
            difficulty: 3
          - id: current-order
            type: ordering
            question: Put these in order, from the smallest current to the largest.
            options: [8 C in 2 s, 30 C in 60 s, 3 C in 0.5 s, 20 C in 10 s]
            correct: "1,3,0,2"
            explanation: Divide each charge by its time. In order, the currents are 0.5 A, 2 A, 4 A and 6 A.
            difficulty: 3
          - id: current-two-chargers
            type: scenario
            question: Two chargers put the same charge into a battery. The first takes 1 hour and the second takes 2 hours. How does the second one's current compare?
            options: [It is twice as large, It is half as large, It is the same, It is a quarter as large]
            correct: 1
            explanation: The same charge in twice the time is half as much charge each second.
            difficulty: 2
          - id: current-units
            type: matching
            question: Match each symbol in $I = Q \div t$ to its unit.
            options: [$I$|Amperes, $Q$|Coulombs, $t$|Seconds]
            correct: "0,1,2"
            explanation: Current in amperes is charge in coulombs divided by time in seconds.
            difficulty: 1

  - id: voltage
    name: Voltage
    section: quantities
    difficulty: 3
    estimatedMinutes: 15
    prerequisites: [charge]
    encompassing:
      - {concept: charge, weight: 0.4}
    knowledgePoints:
      - id: energy-per-charge
        instruction: |
          A battery gives energy to the charge that passes through it, and a lamp takes that
          energy away again. **Voltage** is the energy given or taken for **each coulomb**.

          $$V = \frac{E}{Q}$$

          Energy $E$ is in joules (J) and voltage is in **volts** (V). A 9 V battery gives
          9 J to every coulomb. Turned around, $E = V \times Q$ and $Q = E \div V$.

          Voltage is always a difference **between two points**, which is why it is also
          called *potential difference*. We speak of the voltage *across* a lamp. It can be
          there when nothing flows, like water pressure behind a closed tap.

          Cells joined end to end, all facing the same way, add their voltages.
        workedExample: |
          A battery gives 24 J of energy to 4 C of charge. What is its voltage, and how much
          energy would it give to 10 C?

          1. Share the energy among the coulombs: $V = \dfrac{24}{4} = 6$ V.
          2. Each coulomb gets 6 J, so ten get $E = 6 \times 10 = 60$ J.
        problems:
          - id: voltage-from-energy
            type: fill_blank
            question: A battery gives 36 J of energy to 3 C of charge. What is its voltage, in volts?
            correct: [12, 12 V, 12V, 12 volts]
            explanation: $V = E \div Q = 36 \div 3 = 12$ V.
            difficulty: 1
          - id: voltage-meaning
            type: multiple_choice
            question: One volt is the same as which of these?
            options: [One joule per coulomb, One coulomb per second, One joule per second, One coulomb per joule]
            correct: 0
            explanation: Voltage is the energy, in joules, for each coulomb of charge.
            difficulty: 1
          - id: voltage-find-energy
            type: fill_blank
            question: How much energy does a 9 V battery give to 5 C of charge, in joules?
            correct: [45, 45 J, 45J, 45 joules]
            explanation: $E = V \times Q = 9 \times 5 = 45$ J.
            difficulty: 2
          - id: voltage-without-flow
            type: true_false
            question: A fresh battery has a voltage between its ends even when nothing is connected to it.
            correct: true
            explanation: The voltage is there, ready to push. Charge flows only once there is a complete loop.
            difficulty: 2
          - id: voltage-cells
            type: fill_blank
            question: Four 1.5 V cells are joined end to end, all facing the same way. What is the total voltage, in volts?
            correct: [6, 6 V, 6V, 6 volts]
            explanation: Each cell adds its own voltage, so $4 \times 1.5 = 6$ V.
            difficulty: 2
          - id: voltage-find-charge
            type: fill_blank
            question: A lamp with 6 V across it takes 48 J of energy. How much charge has passed through it, in coulombs?
            correct: [8, 8 C, 8C, 8 coulombs]
            explanation: Each coulomb brings 6 J, so $Q = 48 \div 6 = 8$ C.
            difficulty: 3
          - id: voltage-bird
            type: scenario
            question: A bird stands with both feet on one high-voltage wire, touching nothing else. Why is it unharmed?
            options:
              - Its feathers soak up the charge
              - The wire's voltage is used up before it reaches the bird
              - There is almost no voltage between its two feet
              - It is too light to press on the wire
            correct: 2
            explanation: Voltage is a difference between two points. Two points close together on one wire have almost none between them.
            difficulty: 3
          - id: voltage-order
            type: ordering
            question: Put these in order, from the lowest voltage to the highest.
            options: [18 J for 2 C, 60 J for 5 C, 30 J for 20 C, 5 J for 1 C]
            correct: "2,3,0,1"
            explanation: Divide each energy by its charge. In order, the voltages are 1.5 V, 5 V, 9 V and 12 V.
            difficulty: 3
          - id: voltage-units
            type: matching
            question: Match each quantity to its unit.
            options: [Voltage|Volt, Energy|Joule, Charge|Coulomb]
            correct: "0,1,2"
            explanation: A volt is one joule of energy for each coulomb of charge.
            difficulty: 1

  - id: resistance
    name: Resistance
    section: laws
    difficulty: 3
    estimatedMinutes: 15
    prerequisites: [current, voltage]
    encompassing:
      - {concept: current, weight: 0.3}
      - {concept: voltage, weight: 0.2}
    knowledgePoints:
      - id: what-sets-it
        instruction: |
          **Resistance** is how strongly something opposes current. With the same voltage,
          more resistance means less current. It has the symbol $R$ and is measured in
          **ohms** (Ω). A **resistor** is a part made to have a chosen resistance.

          Four things set the resistance of a wire:

          | Change | Resistance |
          | --- | --- |
          | Twice the **length** | Doubles |
          | Twice the **cross-sectional area** | Halves |
          | Another **material** | Low for copper, high for heater wire, enormous for plastic |
          | A higher **temperature** | Rises, in most metals |

          Think of a crowd in a corridor: a long, narrow one is harder to get through than a
          short, wide one.
        workedExample: |
          A wire has a resistance of 8 Ω. A second wire of the same metal is three times as
          long and has twice the cross-sectional area. What is its resistance?

          1. Three times the length: $8 \times 3 = 24$ Ω.
          2. Twice the area: $24 \div 2 = 12$ Ω.
        problems:
          - id: resistance-unit
            type: fill_blank
            question: What is the name of the unit of resistance?
            correct: [ohm, ohms, the ohm, an ohm, Ω]
            explanation: Resistance is measured in ohms, written with the Greek letter Ω.
            difficulty: 1
          - id: resistance-longer
            type: fill_blank
            question: A wire 2 m long has a resistance of 3 Ω. What is the resistance of 10 m of the same wire, in ohms?
            correct: [15, 15 Ω, 15Ω, 15 ohms]
            explanation: It is five times as long, so $3 \times 5 = 15$ Ω.
            difficulty: 2
          - id: resistance-lowest
            type: multiple_choice
            question: Which copper wire has the lowest resistance?
            options: [Long and thin, Short and thick, Long and thick, Short and thin]
            correct: 1
            explanation: A short wire has less to get through, and a thick one has more room for the charge.
            difficulty: 1
          - id: resistance-thicker
            type: fill_blank
            question: A wire has a resistance of 20 Ω. Another has the same metal and length, but four times the cross-sectional area. What is its resistance, in ohms?
            correct: [5, 5 Ω, 5Ω, 5 ohms]
            explanation: Four times the area gives a quarter of the resistance, so $20 \div 4 = 5$ Ω.
            difficulty: 2
          - id: resistance-hot-filament
            type: true_false
            question: A lamp's metal filament has more resistance when it is hot than when it is cold.
            correct: true
            explanation: The atoms of a hot metal vibrate more, and get in the electrons' way.
            difficulty: 2
          - id: resistance-dimmer
            type: scenario
            question: You want a battery-powered lamp to glow less brightly. Which change will do it?
            options:
              - Use shorter wires
              - Use thicker wires
              - Add another cell, facing the same way
              - Add a resistor to the loop
            correct: 3
            explanation: More resistance means less current through the lamp. Each of the other changes raises the current.
            difficulty: 2
          - id: resistance-order
            type: ordering
            question: These wires are all copper. Put them in order, from the lowest resistance to the highest.
            options:
              - 6 m long, area 1 mm²
              - 2 m long, area 2 mm²
              - 8 m long, area 2 mm²
              - 2 m long, area 1 mm²
            correct: "1,3,2,0"
            explanation: Resistance goes with length divided by area. In order, that is 1, 2, 4 and 6.
            difficulty: 4
          - id: resistance-both
            type: fill_blank
            question: A wire has a resistance of 12 Ω. Another of the same metal is twice as long and has three times the cross-sectional area. What is its resistance, in ohms?
            correct: [8, 8 Ω, 8Ω, 8 ohms]
            explanation: Double for the length and divide by three for the area, so $12 \times 2 \div 3 = 8$ Ω.
            difficulty: 3
          - id: resistance-quantities
            type: matching
            question: Match each quantity to what it tells you.
            options:
              - Current|How much charge passes each second
              - Voltage|How much energy each coulomb gains or loses
              - Resistance|How strongly the flow is opposed
            correct: "0,1,2"
            explanation: Voltage pushes, resistance opposes, and current is the flow that results.
            difficulty: 2

  - id: ohms-law
    name: Ohm's law
    section: laws
    difficulty: 4
    estimatedMinutes: 20
    prerequisites: [resistance, prefixes]
    encompassing:
      - {concept: resistance, weight: 0.6}
      - {concept: current, weight: 0.4}
      - {concept: voltage, weight: 0.4}
      - {concept: prefixes, weight: 0.3}
    knowledgePoints:
      - id: three-forms
        instruction: |
          Double the voltage across a resistor and the current through it doubles. Double the
          resistance instead and the current halves. **Ohm's law** says both at once:

          $$V = I \times R$$

          Know any two of the three and you can find the other.

          | To find | Use |
          | --- | --- |
          | Voltage, in volts | $V = I \times R$ |
          | Current, in amperes | $I = V \div R$ |
          | Resistance, in ohms | $R = V \div I$ |
        instructionContent:
          - type: callout
            title: Remove the prefixes first
            body: The formula works in volts, amperes and ohms. Change 20 mA to 0.02 A, and 3 kΩ to 3,000 Ω, before you use it.
        workedExample: |
          A 6 V battery is connected across a 2 kΩ resistor. What is the current, in milliamperes?

          1. Remove the prefix: 2 kΩ is 2,000 Ω.
          2. Choose the form that gives current: $I = \dfrac{V}{R} = \dfrac{6}{2000} = 0.003$ A.
          3. Change to the unit asked for: $0.003 \times 1000 = 3$ mA.
        problems:
          - id: ohms-find-current
            type: fill_blank
            question: There are 12 V across a 4 Ω resistor. What is the current, in amperes?
            correct: [3, 3 A, 3A, 3 amps]
            explanation: $I = V \div R = 12 \div 4 = 3$ A.
            difficulty: 1
          - id: ohms-find-voltage
            type: fill_blank
            question: A current of 2 A flows through a 9 Ω resistor. What is the voltage across it, in volts?
            correct: [18, 18 V, 18V, 18 volts]
            explanation: $V = I \times R = 2 \times 9 = 18$ V.
            difficulty: 1
          - id: ohms-forms
            type: matching
            question: Match each quantity to the formula that gives it.
            options:
              - Voltage|$I \times R$
              - Current|$V \div R$
              - Resistance|$V \div I$
            correct: "0,1,2"
            explanation: Start from $V = I \times R$. Divide both sides by $R$ to get the current, or by $I$ to get the resistance.
            difficulty: 1
          - id: ohms-find-resistance
            type: fill_blank
            question: A lamp takes 0.5 A from a 6 V battery. What is its resistance, in ohms?
            correct: [12, 12 Ω, 12Ω, 12 ohms]
            explanation: $R = V \div I = 6 \div 0.5 = 12$ Ω.
            difficulty: 2
          - id: ohms-triple-resistance
            type: multiple_choice
            question: The voltage stays the same and the resistance is tripled. What happens to the current?
            options: [It triples, It stays the same, It falls to a third, It falls to a ninth]
            correct: 2
            explanation: $I = V \div R$, so dividing by three times as much leaves a third of the current.
            difficulty: 2
          - id: ohms-double-both
            type: true_false
            question: If the voltage and the resistance are both doubled, the current stays the same.
            correct: true
            explanation: Twice the push meets twice the opposition. For example, $6 \div 2$ and $12 \div 4$ are both 3.
            difficulty: 3
          - id: ohms-kilohms
            type: fill_blank
            question: There are 10 V across a 2 kΩ resistor. What is the current, in milliamperes?
            correct: [5, 5 mA, 5mA]
            explanation: $I = 10 \div 2000 = 0.005$ A, which is 5 mA.
            difficulty: 3
          - id: ohms-choose-resistor
            type: scenario
            question: You need a current of exactly 20 mA from a 5 V supply, using one resistor. Which do you choose?
            options: [250 Ω, 100 Ω, 4 Ω, 0.25 Ω]
            correct: 0
            explanation: 20 mA is 0.02 A, so $R = 5 \div 0.02 = 250$ Ω.
            difficulty: 3
          - id: ohms-order
            type: ordering
            question: Put these in order, from the smallest current to the largest.
            options: [9 V across 3 Ω, 24 V across 48 Ω, 5 V across 1 Ω, 12 V across 6 Ω]
            correct: "1,3,0,2"
            explanation: Divide each voltage by its resistance. In order, the currents are 0.5 A, 2 A, 3 A and 5 A.
            difficulty: 3

  - id: power
    name: Power
    section: laws
    difficulty: 4
    estimatedMinutes: 15
    prerequisites: [current, voltage, prefixes]
    encompassing:
      - {concept: current, weight: 0.4}
      - {concept: voltage, weight: 0.4}
      - {concept: prefixes, weight: 0.3}
    knowledgePoints:
      - id: energy-per-second
        instruction: |
          **Power** is how much energy is transferred each second. It has the symbol $P$ and
          is measured in **watts** (W). One watt is one joule per second.

          Voltage is the joules for each coulomb, and current is the coulombs each second.
          Multiply them and you have the joules each second:

          $$P = V \times I$$

          Turned around, $I = P \div V$ and $V = P \div I$. Work in watts, volts and amperes:
          change kW to W, and mA to A, first.
        workedExample: |
          A 1.15 kW toaster runs on 230 V. What current does it take?

          1. Remove the prefix: 1.15 kW is 1,150 W.
          2. Choose the form that gives current: $I = \dfrac{P}{V} = \dfrac{1150}{230} = 5$ A.
          3. Check: $230 \times 5 = 1150$ W.
        problems:
          - id: power-from-volts-and-amperes
            type: fill_blank
            question: A motor takes 3 A from a 12 V battery. What is its power, in watts?
            correct: [36, 36 W, 36W, 36 watts]
            explanation: $P = V \times I = 12 \times 3 = 36$ W.
            difficulty: 1
          - id: power-meaning
            type: multiple_choice
            question: What does it mean to say that a lamp's power is 10 W?
            options:
              - It stores 10 J
              - It takes 10 J each second
              - It takes 10 J from each coulomb
              - It passes 10 C each second
            correct: 1
            explanation: A watt is one joule per second. Joules per coulomb are volts, and coulombs per second are amperes.
            difficulty: 1
          - id: power-find-current
            type: fill_blank
            question: A 60 W lamp runs on 120 V. What current does it take, in amperes?
            correct: [0.5, 0.5 A, 0.5A, 0.5 amps]
            explanation: $I = P \div V = 60 \div 120 = 0.5$ A.
            difficulty: 2
          - id: power-find-voltage
            type: fill_blank
            question: A 100 W charger supplies 5 A. What is its voltage, in volts?
            correct: [20, 20 V, 20V, 20 volts]
            explanation: $V = P \div I = 100 \div 5 = 20$ V.
            difficulty: 2
          - id: power-higher-voltage
            type: true_false
            question: Of two devices, the one that runs on the higher voltage always has the greater power.
            correct: false
            explanation: Current matters too. A lamp taking 0.1 A at 120 V has 12 W, and one taking 5 A at 12 V has 60 W.
            difficulty: 2
          - id: power-milliamperes
            type: fill_blank
            question: A fan takes 400 mA from a 5 V supply. What is its power, in watts?
            correct: [2, 2 W, 2W, 2 watts]
            explanation: 400 mA is 0.4 A, so $P = 5 \times 0.4 = 2$ W.
            difficulty: 3
          - id: power-two-heaters
            type: scenario
            question: Two heaters each give 1.2 kW. One is built for 120 V and the other for 240 V. What currents do they take?
            options:
              - 5 A at 120 V, and 10 A at 240 V
              - 10 A at both voltages
              - 0.1 A at 120 V, and 0.2 A at 240 V
              - 10 A at 120 V, and 5 A at 240 V
            correct: 3
            explanation: $1200 \div 120 = 10$ A and $1200 \div 240 = 5$ A. Twice the voltage needs half the current for the same power.
            difficulty: 3
          - id: power-order
            type: ordering
            question: Put these in order, from the least power to the most.
            options: [12 V and 4 A, 5 V and 3 A, 230 V and 0.1 A, 9 V and 1 A]
            correct: "3,1,2,0"
            explanation: Multiply each pair. In order, the powers are 9 W, 15 W, 23 W and 48 W.
            difficulty: 3
          - id: power-units
            type: matching
            question: Match each unit to what it stands for.
            options: [Watt|Joules per second, Volt|Joules per coulomb, Ampere|Coulombs per second]
            correct: "0,1,2"
            explanation: Joules per coulomb times coulombs per second gives joules per second. That is why $P = V \times I$.
            difficulty: 2

  - id: energy
    name: Energy and its cost
    section: laws
    difficulty: 4
    estimatedMinutes: 15
    prerequisites: [power]
    encompassing:
      - {concept: power, weight: 0.5}
      - {concept: prefixes, weight: 0.5}
    knowledgePoints:
      - id: kilowatt-hours
        instruction: |
          Power says how fast energy is used. To find how much is used, multiply by the time:

          $$E = P \times t$$

          | Power in | Time in | Gives energy in |
          | --- | --- | --- |
          | watts | seconds | joules (J) |
          | kilowatts | hours | **kilowatt-hours** (kWh) |

          A joule is very small, so electricity bills count kilowatt-hours. One kWh is the
          energy that a 1 kW appliance uses in one hour.

          The cost is the number of kilowatt-hours times the price of one.
        workedExample: |
          A 500 W heater runs for 6 hours. Electricity costs 20 cents per kWh. What does it cost?

          1. Change to kilowatts: 500 W is 0.5 kW.
          2. Find the energy: $E = 0.5 \times 6 = 3$ kWh.
          3. Multiply by the price: $3 \times 20 = 60$ cents.
        problems:
          - id: energy-oven
            type: fill_blank
            question: A 2 kW oven runs at full power for 4 hours. How much energy does it use, in kilowatt-hours?
            correct: [8, 8 kWh, 8kWh]
            explanation: $E = P \times t = 2 \times 4 = 8$ kWh.
            difficulty: 1
          - id: energy-kilowatt-hour
            type: multiple_choice
            question: What does a kilowatt-hour measure?
            options: [Energy, Power, Time, Current]
            correct: 0
            explanation: It is a power multiplied by a time, and that is an amount of energy.
            difficulty: 1
          - id: energy-joules
            type: fill_blank
            question: A 10 W lamp is on for 2 minutes. How much energy does it use, in joules?
            correct: [1200, 1200 J, 1200J, 1200 joules]
            explanation: Two minutes is 120 s, so $E = 10 \times 120 = 1200$ J.
            difficulty: 2
          - id: energy-television
            type: fill_blank
            question: A 200 W television is on for 10 hours. How much energy does it use, in kilowatt-hours?
            correct: [2, 2 kWh, 2kWh]
            explanation: 200 W is 0.2 kW, so $E = 0.2 \times 10 = 2$ kWh.
            difficulty: 2
          - id: energy-small-but-long
            type: true_false
            question: A 100 W lamp left on for 24 hours uses more energy than a 2 kW heater does in 1 hour.
            correct: true
            explanation: The lamp uses $0.1 \times 24 = 2.4$ kWh, and the heater uses 2 kWh.
            difficulty: 3
          - id: energy-cost
            type: fill_blank
            question: A 3 kW water heater runs for 30 minutes. Electricity costs 20 cents per kWh. What is the cost, in cents?
            correct: [30, 30 cents]
            explanation: Half an hour at 3 kW is 1.5 kWh, and $1.5 \times 20 = 30$ cents.
            difficulty: 3
          - id: energy-swap-lamp
            type: scenario
            question: A shop replaces a 60 W lamp with a 10 W one. The lamp is on for 100 hours a month. How much energy does that save each month?
            options: [1 kWh, 6 kWh, 5 kWh, 50 kWh]
            correct: 2
            explanation: It saves 50 W, which is 0.05 kW, and $0.05 \times 100 = 5$ kWh.
            difficulty: 3
          - id: energy-order
            type: ordering
            question: Put these in order, from the least energy used to the most.
            options: [1 kW for 3 hours, 2 kW for 15 minutes, 50 W for 20 hours, 500 W for 4 hours]
            correct: "1,2,3,0"
            explanation: In order, they use 0.5 kWh, 1 kWh, 2 kWh and 3 kWh.
            difficulty: 4
          - id: energy-battery-life
            type: fill_blank
            question: A home battery can supply 10 kWh. For how many hours can it run appliances that take 2.5 kW in all?
            correct: [4, 4 hours]
            explanation: $t = E \div P = 10 \div 2.5 = 4$ hours.
            difficulty: 3

  - id: series
    name: Series circuits
    section: networks
    difficulty: 5
    estimatedMinutes: 20
    prerequisites: [ohms-law]
    encompassing:
      - {concept: ohms-law, weight: 0.7}
      - {concept: complete-circuits, weight: 0.3}
    knowledgePoints:
      - id: one-path
        instruction: |
          Parts are in **series** when they follow one another along a single path.

          ![A 12 V battery with a 2 Ω and a 4 Ω resistor, one after the other in one loop](diagrams/series.svg)

          - The **current is the same** through every part, since it has nowhere else to go.
          - The **voltages add up** to the battery's voltage.
          - The **resistances add up**:

          $$R_\text{total} = R_1 + R_2 + \dots$$

          A break in any one part stops the current in all of them.
        workedExample: |
          Find the current in the diagram, and the voltage across each resistor.

          1. Add the resistances: $2 + 4 = 6$ Ω.
          2. Use Ohm's law on the whole loop: $I = 12 \div 6 = 2$ A.
          3. Use it on each resistor: $2 \times 2 = 4$ V and $2 \times 4 = 8$ V.
          4. Check: $4 + 8 = 12$ V, the battery's voltage.
        problems:
          - id: series-total
            type: fill_blank
            question: Resistors of 10 Ω, 22 Ω and 47 Ω are in series. What is their total resistance, in ohms?
            correct: [79, 79 Ω, 79Ω, 79 ohms]
            explanation: In series, resistances add, so $10 + 22 + 47 = 79$ Ω.
            difficulty: 1
          - id: series-what-is-shared
            type: multiple_choice
            question: Two different resistors are in series with a battery. What is the same for both?
            options: [The voltage across them, The current through them, The power in them, The energy they use]
            correct: 1
            explanation: There is only one path, so all the charge that passes through one passes through the other.
            difficulty: 1
          - id: series-current
            type: fill_blank
            question: |
              What is the current in this circuit, in amperes?

              ![A 24 V battery with a 3 Ω and a 5 Ω resistor, one after the other in one loop](diagrams/series-problem.svg)
            correct: [3, 3 A, 3A, 3 amps]
            explanation: The total is $3 + 5 = 8$ Ω, so $I = 24 \div 8 = 3$ A.
            difficulty: 2
          - id: series-missing-voltage
            type: fill_blank
            question: A lamp and a resistor are in series with a 9 V battery. There are 2 V across the lamp. What is the voltage across the resistor, in volts?
            correct: [7, 7 V, 7V, 7 volts]
            explanation: The two voltages add up to the battery's, so $9 - 2 = 7$ V.
            difficulty: 2
          - id: series-add-resistor
            type: true_false
            question: Adding another resistor in series lowers the current from the battery.
            correct: true
            explanation: The total resistance rises while the voltage stays the same, so the current falls.
            difficulty: 2
          - id: series-string-of-lamps
            type: scenario
            question: Ten lamps are in series, and all are lit. You unscrew the fourth. What happens?
            options:
              - Only the fourth goes out
              - The first three stay lit and the rest go out
              - All of them go out
              - The other nine get brighter
            correct: 2
            explanation: The only path now has a gap, so the current stops everywhere.
            difficulty: 2
          - id: series-voltage-across-one
            type: fill_blank
            question: A 4 Ω and a 6 Ω resistor are in series with a 20 V supply. What is the voltage across the 6 Ω resistor, in volts?
            correct: [12, 12 V, 12V, 12 volts]
            explanation: The current is $20 \div 10 = 2$ A, so the voltage is $2 \times 6 = 12$ V.
            difficulty: 3
          - id: series-order
            type: ordering
            question: Each set of resistors is joined in series across the same battery. Put them in order, from the smallest current to the largest.
            options: [5 Ω and 5 Ω, 1 Ω and 3 Ω, 2 Ω and 12 Ω, Three of 2 Ω]
            correct: "2,0,3,1"
            explanation: The most resistance gives the least current. In order, the totals are 14 Ω, 10 Ω, 6 Ω and 4 Ω.
            difficulty: 3
          - id: series-missing-resistor
            type: fill_blank
            question: A 15 Ω lamp and a resistor are in series with a 12 V battery. The current is 0.5 A. What is the resistor's value, in ohms?
            correct: [9, 9 Ω, 9Ω, 9 ohms]
            explanation: The total is $12 \div 0.5 = 24$ Ω, so the resistor has $24 - 15 = 9$ Ω.
            difficulty: 4

  - id: parallel
    name: Parallel circuits
    section: networks
    difficulty: 6
    estimatedMinutes: 20
    prerequisites: [ohms-law]
    encompassing:
      - {concept: ohms-law, weight: 0.7}
      - {concept: complete-circuits, weight: 0.3}
    knowledgePoints:
      - id: several-paths
        instruction: |
          Parts are in **parallel** when each has its own **branch** between the same two points.

          ![A 12 V battery with a 6 Ω and a 3 Ω resistor, each on its own branch](diagrams/parallel.svg)

          - The **voltage is the same** across every branch.
          - The **branch currents add up** to the current from the battery.
          - Each new branch is one more way through, so the total resistance is **less than
            that of any one branch**.

          $$\frac{1}{R_\text{total}} = \frac{1}{R_1} + \frac{1}{R_2} + \dots$$

          A break in one branch leaves the others working, which is why homes are wired this way.
        instructionContent:
          - type: callout
            title: Two short cuts
            body: For **two** resistors, divide their product by their sum. For any number of **equal** resistors, divide the value of one by how many there are.
        workedExample: |
          Find the current from the battery in the diagram, and the total resistance.

          1. Each branch has the full 12 V: $12 \div 6 = 2$ A and $12 \div 3 = 4$ A.
          2. Add the branch currents: $2 + 4 = 6$ A.
          3. Use Ohm's law on the whole circuit: $R = 12 \div 6 = 2$ Ω.
          4. Check with product over sum: $\dfrac{6 \times 3}{6 + 3} = 2$ Ω.
        problems:
          - id: parallel-add-currents
            type: fill_blank
            question: Three parallel branches carry 1 A, 2 A and 4 A. What is the current from the battery, in amperes?
            correct: [7, 7 A, 7A, 7 amps]
            explanation: The branch currents add, so $1 + 2 + 4 = 7$ A.
            difficulty: 1
          - id: parallel-what-is-shared
            type: multiple_choice
            question: Two different resistors are in parallel across a battery. What is the same for both?
            options: [The voltage across them, The current through them, The power in them, The energy they use]
            correct: 0
            explanation: Both are joined to the same two points, so both have the same voltage.
            difficulty: 1
          - id: parallel-equal-resistors
            type: fill_blank
            question: Two 100 Ω resistors are in parallel. What is their total resistance, in ohms?
            correct: [50, 50 Ω, 50Ω, 50 ohms]
            explanation: Two equal paths let twice the current through, so $100 \div 2 = 50$ Ω.
            difficulty: 2
          - id: parallel-battery-current
            type: fill_blank
            question: |
              What is the current from the battery in this circuit, in amperes?

              ![A 20 V battery with a 10 Ω and a 4 Ω resistor, each on its own branch](diagrams/parallel-problem.svg)
            correct: [7, 7 A, 7A, 7 amps]
            explanation: The branches carry $20 \div 10 = 2$ A and $20 \div 4 = 5$ A, which add up to 7 A.
            difficulty: 3
          - id: parallel-add-branch
            type: true_false
            question: Adding another resistor in parallel raises the total resistance.
            correct: false
            explanation: It opens one more path, so more current flows and the total resistance falls.
            difficulty: 2
          - id: parallel-unequal-resistors
            type: fill_blank
            question: A 12 Ω and a 4 Ω resistor are in parallel. What is their total resistance, in ohms?
            correct: [3, 3 Ω, 3Ω, 3 ohms]
            explanation: Product over sum gives $48 \div 16 = 3$ Ω, which is less than either branch.
            difficulty: 3
          - id: parallel-headlight
            type: scenario
            question: A car's two headlights are in parallel across a steady 12 V. The left one burns out. What happens to the right one?
            options: [It goes out, It gets twice as bright, It gets half as bright, It stays as bright as before]
            correct: 3
            explanation: Its own branch is still complete and still has 12 V, so its current does not change.
            difficulty: 2
          - id: parallel-branch-currents
            type: matching
            question: These four resistors are in parallel across 24 V. Match each to the current through it.
            options: [4 Ω|6 A, 8 Ω|3 A, 12 Ω|2 A, 48 Ω|0.5 A]
            correct: "0,1,2,3"
            explanation: Each has the full 24 V, so divide 24 by its resistance. The lowest resistance takes the most current.
            difficulty: 2
          - id: parallel-estimate
            type: multiple_choice
            question: A 10 Ω and a 1,000 Ω resistor are in parallel. Without calculating, what is their total resistance?
            options: [A little over 10 Ω, A little under 10 Ω, About 500 Ω, "1,010 Ω"]
            correct: 1
            explanation: The total is always less than the smallest branch. The 1,000 Ω path helps only a little, and gives about 9.9 Ω.
            difficulty: 4

  - id: voltage-dividers
    name: Voltage dividers
    section: networks
    difficulty: 6
    estimatedMinutes: 18
    prerequisites: [series]
    encompassing:
      - {concept: series, weight: 0.8}
      - {concept: ohms-law, weight: 0.4}
    knowledgePoints:
      - id: sharing-the-voltage
        instruction: |
          Two resistors in series share the supply voltage **in proportion to their
          resistances**. A **voltage divider** uses this to make a smaller voltage from a
          larger one.

          ![R1 above R2 in series across a supply, with the output taken across R2](diagrams/divider.svg)

          The output is the voltage across $R_2$, so it is $R_2$'s share of the total:

          $$V_\text{out} = V_\text{in} \times \frac{R_2}{R_1 + R_2}$$

          Only the ratio matters, so you can leave both resistances in kΩ. The formula, and
          every problem here, assumes that no current is drawn from the output.
        workedExample: |
          A divider has $V_\text{in} = 9$ V, $R_1 = 2$ kΩ and $R_2 = 1$ kΩ. What is its output?

          1. Find the total: $2 + 1 = 3$ kΩ.
          2. $R_2$ is one third of the total, so it has one third of the voltage.
          3. $V_\text{out} = 9 \times \dfrac{1}{3} = 3$ V. The other 6 V are across $R_1$.
        problems:
          - id: divider-equal
            type: fill_blank
            question: A divider has two equal resistors and a 10 V supply. What is its output, in volts?
            correct: [5, 5 V, 5V, 5 volts]
            explanation: Equal resistors take equal shares, so $10 \div 2 = 5$ V.
            difficulty: 1
          - id: divider-quarter
            type: fill_blank
            question: A divider has a 12 V supply, $R_1 = 3$ kΩ and $R_2 = 1$ kΩ. What is the output across $R_2$, in volts?
            correct: [3, 3 V, 3V, 3 volts]
            explanation: $R_2$ is a quarter of the 4 kΩ total, so $12 \div 4 = 3$ V.
            difficulty: 2
          - id: divider-raise-output
            type: multiple_choice
            question: A divider's output is taken across $R_2$. Which change raises it?
            options: [Making $R_1$ larger, Making $R_2$ smaller, Making $R_2$ larger, Doubling both resistors]
            correct: 2
            explanation: A larger $R_2$ is a larger share of the total. Doubling both leaves the shares as they were.
            difficulty: 2
          - id: divider-above-supply
            type: true_false
            question: With the right resistors, a divider can give an output higher than its supply.
            correct: false
            explanation: The output is a share of the supply, and a share is never more than the whole.
            difficulty: 1
          - id: divider-larger-share
            type: fill_blank
            question: A divider has a 15 V supply, $R_1 = 100$ Ω and $R_2 = 400$ Ω. What is the output across $R_2$, in volts?
            correct: [12, 12 V, 12V, 12 volts]
            explanation: $15 \times 400 \div 500 = 12$ V. The larger resistor has the larger share.
            difficulty: 3
          - id: divider-outputs
            type: matching
            question: Each divider has a 12 V supply. Match it to the output across $R_2$.
            options:
              - $R_1 = 5$ kΩ, $R_2 = 1$ kΩ|2 V
              - $R_1 = 2$ kΩ, $R_2 = 1$ kΩ|4 V
              - $R_1 = 4$ kΩ, $R_2 = 4$ kΩ|6 V
              - $R_1 = 1$ kΩ, $R_2 = 3$ kΩ|9 V
            correct: "0,1,2,3"
            explanation: The shares of 12 V are one sixth (2 V), one third (4 V), one half (6 V) and three quarters (9 V).
            difficulty: 3
          - id: divider-light-sensor
            type: scenario
            question: A night light has a sensor as $R_2$ of a divider, with the output across it. The sensor's resistance rises in the dark. What does the output do at dusk?
            options: [It rises, It falls, It stays the same, It changes direction]
            correct: 0
            explanation: The sensor becomes a larger share of the total resistance, so it takes a larger share of the voltage.
            difficulty: 3
          - id: divider-find-supply
            type: fill_blank
            question: A divider with $R_1 = 9$ kΩ and $R_2 = 1$ kΩ gives 2 V across $R_2$. What is the supply voltage, in volts?
            correct: [20, 20 V, 20V, 20 volts]
            explanation: The output is a tenth of the supply, so the supply is $2 \times 10 = 20$ V.
            difficulty: 4
          - id: divider-design
            type: fill_blank
            question: You want 3 V across $R_2$ from a 9 V supply, and $R_2$ is 5 kΩ. What must $R_1$ be, in kilohms?
            correct: [10, 10 kΩ, 10kΩ]
            explanation: $R_1$ must take the other 6 V. That is twice the voltage of $R_2$, so it needs twice the resistance, 10 kΩ.
            difficulty: 4

  - id: series-parallel
    name: Series and parallel together
    section: networks
    difficulty: 7
    estimatedMinutes: 25
    prerequisites: [series, parallel]
    encompassing:
      - {concept: series, weight: 0.9}
      - {concept: parallel, weight: 0.9}
      - {concept: ohms-law, weight: 0.7}
    knowledgePoints:
      - id: simplify-and-work-back
        instruction: |
          Most circuits mix series and parallel. They need no new rules: simplify the circuit
          one group at a time, then work back.

          ![A 12 V battery and a 4 Ω resistor, in series with a parallel pair of 6 Ω and 3 Ω](diagrams/mixed.svg)

          1. **Replace** a group that is purely series or purely parallel with one resistor
             of the same total.
          2. **Repeat** until only one resistance is left.
          3. Use Ohm's law to find the **battery's current**.
          4. **Work back** to each part. Parts in series have the same current, and parts in
             parallel have the same voltage.
        workedExample: |
          Find the current through the 6 Ω resistor in the diagram.

          1. Replace the parallel pair: $\dfrac{6 \times 3}{6 + 3} = 2$ Ω.
          2. That is in series with 4 Ω, so the total is $4 + 2 = 6$ Ω.
          3. The battery's current is $12 \div 6 = 2$ A.
          4. The pair has $2 \times 2 = 4$ V across it. It does not get the full 12 V.
          5. So the 6 Ω branch carries $4 \div 6 \approx 0.67$ A.
        problems:
          - id: mixed-series-with-pair
            type: fill_blank
            question: Two 10 Ω resistors are in parallel, and that pair is in series with a 7 Ω resistor. What is the total resistance, in ohms?
            correct: [12, 12 Ω, 12Ω, 12 ohms]
            explanation: The pair makes 5 Ω, and $5 + 7 = 12$ Ω.
            difficulty: 2
          - id: mixed-steps
            type: ordering
            question: A resistor is in series with a parallel pair. Put the steps for finding one branch's current in order.
            options:
              - Find the battery's current from the total resistance
              - Replace the pair with one resistance
              - Divide the pair's voltage by the branch's resistance
              - Add the series resistor to get the total resistance
              - Use that current to find the voltage across the pair
            correct: "1,3,0,4,2"
            explanation: Simplify to one resistance, find the battery's current, then work back to the pair's voltage and the branch's current.
            difficulty: 2
          - id: mixed-battery-current
            type: fill_blank
            question: |
              What is the current from the battery in this circuit, in amperes?

              ![An 18 V battery and a 2 Ω resistor, in series with a parallel pair of 12 Ω and 6 Ω](diagrams/mixed-problem.svg)
            correct: [3, 3 A, 3A, 3 amps]
            explanation: The pair makes $72 \div 18 = 4$ Ω, so the total is 6 Ω and the current is $18 \div 6 = 3$ A.
            difficulty: 3
          - id: mixed-full-voltage
            type: true_false
            question: When a resistor is in series with a parallel pair, each branch of the pair has the battery's full voltage.
            correct: false
            explanation: The series resistor takes its share first. The branches have what is left.
            difficulty: 2
          - id: mixed-branch-of-two
            type: fill_blank
            question: One branch has 8 Ω and 12 Ω in series. It is in parallel with a 5 Ω resistor. What is the total resistance, in ohms?
            correct: [4, 4 Ω, 4Ω, 4 ohms]
            explanation: The branch makes 20 Ω. With 5 Ω in parallel, product over sum gives $100 \div 25 = 4$ Ω.
            difficulty: 3
          - id: mixed-three-resistors
            type: matching
            question: You have three 6 Ω resistors. Match each way of joining them to its total resistance.
            options:
              - All three in series|18 Ω
              - All three in parallel|2 Ω
              - One in series with a parallel pair|9 Ω
              - One in parallel with a series pair|4 Ω
            correct: "0,1,2,3"
            explanation: In series they make 18 Ω, and in parallel 2 Ω. A parallel pair makes 3 Ω, and 6 Ω more gives 9 Ω. A series pair makes 12 Ω, and 6 Ω across that gives 4 Ω.
            difficulty: 4
          - id: mixed-voltage-across-pair
            type: fill_blank
            question: A 20 V supply feeds a 6 Ω resistor in series with a parallel pair of 8 Ω resistors. What is the voltage across the pair, in volts?
            correct: [8, 8 V, 8V, 8 volts]
            explanation: The pair makes 4 Ω and the total is 10 Ω, so the current is 2 A and the pair has $2 \times 4 = 8$ V.
            difficulty: 4
          - id: mixed-lamp-fails
            type: scenario
            question: Lamp A is in series with a parallel pair, B and C. Lamp C burns out. What happens to lamp A?
            options: [It goes out, It gets dimmer, It gets brighter, It does not change]
            correct: 1
            explanation: Losing a branch raises the total resistance, so less current flows through A. The path through B keeps it lit.
            difficulty: 5
          - id: mixed-branch-current
            type: fill_blank
            question: A 24 V supply feeds a 3 Ω resistor in series with a parallel pair of 4 Ω and 12 Ω. What is the current through the 12 Ω resistor, in amperes?
            correct: [1, 1 A, 1A]
            explanation: The pair makes 3 Ω and the total is 6 Ω, so the supply gives 4 A. The pair has $4 \times 3 = 12$ V, and $12 \div 12 = 1$ A.
            difficulty: 5

  - id: meters
    name: Using meters
    section: practice
    difficulty: 5
    estimatedMinutes: 15
    prerequisites: [series, parallel]
    encompassing:
      - {concept: series, weight: 0.4}
      - {concept: parallel, weight: 0.3}
      - {concept: ohms-law, weight: 0.4}
    knowledgePoints:
      - id: connecting-a-meter
        instruction: |
          A good meter measures a circuit without changing it.

          ![An ammeter in the loop with a resistor, and a voltmeter across that resistor](diagrams/meters.svg)

          - An **ammeter** measures the current *through* a part, so it goes **in series**
            with it. Its resistance is almost zero, so that it does not slow the current.
          - A **voltmeter** measures the voltage *across* a part, so it goes **in parallel**
            with it. Its resistance is very high, so that it takes almost no current.
          - An **ohmmeter** measures resistance with a small current of its own. Use it only
            with the **power off** and the part taken out of the circuit.

          A *multimeter* does all three jobs, one at a time.
        instructionContent:
          - type: callout
            title: Never put an ammeter straight across a supply
            body: With almost no resistance, it makes a short circuit. After measuring current, set a multimeter and its leads back to volts.
        workedExample: |
          In the diagram, the ammeter reads 40 mA and the voltmeter reads 6 V. What is the
          resistor's value?

          1. The ammeter is in series, so 40 mA, or 0.04 A, flows through the resistor.
          2. The voltmeter is in parallel, so there are 6 V across it.
          3. $R = \dfrac{6}{0.04} = 150$ Ω.
        problems:
          - id: meters-jobs
            type: matching
            question: Match each meter to the way it is used.
            options:
              - Ammeter|In series, with the power on
              - Voltmeter|In parallel, with the power on
              - Ohmmeter|Across the part alone, with the power off
            correct: "0,1,2"
            explanation: Current is measured through a part and voltage across it. An ohmmeter supplies its own current.
            difficulty: 1
          - id: meters-voltmeter-connection
            type: multiple_choice
            question: Where do a voltmeter's two probes go, to measure the voltage across a lamp?
            options:
              - Both on the same terminal of the lamp
              - On the two ends of a gap cut in the loop
              - One on each terminal of the lamp
              - One on the lamp and the other on nothing
            correct: 2
            explanation: Voltage is a difference between two points, so the meter goes in parallel with the lamp.
            difficulty: 1
          - id: meters-find-resistance
            type: fill_blank
            question: A voltmeter across a resistor reads 9 V, and an ammeter in series with it reads 0.3 A. What is its resistance, in ohms?
            correct: [30, 30 Ω, 30Ω, 30 ohms]
            explanation: $R = V \div I = 9 \div 0.3 = 30$ Ω.
            difficulty: 2
          - id: meters-ammeter-resistance
            type: true_false
            question: A good ammeter has a very high resistance.
            correct: false
            explanation: It sits in series, where any resistance would lower the current that it is measuring. Its resistance is almost zero.
            difficulty: 2
          - id: meters-second-lamp
            type: fill_blank
            question: Two lamps are in series with a 12 V battery. A voltmeter across one reads 7.5 V. What would it read across the other, in volts?
            correct: [4.5, 4.5 V, 4.5V, 4.5 volts]
            explanation: Voltages in series add up to the battery's, so $12 - 7.5 = 4.5$ V.
            difficulty: 2
          - id: meters-second-branch
            type: fill_blank
            question: A battery feeds two parallel branches. An ammeter reads 800 mA next to the battery, and 300 mA in one branch. What would it read in the other, in milliamperes?
            correct: [500, 500 mA, 500mA]
            explanation: Branch currents add up to the battery's, so $800 - 300 = 500$ mA.
            difficulty: 2
          - id: meters-wrong-setting
            type: scenario
            question: Ana leaves her multimeter set up for current, and touches its probes to the two ends of a battery. What happens?
            options:
              - It shows the battery's voltage
              - It shows zero, and no current flows
              - It shows the battery's resistance
              - A very large current flows, and may blow the meter's fuse
            correct: 3
            explanation: An ammeter has almost no resistance, so across a battery it is a short circuit.
            difficulty: 3
          - id: meters-steps
            type: ordering
            question: Put the steps for measuring a lamp's current in order.
            options:
              - Connect the ammeter across the gap
              - Switch the power off
              - Switch the power on and read the meter
              - Open the loop next to the lamp
            correct: "1,3,0,2"
            explanation: Change a circuit only with the power off. The ammeter then fills the gap, so that the lamp's current passes through it.
            difficulty: 2
          - id: meters-open-switch
            type: fill_blank
            question: A 6 V battery, a lamp and an open switch are in series. What does a voltmeter across the switch read, in volts?
            correct: [6, 6 V, 6V, 6 volts]
            explanation: No current flows, so there is no voltage across the lamp. All 6 V appear across the gap, which is a handy way to find a break.
            difficulty: 5

  - id: fuses
    name: Fuses and circuit breakers
    section: practice
    difficulty: 5
    estimatedMinutes: 15
    prerequisites: [power, parallel]
    encompassing:
      - {concept: power, weight: 0.7}
      - {concept: parallel, weight: 0.4}
    knowledgePoints:
      - id: choosing-a-rating
        instruction: |
          Current heats a wire, and too much can start a fire. There are two usual causes:

          - An **overload**: too many loads on one circuit. They are in parallel, so their
            currents add.
          - A **short circuit**: a fault that lets the current bypass the load.

          A **fuse** is a thin wire that melts when the current is too high. A **circuit
          breaker** is a switch that opens by itself, and can be reset. Either goes **in
          series** with what it protects.

          Its **rating** is the current that it can carry without opening. Find the normal
          current with $I = P \div V$, then choose the next rating **above** it. The rating
          must never be more than the wire can safely carry.
        instructionContent:
          - type: callout
            title: A fuse protects the wiring
            body: A current far too small to blow a fuse can still kill a person. Leave work on household wiring to a qualified electrician.
        workedExample: |
          A 12 V circuit feeds two 24 W lamps. Fuses of 3 A, 5 A and 15 A are at hand. Which is right?

          1. Add the powers: $24 + 24 = 48$ W.
          2. Find the normal current: $I = 48 \div 12 = 4$ A.
          3. The 3 A fuse would blow in normal use, and the 15 A fuse would let a fault go on.
             Choose **5 A**.
        problems:
          - id: fuses-how-it-works
            type: multiple_choice
            question: How does a fuse protect a circuit?
            options:
              - It melts and leaves a gap when the current is too high
              - It stores the extra current until it is needed
              - It holds the voltage steady
              - It gives the current a second path
            correct: 0
            explanation: The melted fuse makes an open circuit, so the current stops before the wiring overheats.
            difficulty: 1
          - id: fuses-normal-current
            type: fill_blank
            question: A 2.3 kW kettle runs on 230 V. What current must its fuse carry in normal use, in amperes?
            correct: [10, 10 A, 10A, 10 amps]
            explanation: $I = P \div V = 2300 \div 230 = 10$ A.
            difficulty: 2
          - id: fuses-choose
            type: multiple_choice
            question: A 72 W lamp runs on 12 V. Which fuse suits it best?
            options: [3 A, 5 A, 7.5 A, 30 A]
            correct: 2
            explanation: The lamp takes $72 \div 12 = 6$ A, and 7.5 A is the next rating above that.
            difficulty: 3
          - id: fuses-in-parallel
            type: true_false
            question: A fuse is connected in parallel with the load that it protects.
            correct: false
            explanation: It goes in series, so that all the current passes through it and stops when it melts.
            difficulty: 1
          - id: fuses-total-current
            type: fill_blank
            question: A 1,200 W heater and a 960 W toaster share one 120 V circuit. What is the total current, in amperes?
            correct: [18, 18 A, 18A, 18 amps]
            explanation: They take 10 A and 8 A, and currents in parallel add. That would overload a 15 A circuit.
            difficulty: 3
          - id: fuses-keeps-blowing
            type: scenario
            question: A 5 A fuse blows each time that it is replaced. What should be done?
            options:
              - Fit a 20 A fuse
              - Switch off, and find the overload or the fault
              - Wrap the old fuse in foil
              - Fit two 5 A fuses in parallel
            correct: 1
            explanation: The fuse is doing its job. Each of the other choices lets more current through than the wiring was meant to carry.
            difficulty: 2
          - id: fuses-most-power
            type: fill_blank
            question: A 12 V socket has a 10 A fuse. What power does a load have if it takes exactly that current, in watts?
            correct: [120, 120 W, 120W, 120 watts]
            explanation: $P = V \times I = 12 \times 10 = 120$ W.
            difficulty: 2
          - id: fuses-terms
            type: matching
            question: Match each term to its meaning.
            options:
              - Overload|Too many loads on one circuit
              - Short circuit|A path that bypasses the load
              - Fuse|Melts, and must be replaced
              - Circuit breaker|Opens, and can be reset
            correct: "0,1,2,3"
            explanation: An overload and a short circuit both cause too much current. A fuse and a breaker both stop it.
            difficulty: 1
          - id: fuses-how-many-lamps
            type: fill_blank
            question: How many 18 W lamps can run in parallel on 12 V without the total going over 10 A?
            correct: [6, 6 lamps]
            explanation: Each takes $18 \div 12 = 1.5$ A. Six take 9 A, and seven would take 10.5 A.
            difficulty: 4
