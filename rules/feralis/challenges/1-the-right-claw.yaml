format: 1
title: The right claw
brief: >-
  A wounded Warden is all that stands between your Valkun and the enemy Aesyr. You have three attackers, and
  not one point of damage to spare.
difficulty: easy
drawing: whelp_valkun-awakening
seat: player_1
options: {deck_1: valkun, deck_2: skreel}
goal: {to: win, turns: 1}
hint: Enlarge the Warden. What does its body do to a Physical attack, and which of yours is not one?
moral: >-
  A Corrupted body halves every attack that is not Corrupted too. An Aesyr takes any attack in full, so send
  the right type at the Defender and the biggest numbers at the Aesyr.

position:
  phase: main
  turn: 13
  starter: 0
  active: 0
  waiting: []
  incubated: true
  sides:
    player_1:
      life: 11
      hand: [horned_valkun, shield_valkun]
      field:
        - {handle: &tyrant 101, design: tyrant_valkun}
        - {handle: &whelp 102, design: whelp_valkun, awakened: true}
        - {handle: &cliff 103, design: cliff_valkun}
      incubator: [{card: ember_valkun, awakened: true, counter: 3}]
      graveyard: [storm_valkun, ember_valkun]
      skills: [{skill: sunlance, counter: 2}, {skill: fury, counter: 1}, {skill: vault, counter: 2}]
      catalysts: []
      spent_catalysts: 4
    player_2:
      life: 8
      field:
        - {handle: &warden 111, design: warden_skreel, awakened: true, damage: 2, defender: true}
        - {design: moulting_skreel, awakened: true}
        - {design: bone_skreel}
        - {design: flock_skreel}
      graveyard: [hatchling_skreel]
      skills: [{skill: sunlance, counter: 1}, {skill: exhume, counter: 2}, {skill: quicken, counter: 2}]
      catalysts: []
      spent_catalysts: 4
      one_shot_used: true

solution: [[attack, *whelp], *warden, [attack, *tyrant], 0, [attack, *cliff], 0]
obvious: [[attack, *tyrant], *warden]
