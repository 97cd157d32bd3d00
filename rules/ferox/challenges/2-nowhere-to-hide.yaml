format: 1
title: Nowhere to hide
brief: >-
  Two of the crew are left, each with 1 health. One is exposed and one is in cover. They will be rescued if
  they kill one more warrior. Kill them both, without trusting to the dice.
difficulty: easy
drawing: hack_and_slash
seat: natives
goal: {to: win, turns: 1}
hint: >-
  Battle Plan lets you play two more cards. When the last exposed crew member dies, another has to step out of
  cover, so think about which card to play first.
moral: >-
  The crew must always have somebody exposed. Had the Pilot died first, the Journalist would have stepped out,
  and Hack and Slash hurts only those in cover.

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
  turn: {number: 80, seat: 1}
  rage: {film_crew: 8, natives: 3}
  hp: {camera_man: 0, journalist: 1, script_girl: 0, drug_runner: 0, guide: 0, pilot: 1}
  exposed: [pilot]
  warriors: {green: 1, blue: 1}
  sides:
    film_crew:
      hand: []
      discard: [fight, hide, brawl, dodge]
    natives:
      hand: [engage, javelin, battle_plan, hack_and_slash, fortify]
      discard: [assault, onslaught]

solution: [[play, battle_plan], hack_and_slash, javelin]
obvious: [[play, battle_plan], javelin]
