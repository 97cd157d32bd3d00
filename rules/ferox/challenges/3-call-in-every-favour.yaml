format: 1
title: Call in every favour
brief: >-
  Two more kills will get you out of the Narrow Gorge, where nobody rolls more than one die. You have 2 rage,
  a poor hand, and four people in cover.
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
  Look through your discard pile. Three of those in cover can get that card and pay for it, but one of them
  has to come last.
moral: >-
  Abilities are free, and they add up: a card from the Pilot, 2 rage from the Drug Runner, and 1 off from the
  Script Girl. Her discount lasts only until the next thing that you do.

position:
  phase: turn
  route: [crash_site, river_bend, narrow_gorge, old_camp, cliff_path, rescue_point]
  stage: 2
  dead: [[red, blue, green, green], [red, red, yellow, blue], [yellow, green], [], [], []]
  turn: {number: 31, seat: 0}
  rage: {film_crew: 2, natives: 9}
  hp: {camera_man: 2, journalist: 3, script_girl: 4, drug_runner: 5, guide: 3, pilot: 4}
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
