format: 1
title: No dice
brief: >-
  One more wound will kill Johnson, but he has a Longsword to defend himself with. Last turn you sensed him in
  the blue zone, and the others in the green. Now you hear two noises.
difficulty: easy
drawing: chainsaw
seat: killer
seed: 4
options: {killer: butcher, map: cabin, survivors: "johnson,william,marco"}
goal: {to: win, turns: 1, say: Kill a survivor this turn}
hint: >-
  Repairing takes the main action, so whoever worked on the radio was almost surely there already. A search
  would let him defend himself. One of your cards would not.
moral: >-
  The noise told you where, and last turn's sensing told you who. Revving Chainsaw wounds without an encounter,
  so no weapon can stop it. It moves only one step, and so Pursue had to come first.

position:
  round: 5
  phase: upkeep
  killer:
    room: R2
    level: 2
    hand: [pursue, chainsaw, barricade, barricade]
    played: [sense, sense]
    last_played: sense
  team:
    johnson: {room: B3, wounds: 1, items: [longsword]}
    william: {room: G4}
    marco: {room: G2, items: [whiskey]}
  seen_kept: [[johnson, longsword]]
  rack: [key]
  repair: 2
  search: [key, key, hatchet, lime, key, herbs, toolbox]
  clues:
    - {kind: inside, who: [johnson], rooms: [B1, B2, B3, B4, B5]}
    - {kind: inside, who: [william, marco], rooms: [G1, G2, G3, G4, G5]}
opening: [[repair, johnson], [search, william], [move, marco, G4], end, marco, no more]

solution: [[play, pursue, fast], B1, [play, chainsaw, special], move to: B3]
obvious: [[play, pursue, fast], B1, [move, B3], search]
