format: 1
title: The last rite
brief: >-
  The Guide is the last of the crew. She has 3 health, and one more dead warrior will see her rescued. Every
  tribe has warriors exposed and you hold Total War, but you have only 1 rage.
difficulty: hard
drawing: ritual
seat: natives
goal: {to: win, turns: 1}
hint: >-
  In this version, Ritual is free while a blue warrior is exposed. But the warrior that it kills would fill
  the last skull, unless you empty another first. Kill one whose tribe has more warriors exposed than it has
  dice.
moral: >-
  A warrior that you kill yourself fills a skull too, so Hide Your Numbers had to empty one first. In this
  version the yellow tribe has only one die, so losing its second warrior did not weaken the attack.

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
    - [green, blue, blue, green, blue, blue, blue, blue, green]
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
