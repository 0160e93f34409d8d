# The course that first-release.json was recorded with. It leaves its prompts to the defaults.
course: {id: sums, name: Therapy}
sections:
  - {id: table, name: Table, program: {baselineTrials: 0, openTargets: 4}}
  - {id: allowed, name: Allowed, program: {baselineTrials: 0, criterion: {allowedPrompt: partial physical}}}
  - {id: tuned, name: Tuned, program: {baselineTrials: 0}}
  - {id: screen, name: Screen, program: {procedure: matching, baselineTrials: 0, trials: 1, strategy: least_to_most, criterion: {firstTrial: true}}}
concepts:
  - {id: at-partial, name: At partial physical, section: table}
  - {id: at-gesture, name: At gesture, section: table}
  - {id: faded, name: Faded, section: table}
  - {id: pinned, name: Pinned to gesture, section: table}
  - {id: zip, name: Zip, section: allowed}
  - {id: button, name: Button, section: tuned}
  - {id: x, name: X, section: screen, sample: X}
  - {id: o, name: O, section: screen, sample: O}
