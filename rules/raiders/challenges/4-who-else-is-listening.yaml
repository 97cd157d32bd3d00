format: 1
title: Who else is listening
brief: >-
  The last mast is one step away, and the raiders are far off in another Region. You are too weak to meet
  them again.
difficulty: medium
drawing: mast
seat: traveller
seed: 2
goal:
  to: survive
  turns: 1
  say: Signal from the last mast, and see the dawn without meeting the raiders
  needs: {signalled: {at_least: 3, otherwise: The haven has not heard your Signal.}}
  keeps: {encounters: {at_most: 1, otherwise: The raiders have found you.}}
hint: >-
  Active raiders hear a Signal from any Region, and come to the next hex. After your action, night falls with
  no chance to use a Supply.
moral: >-
  In our stand-in journey, a Signal brings Active raiders next door, and they can take the last step that
  night. The Decoy had to be set before you signalled, while they still looked harmless.

position:
  day: 18
  at: D7
  hp: 4
  dice: {luck: 4, resolve: 4, gear: 0, food: 6, water: 6, battery: 0}
  items: [flare, decoy, bedroll, tinned_meat]
  signalled: [C3, I8]
  encounters: 1
  band: {status: active, at: D4, tribute: [gold_teeth, machete]}

solution: [E8, [use, decoy], signal, roll, flare]
obvious: [E8, signal, roll, flare]
