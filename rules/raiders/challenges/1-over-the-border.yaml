format: 1
title: Over the border
brief: >-
  You are Bleeding and cornered, with the raiders one hex away. Bandaging will take today's action, so you
  have only one step.
difficulty: easy
drawing: region-red-mesa
seat: traveller
seed: 99
goal:
  to: survive
  turns: 1
  say: Stop Bleeding, and see the dawn without meeting the raiders
  needs: {bleeding: {equals: "false", otherwise: You are still Bleeding.}}
  keeps: {encounters: {at_most: 1, otherwise: The raiders have found you.}}
hint: >-
  These raiders are Active, not Hunting. When do Active raiders move? Point at a hex to see its Region.
moral: >-
  Active raiders follow you only within their own Region, so one step over a border is as good as a long run.
  Territory holds no new danger once they are Active. Hunting raiders would have crossed the border.

position:
  day: 10
  at: A6
  hp: 6
  bleeding: true
  dice: {luck: 6, resolve: 6, gear: 6, food: 6, water: 6, battery: 6}
  items: [machete, crowbar]
  signalled: [B4]
  encounters: 1
  band: {status: active, at: B6, tribute: [gold_teeth]}

solution: [B5, bandage]
obvious: [A7, bandage]
