format: 1
title: Over the border
brief: >-
  You are Bleeding, with chasms at your back and the raiders one hex away. Bandaging will take today's
  action, so you cannot press on.
difficulty: easy
drawing: region-salt-flats
seat: traveller
seed: 14
goal:
  to: survive
  turns: 1
  unit: day
  say: Stop Bleeding, and see the dawn without meeting the raiders
  needs: {bleeding: {equals: "false", otherwise: You are still Bleeding.}}
  keeps: {encounters: {at_most: 1, otherwise: The raiders have found you.}}
hint: These raiders are Active, not Hunting. Look at the colours of the land, and at when Active raiders move.
moral: >-
  Active raiders follow you only within their own Region, so one step over a border is as good as a long run.
  Hunting raiders would have crossed it.

position:
  day: 9
  at: G6
  hp: 6
  bleeding: true
  dice: {luck: 6, resolve: 6, gear: 6, food: 6, water: 6, battery: 6}
  items: [machete, crowbar]
  signalled: [E4]
  encounters: 1
  band: {status: active, at: G5, tribute: [gold_teeth]}

solution: [H5, bandage]
obvious: [F5, bandage]
