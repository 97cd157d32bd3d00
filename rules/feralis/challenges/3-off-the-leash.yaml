format: 1
title: Off the leash
brief: >-
  Your Tyrant has guarded you for three turns, and the enemy has a Defender too. A Cliff Valkun is one step
  from hatching.
difficulty: medium
drawing: tyrant_valkun-awakening
seat: player_1
options: {deck_1: valkun, deck_2: marall}
goal: {to: win, turns: 1}
hint: Fierce takes the token off a Defender. It does not say whose.
moral: >-
  Fierce works on your own Defenders too, and a freed creature may attack at once. A weak enemy Defender is
  cheaper to fight than to move.

position:
  phase: main
  turn: 17
  starter: 0
  active: 0
  waiting: []
  incubated: true
  sides:
    player_1:
      life: 12
      hand: [veteran_valkun, forge_valkun]
      field:
        - {handle: &tyrant 101, design: tyrant_valkun, awakened: true, damage: 4, defender: true}
        - {handle: &ember 102, design: ember_valkun}
      incubator:
        - {card: {handle: &cliff 103, face: cliff_valkun}, counter: 1}
        - {card: veteran_valkun, counter: 3}
      graveyard: [whelp_valkun, storm_valkun, horned_valkun]
      skills: [{skill: sunlance, counter: 2}, {skill: fury, counter: 2}, {skill: vault, counter: 3}]
      catalysts: [1]
      spent_catalysts: 3
      tokens: 1
    player_2:
      life: 11
      field:
        - {handle: &leech 111, design: leech_marall, defender: true}
        - {design: matriarch_marall, awakened: true}
        - {design: young_marall, awakened: true}
      incubator: [{card: whisper_marall, awakened: true, counter: 1}]
      graveyard: [deserter_marall, nurse_marall]
      skills: [{skill: mend, counter: 2}, {skill: vital_transfusion, counter: 1}, {skill: wither, counter: 2}]
      catalysts: []
      spent_catalysts: 4

solution:
  [[catalyst, 1], *cliff, no, *tyrant, [attack, *ember], *leech, [attack, *tyrant], 0, [attack, *cliff], 0]
obvious: [[catalyst, 1], *cliff, no, *leech]
