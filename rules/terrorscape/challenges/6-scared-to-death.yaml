format: 1
title: Scared to death
brief: >-
  One more wound will kill Marco, and any more fear will make him panic. Last turn he was in the Storage. He
  has had one turn since, and made no noise.
difficulty: hard
drawing: whizz
seat: killer
seed: 3
options: {killer: spectre, map: mansion, survivors: "marco,anna,william"}
goal: {to: win, turns: 1, say: Kill a survivor this turn}
hint: >-
  At level 3 you may discard three cards to wound a survivor who panics, so count the cards that you can
  spare. You need not know his room. Which rooms could he be in after a walk, and can one card frighten them
  all?
moral: >-
  A walk could have left him in only five rooms, all in a line, and Whizz covers five if you start at one end.
  Trail of Fear would have found him, but left you too few cards to pay for the wound as well.

position:
  round: 8
  phase: upkeep
  killer: {room: B5, level: 3, last_played: trail, hand: [trail, whizz, pursue, sense, vanish]}
  team:
    marco: {room: B4, wounds: 1, fear: 2, items: [lime]}
    anna: {room: G4, items: [hatchet]}
    william: {room: R5}
  rack: [key, key, key]
  search: [key, toolbox, key, whiskey]
  clues: [{kind: inside, who: [marco], rooms: [B4]}]
opening: [[move, marco, G3], [search, anna], [move, william, R2], end, william, no more]

solution: [[play, pursue, fast], B2, [play, whizz, special], G3, B3, B4, G5, feed: yes]
obvious: [[play, trail, fast]]
