format: 1
title: After you
brief: >-
  The radio needs three more repairs. The Huntress's Skull Trap and both of her nets have been sprung, and
  her last trap is at the radio.
difficulty: medium
drawing: trap-bear
seat: survivors
options: {killer: huntress, map: mansion, survivors: "johnson,sophia,anna"}
goal:
  to: reach
  turns: 1
  say: Mend the radio this turn
  needs: {rescue: {at_least: 1, otherwise: The radio is still broken.}}
hint: >-
  The team may repair only once a round, and only Johnson, with a Toolbox, can make three repairs at once.
  Which trap is left, and who can afford to step in it?
moral: >-
  The last trap had to be the Bear Trap, which would have killed Sophia. A trap springs only once, so Anna
  took the wound. Then Sophia could bring the Toolbox through the secret passage, and giving it was free.

position:
  round: 8
  phase: upkeep
  killer:
    room: G4
    level: 3
    hand: [pursue, tracking, sense]
    deck: [tracking, pursue, axe_throw, sense]
    played: [traps_reset, tracking]
    last_played: tracking
  team:
    johnson: {room: B1, fear: 2, items: [whiskey]}
    sophia: {room: G2, wounds: 1, items: [toolbox, camera]}
    anna: {room: R2, items: [lime]}
  rack: [key, key]
  repair: 2
  search: [key, hatchet, key, herbs, key]
  # She laid it under Johnson's feet, with Traps Reset.
  traps: [[B1, bear]]
  sprung: [net, skull, net]

solution:
  - [move, anna, B1]
  - [cross, sophia, B1]
  - [give, sophia, toolbox, johnson]
  - [use, johnson, toolbox, B1]
obvious: [[cross, sophia, B1]]
