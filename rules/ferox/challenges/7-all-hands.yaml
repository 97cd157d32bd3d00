format: 1
title: All hands
brief: >-
  All six of the crew have reached the Rescue Point, but the Natives hold nearly all the rage, and six skulls
  are empty. Find the attack that gives you the best odds of six kills.
difficulty: hard
drawing: frenzy
seat: film_crew
goal: {to: win, turns: 1}
hint: >-
  Frenzy rolls two dice for everybody who is exposed. In this version it costs 6, and you can raise only 4.
  But Zen makes another card cheaper, and somebody in cover can make Zen cheaper.
moral: >-
  With this version's stand-in dice, Frenzy's twelve make six kills more than nine times in ten, and Brawl's
  six about once in eleven. The Script Girl made Zen free, and Zen brought Frenzy down to 4 rage.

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
    - [green, blue, blue, green]
  turn: {number: 69, seat: 0}
  rage: {film_crew: 2, natives: 9}
  hp: {camera_man: 2, journalist: 2, script_girl: 1, drug_runner: 3, guide: 2, pilot: 2}
  exposed: [guide, journalist]
  warriors: {red: 2, yellow: 1, blue: 2, green: 3}
  sides:
    film_crew:
      hand: [brawl, swarm, frenzy, zen]
      discard: [fight, hide, dodge]
    natives:
      hand: []
      discard: [engage, onslaught, what_have_they_done]

solution:
  - [expose, drug_runner]
  - [expose, camera_man]
  - [expose, pilot]
  - [expose, script_girl]
  - [play, zen]
  - frenzy
obvious: [[expose, drug_runner], [expose, script_girl], [play, brawl], guide, drug_runner]
