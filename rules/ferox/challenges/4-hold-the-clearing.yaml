format: 1
title: Hold the clearing
brief: >-
  This is the last encounter. Two of its skulls are empty, and you have only two red warriors exposed. You
  have seen both cards in the crew's hand, and either would win them the game. Click their hand to read it.
difficulty: medium
drawing: signal_fire
seat: natives
goal: {to: survive, turns: 2, say: Keep the game going through the crew's next turn}
hint: >-
  Read the crew's two cards. Each of them works on only one tribe.
moral: >-
  With more warriors exposed, the crew could still have killed the two red ones and filled the skulls. With
  one warrior each from two tribes, either of their cards could remove only one.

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
    - [green, blue, blue, green, blue, blue, blue, green]
  turn: {number: 78, seat: 1}
  rage: {film_crew: 7, natives: 4}
  hp: {camera_man: 0, journalist: 0, script_girl: 0, drug_runner: 3, guide: 0, pilot: 3}
  exposed: [drug_runner, pilot]
  warriors: {red: 2}
  sides:
    film_crew:
      hand: [{face: waste_good_liquor, public: true}, {face: voice_of_a_god, public: true}]
      discard: [fight, brawl, hide]
    natives:
      hand: [scouts_return, totem, signal_fire, javelin, fortify]
      discard: [earn_their_trust, engage, assault]

solution: [[play, signal_fire], red, no more, blue]
obvious: [[play, scouts_return], yellow, yellow]
