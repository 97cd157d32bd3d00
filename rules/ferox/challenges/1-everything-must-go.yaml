format: 1
title: Everything must go
brief: >-
  The helicopter is waiting, but five skulls are still empty and your crew is on its last legs. Four yellow
  warriors are all that hold the clearing.
difficulty: easy
drawing: bribe
seat: film_crew
goal: {to: win, turns: 1}
hint: >-
  An encounter also ends when no warrior is left exposed. You are one card short of that, and somebody in
  cover can help.
moral: >-
  You need not fill the skulls: an empty field ends the encounter too. Exposing a crew member is free, and
  does not use up your card for the turn.

position:
  phase: turn
  route: [crash_site, river_bend, rope_bridge, old_camp, cliff_path, rescue_point]
  stage: 5
  dead:
    - [red, blue, green, green]
    - [red, red, yellow, blue]
    - [blue, green, green, yellow, red]
    - [green, blue, red]
    - [yellow, blue, blue, green, red]
    - [red, blue]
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
