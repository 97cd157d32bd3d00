format: 1
title: The long way round
brief: >-
  Johnson is at the radio again, four steps away. Your two actions will not get you there, and your old blocks
  are still all over the map.
difficulty: medium
drawing: brutal_rage
seat: killer
seed: 3
options: {killer: butcher, map: cabin, survivors: "johnson,anna,sophia"}
goal:
  to: reach
  turns: 1
  say: Start an encounter at the radio this turn
  needs:
    killer.room: {equals: B3, otherwise: You did not reach the radio.}
    killer.has_fought: {equals: "true", otherwise: You did not find anybody at the radio.}
hint: >-
  Brutal Rage moves you up to two steps, and goes again if you broke a block and found nobody. Look for a way
  to the radio, however long, on which every move but the last crosses a block.
moral: >-
  Breaking your own blocks keeps Brutal Rage going. The short way had none, so you would have stopped after
  one move. The long way had two, which gave you three moves.

position:
  round: 8
  phase: upkeep
  killer: {room: G4, level: 3, last_played: barricade, hand: [brutal_rage, barricade, madness]}
  team:
    johnson: {room: B3, items: [lime]}
    anna: {room: R4, items: [herbs]}
    sophia: {room: R5, items: [camera]}
  rack: [key, key]
  repair: 3
  search: [key, key, toolbox, key, whiskey]
  blocks: [G2-G4, B1-R2, G3-G4, R3-R4]
  clues:
    - {kind: inside, who: [johnson], rooms: [B3]}
    - {kind: inside, who: [anna], rooms: [R4]}
    - {kind: inside, who: [sophia], rooms: [R5]}
opening: [[repair, johnson], [rest, anna], [cross, sophia, B2], end, johnson, no more]

solution: [[play, brutal_rage, special], G1, yes, B1, yes, B3]
obvious: [[play, brutal_rage, special], B5]
