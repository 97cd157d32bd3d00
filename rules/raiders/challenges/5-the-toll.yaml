format: 1
title: The toll
brief: >-
  The raiders have caught you at night, two hexes from the haven, with one day to go. Find the way home that
  leaves nothing to chance.
difficulty: medium
drawing: choice-pay
seat: traveller
seed: 21
# So that a gamble on the Run or the climb does not happen to come off.
rolled: {grit: 125, water: 1}
goal: {to: win, turns: 2, say: Reach the haven before the storm}
hint: >-
  Plan tomorrow first: you must climb a Ridge, and then press on, which tests Water and Food. Then pay with
  whatever that plan does not need.
moral: >-
  Two Items cut the payment to two tests, which Gear and Battery could take. That kept your Food and Water for
  pressing on, and the Rope for the Ridge. A thing is worth what it will do for you tomorrow.

position:
  day: 19
  at: C10
  phase: dawn
  hp: 2
  dice: {luck: 0, resolve: 0, gear: 4, food: 4, water: 4, battery: 4}
  items: [crossbow, rope, gold_teeth]
  signalled: [A2, E6, I7]
  encounter: choice
  encounters: 2
  band: {status: hunting, at: C10}

solution: [[give, crossbow], [give, gold_teeth], pay, gear, battery, B9, provoke: no, A10]
obvious: [pay]
