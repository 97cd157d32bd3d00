format: 1
title: Walking wounded
brief: >-
  You have five Keys, but Sophia is injured and the Werewolf waits by the exit. One more wound will kill her.
  Escape without trusting to the dice.
difficulty: hard
drawing: med_kit
seat: survivors
options: {killer: werewolf, map: mansion, survivors: "sophia,william,marco"}
goal:
  to: survive
  turns: 2
  say: Have all three alive at the main exit as the killer's turn ends
  needs:
    team.sophia.room: {equals: R1, otherwise: Sophia is not at the main exit.}
    team.william.room: {equals: R1, otherwise: William is not at the main exit.}
    team.marco.room: {equals: R1, otherwise: Marco is not at the main exit.}
hint: >-
  Below level 5, an encounter wounds each survivor at most once, so a team with no wounds is sure to live
  through it. The Med-Kit takes Marco's main action, so he needs another way to move. Who can bring him one?
moral: >-
  Giving is free, so Sophia could carry William's Adrenaline to Marco on her way. That saved his main action
  for the Med-Kit. With nobody injured, the Werewolf could wound all three and still not stop them.

position:
  round: 8
  phase: upkeep
  killer: {room: R3, level: 3, last_played: howl, hand: [savage_bite, savage_bite, pursue, sense]}
  team:
    sophia: {room: G4, wounds: 1, fear: 2, items: [adrenaline, camera]}
    william: {room: G4, fear: 2, items: [adrenaline, hatchet]}
    marco: {room: R2, fear: 1, items: [med_kit, ammo]}
  rack: [key, key, key, key, key]
  search: [key, toolbox]
  boxes: [G3, G5]
  treasure: [silver_dagger, silver_bullets]

solution:
  - [give, william, adrenaline, sophia]
  - [move, sophia, R2]
  - [give, sophia, adrenaline, marco]
  - [use, sophia, adrenaline, R1]
  - [use, marco, adrenaline, R1]
  - [use, marco, med_kit, sophia]
  - [sprint, william, R1]
  - end
  - flee: no more
  - flee: no more
  - flee: no more
obvious:
  - [move, sophia, R2]
  - [use, sophia, adrenaline, R1]
  - [move, marco, R1]
  - [sprint, william, R1]
  - end
