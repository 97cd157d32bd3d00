format: 1
title: The eleventh hour
brief: >-
  It is the last day, and the haven is four hexes away. The raiders are dozing halfway there. The storm does
  not break until the night is over.
difficulty: hard
drawing: haven
seat: traveller
seed: 43
goal: {to: win, turns: 1, say: Reach the haven before the storm}
hint: >-
  Each escape moves you one hex, and you need two of them. What do Hunting raiders do at night, and where must
  you be standing for that to help?
moral: >-
  You walked two hexes, and by our own ruling each escape was one more. Meeting the raiders last left you next
  to them at nightfall, so they caught you again just in time to chase you through the gate.

position:
  day: 20
  at: B6
  hp: 9
  dice: {luck: 8, resolve: 8, gear: 4, food: 6, water: 6, battery: 0}
  items: [smoke_can, boots, decoy]
  signalled: [H7, D9, C4]
  encounters: 2
  band: {status: inactive, at: A8, tribute: [gold_teeth, machete]}

solution:
  - B7
  - A8
  - provoke: yes
  - run
  - luck
  - resolve
  - food
  - roll
  - escape to: A9
  - run
  - luck
  - resolve
  - food
  - water
  - roll
  - escape to: A10
obvious: [B7, A8, provoke: no]
