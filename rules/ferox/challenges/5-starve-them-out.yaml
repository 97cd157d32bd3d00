format: 1
title: Starve them out
brief: >-
  The Pilot is exposed and the Script Girl is in cover, each with 1 health. You have seen the Natives' hand,
  and it has a card to kill each of them. Click their hand to read it.
difficulty: hard
drawing: sadistic_cruelty
seat: film_crew
goal:
  to: survive
  turns: 2
  say: Get everybody through the Natives' next turn alive
  keeps:
    hp.pilot: {at_least: 1, otherwise: The Pilot is dead.}
    hp.script_girl: {at_least: 1, otherwise: The Script Girl is dead.}
    hp.camera_man: {at_least: 1, otherwise: The Camera Man is dead.}
    hp.drug_runner: {at_least: 1, otherwise: The Drug Runner is dead.}
hint: >-
  The Natives cannot play what they cannot pay for, and all that you spend goes to them. You may not end your
  turn with all the rage, so they will have at least 1. Which card would that pay for, and whom can it hurt?
moral: >-
  Rage that you take is rage that the Natives cannot spend. At this version's costs, 1 rage paid only for Hack
  and Slash. That hurts only those in cover, so the Script Girl was safer exposed.

position:
  phase: turn
  route: [crash_site, river_bend, rope_bridge, old_camp, cliff_path, rescue_point]
  stage: 3
  dead: [[blue, blue, blue], [red, red, green, blue], [green, blue, blue, yellow], [green], [], []]
  turn: {number: 45, seat: 0}
  rage: {film_crew: 6, natives: 5}
  hp: {camera_man: 2, journalist: 0, script_girl: 1, drug_runner: 2, guide: 0, pilot: 1}
  exposed: [pilot, camera_man]
  warriors: {red: 2, yellow: 1, blue: 2, green: 1}
  sides:
    film_crew:
      hand: [hide, dress_the_wound, sadistic_cruelty, jimmy_rig, hatchet]
      discard: [fight, brawl, dodge]
    natives:
      hand:
        - {face: javelin, public: true}
        - {face: hack_and_slash, public: true}
        - {face: onslaught, public: true}
      discard: [engage, witch_dust]

solution: [[expose, drug_runner], [play, sadistic_cruelty], rest of turn: [expose, script_girl], end]
obvious: [[play, hide], pilot, end]
