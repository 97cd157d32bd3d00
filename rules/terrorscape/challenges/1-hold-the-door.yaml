format: 1
title: Hold the door
brief: >-
  You have the five Keys that you need, but the Murderer has blocked the way back. Get everybody to the main
  exit, in the Reception, this turn, and stay there.
difficulty: easy
drawing: hatchet
seat: survivors
options: {killer: murderer, map: cabin, survivors: "anna,william,marco"}
goal:
  to: survive
  turns: 2
  say: Have all three at the main exit as the killer's turn ends
  needs:
    team.anna.room: {equals: R1, otherwise: Anna is not at the main exit.}
    team.william.room: {equals: R1, otherwise: William is not at the main exit.}
    team.marco.room: {equals: R1, otherwise: Marco is not at the main exit.}
hint: >-
  A block can be removed from either side of its door, and a Hatchet does it without using the main action.
  William is three steps from the exit.
moral: >-
  The order matters. Marco was at the exit already, so he went first and opened a door for the others. Anna's
  Hatchet cleared her own door and left her main action free for walking. William's sprint covered his three
  steps.

position:
  round: 9
  phase: upkeep
  killer: {room: G3, level: 4, last_played: pursue, hand: [sense, stalk, deduction, notice]}
  team:
    anna: {room: R3, items: [hatchet, whiskey]}
    william: {room: B4, items: [lime]}
    marco: {room: R1, items: [med_kit]}
  rack: [key, key, key, key, key]
  search: [key, toolbox, herbs]
  blocks: [R1-R2, R2-R3, G1-R1, B2-B3]

solution:
  - [unblock, marco, R1-R2]
  - [use, anna, hatchet, R2-R3]
  - [move, anna, R1]
  - [sprint, william, R1]
  - end
  - flee: no more
  - flee: no more
  - flee: no more
obvious: [[unblock, anna, R2-R3]]
