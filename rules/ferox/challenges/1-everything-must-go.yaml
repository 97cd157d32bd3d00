format: 1
title: Everything must go
brief: >-
  This is the last encounter. Five of its skulls are still empty, and your crew is badly hurt. Four yellow
  warriors are all that keep you from rescue.
difficulty: easy
drawing: bribe
seat: film_crew
goal: {to: win, turns: 1}
hint: >-
  An encounter also ends when no warrior is left exposed. One of your cards can make warriors flee, but your
  hand is one card too small to be rid of all four. Somebody in cover can help.
moral: >-
  You need not fill the skulls, because an encounter also ends when no warrior is left exposed. Exposing a
  crew member is free, and you can still play a card that turn.

position:
  phase: turn
  route: [crash_site, river_bend, rope_bridge, old_camp, cliff_path, rescue_point]
  stage: 5
  dead:
    - [blue, blue, blue]
    - [red, red, green, blue]
    - [green, blue, blue, yellow]
    - [red, green, green, blue]
    - [red, blue, blue, blue]
    - [green, blue, blue, green, green]
  turn: {number: 71, seat: 0}
  rage: {film_crew: 3, natives: 8}
  hp: {camera_man: 0, journalist: 2, script_girl: 0, drug_runner: 0, guide: 1, pilot: 2}
  exposed: [guide, pilot]
  warriors: {yellow: 4}
  sides:
    film_crew:
      hand: [fight, voice_of_a_god, bribe, hatchet]
      deck: [hide, dress_the_wound, dodge, jimmy_rig, brawl, run]
      discard: [fight, swarm, brawl]
    natives:
      hand: []
      discard: [engage, assault, javelin]

solution: [[expose, journalist], use ability: yes, [play, bribe], fight, voice_of_a_god, hatchet, run]
obvious: [[play, fight], guide]
