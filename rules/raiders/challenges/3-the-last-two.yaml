format: 1
title: The last two
brief: >-
  Three raiders are dead, and you are down to 1 HP. Pale is nearly finished, and Empty Hand is not. Win the
  fight without needing a lucky roll.
difficulty: medium
drawing: empty_hand
seat: traveller
seed: 3
goal:
  to: reach
  turns: 1
  say: Defeat the raiders today
  needs: {exterminator: {equals: "true", otherwise: The raiders are still alive.}}
hint: >-
  Whoever is left will strike back. Whose blow does your Scrap Plate stop by itself? Then add up the stars
  that your Items are sure to give.
moral: >-
  Kill the one who can hurt you, not the one who is easiest. Empty Hand hits harder for each dead raider,
  while Pale cannot get past our stand-in Scrap Plate. The Nail Gun's stars count even if the Battery rolls
  none.

position:
  day: 11
  at: E6
  phase: action
  hp: 1
  dice: {luck: 0, resolve: 0, gear: 0, food: 0, water: 4, battery: 4}
  items: [nail_gun, firebomb, firebomb, scrap_plate]
  signalled: [G4]
  encounter: combat
  encounters: 2
  band: {status: active, at: E6, hp: {fever: null, tarmac: null, marrow: null, empty_hand: 12, pale: 3}}

solution: [[aim, empty_hand], battery, roll, firebomb, roll, [aim, pale], roll, stake: pass, firebomb]
obvious: [[aim, pale], roll, stake: pass, firebomb]
