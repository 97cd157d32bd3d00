format: 1
title: Second wind
brief: >-
  The way to the enemy Aesyr is open, but every sum that you try comes out one short. Next turn will be too
  late.
difficulty: hard
drawing: deserter_marall-awakening
seat: player_1
options: {deck_1: marall, deck_2: valkun}
goal: {to: win, turns: 1}
hint: >-
  Your Deserter has 1 Constitution left, and its Awakening takes 3 turns. What happens to a Call that is
  defeated, and who says that the enemy has to do it?
moral: >-
  A defeated Call comes back as a new creature, which has not attacked yet. A Catalyst brings it in even in
  the Attack Phase, so one card struck twice.

position:
  phase: main
  turn: 15
  starter: 0
  active: 0
  waiting: []
  incubated: true
  sides:
    player_1:
      life: 5
      hand: [weaver_marall, thirsting_marall]
      field:
        - {handle: &priest 101, design: priest_marall}
        - {handle: &leech 102, design: leech_marall}
        - {handle: &deserter 103, design: deserter_marall, damage: 1}
      incubator:
        - {card: {handle: &young 104, face: young_marall}, counter: 1}
        - {card: whisper_marall, awakened: true, counter: 4}
      graveyard: [marall_assassin, nurse_marall, young_marall]
      skills:
        - {skill: mend, counter: 2}
        - {handle: &transfusion 105, skill: vital_transfusion}
        - {skill: wither, counter: 2}
      catalysts: [3]
      spent_catalysts: 3
      tokens: 0
    player_2:
      life: 10
      field: [{design: tyrant_valkun}, {design: horned_valkun, awakened: true}, {design: cliff_valkun}]
      incubator: [{card: ember_valkun, awakened: true, counter: 2}]
      graveyard: [whelp_valkun, storm_valkun]
      skills: [{skill: sunlance, counter: 2}, {skill: fury, counter: 1}, {skill: vault, counter: 1}]
      catalysts: []
      spent_catalysts: 4

solution:
  - [attack, *priest]
  - 0
  - [attack, *leech]
  - 0
  - [attack, *deserter]
  - 0
  - [skill, *transfusion]
  - *deserter
  - *priest
  - battle: [catalyst, 3]
  - newest
  - bring in: yes
  - [attack, newest]
  - 0
obvious: [[catalyst, 3], *young]
