format: 1
title: More haste
brief: >-
  The gate is open, three hexes away, and you have two days. Your Water is used up, so every test of it costs
  5 of your 9 HP.
difficulty: easy
drawing: action-press-on
seat: traveller
seed: 8
goal: {to: win, turns: 2, say: Reach the haven before the storm}
hint: >-
  You must press on once and sleep once, which is 10 HP, and Dunes would cost 5 more. Does it matter on which
  day you press on?
moral: >-
  Our stand-in journey ends as you step into the haven, so arriving on foot wastes that day's action. Pressing
  on last left today's action free to Recover.

position:
  day: 19
  at: C8
  hp: 9
  dice: {luck: 0, resolve: 4, gear: 4, food: 8, water: 0, battery: 0}
  items: [scrap_plate, antenna]
  signalled: [B1, I6, B6]
  encounters: 2
  band: {status: inactive, at: H5, tribute: [gold_teeth, machete, boots]}

solution: [B8, recover, A9, A10]
obvious: [B8, A9]
