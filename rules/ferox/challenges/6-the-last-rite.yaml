format: 1
title: The last rite
brief: >-
  The Guide stands alone on 3 health, one kill from rescue. Every tribe is in the field and Total War is in
  your hand, but you have only 1 rage.
difficulty: hard
drawing: ritual
seat: natives
goal: {to: win, turns: 1}
hint: >-
  With a blue warrior exposed, Ritual is free. But its victim fills the last skull, unless you make room
  first. Choose a victim who would have rolled no die.
moral: >-
  Your own dead fill skulls as well, and can be moved. A tribe never rolls more than its own dice, so the
  second yellow warrior cost the attack nothing.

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
    - [red, blue, green, yellow, green, red]
  turn: {number: 82, seat: 1}
  rage: {film_crew: 10, natives: 1}
  hp: {camera_man: 0, journalist: 0, script_girl: 0, drug_runner: 0, guide: 3, pilot: 0}
  exposed: [guide]
  warriors: {red: 2, yellow: 2, blue: 2, green: 3}
  sides:
    film_crew:
      hand: []
      discard: [fight, brawl, dodge, swarm]
    natives:
      hand: [total_war, ritual, hide_your_numbers, battle_plan, sacrifice]
      discard: [engage, assault, javelin]

solution:
  - [play, battle_plan]
  - hide_your_numbers
  - red
  - ritual
  - yellow
  - total_war
  - red
  - yellow
  - blue
  - green
obvious: [[play, ritual], yellow]
