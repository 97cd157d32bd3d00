format: 1
title: A running start
brief: >-
  The storm comes tonight. The haven is three hexes away, and even pressing on you can walk only two. The
  raiders are paid, and will leave you alone.
difficulty: medium
drawing: choice-run
seat: traveller
seed: 34
goal: {to: win, turns: 1, say: Reach the haven today}
hint: >-
  Travelling and pressing on are not the only ways to change hex. An encounter interrupts the day, which then
  goes on.
moral: >-
  You may start an encounter with Inactive raiders, and the Smoke Can made the Run certain. By our own ruling,
  an escape is a free step that ignores any climb.

position:
  day: 20
  at: G8
  hp: 7
  dice: {luck: 0, resolve: 4, gear: 4, food: 6, water: 6, battery: 0}
  items: [smoke_can, crowbar, field_dressing]
  signalled: [F5, I6, A8]
  encounters: 2
  band: {status: inactive, at: H8, tribute: [gold_teeth, machete]}

solution: [H8, yes, run, roll, smoke_can, I9, I10]
obvious: [H8, no]
