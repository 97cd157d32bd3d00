format: 1
title: Call in every favour
brief: >-
  Two more kills will get you out of the Narrow Gorge, an encounter of our own invention in which nobody rolls
  more than one die. You have 1 rage, a poor hand, and four people in cover.
difficulty: medium
drawing: narrow_gorge
seat: film_crew
options: {scenarios: narrow_gorge}
goal:
  to: reach
  turns: 1
  say: End the encounter this turn
  needs: {stage: {at_least: 3}}
hint: >-
  A card in your discard pile kills without dice. Between them, three of those in cover can fetch it and help
  you pay for it, but one of the three has to step out last.
moral: >-
  Abilities are free, and you can use several in a turn. The Pilot fetched the card, the Drug Runner took 2
  rage, and the Script Girl cut the cost by 1. She had to be last, as her discount works only on a card played
  straight away.

position:
  phase: turn
  route: [crash_site, river_bend, narrow_gorge, old_camp, cliff_path, rescue_point]
  stage: 2
  dead: [[blue, blue, blue], [red, red, green, blue], [yellow, green], [], [], []]
  turn: {number: 31, seat: 0}
  rage: {film_crew: 1, natives: 10}
  hp: {camera_man: 2, journalist: 3, script_girl: 4, drug_runner: 3, guide: 2, pilot: 2}
  exposed: [guide, journalist]
  warriors: {red: 2, blue: 1, green: 1}
  sides:
    film_crew:
      hand: [fight, dress_the_wound]
      discard: [jimmy_rig, waste_good_liquor, hatchet, hide]
    natives:
      hand: []
      discard: [engage, assault, fortify]

solution:
  - [expose, pilot]
  - waste_good_liquor
  - [expose, drug_runner]
  - [expose, script_girl]
  - [play, waste_good_liquor]
  - red
obvious: [[expose, drug_runner], [play, fight], drug_runner]
