format: 1
title: Bad omens
brief: >-
  Nothing of yours can get past that Horned Valkun, and it grows with every blow. But not all harm is done by
  attacking.
difficulty: hard
drawing: omen_skreel-awakening
seat: player_1
options: {deck_1: skreel, deck_2: valkun}
goal: {to: win, turns: 1}
hint: >-
  The Omen costs the enemy life each time that it leaves play, and it can leave three times. Only a Catalyst
  lets a creature enter at once, so use Quicken before it.
moral: >-
  Perish works on every way of leaving: a sacrifice, and a lost fight as well. A creature raised from the
  Graveyard is a Call again, with its second life still to come.

position:
  phase: main
  turn: 15
  starter: 0
  active: 0
  waiting: []
  incubated: true
  sides:
    player_1:
      life: 4
      hand: [warden_skreel, scout_skreel]
      field: [{design: omen_skreel}]
      incubator:
        - {card: {handle: &glutton 102, face: glutton_skreel}, counter: 1}
        - {card: bone_skreel, awakened: true, counter: 4}
      graveyard: [carrion_skreel, hatchling_skreel]
      skills: [{skill: sunlance, counter: 3}, {skill: exhume, counter: 2}, {handle: &quicken 103, skill: quicken}]
      catalysts: [1, 2]
      spent_catalysts: 2
      tokens: 0
    player_2:
      life: 7
      field:
        - {design: horned_valkun, awakened: true, defender: true}
        - {design: veteran_valkun}
        - {design: cliff_valkun, awakened: true}
      graveyard: [whelp_valkun, ember_valkun, storm_valkun]
      skills: [{skill: sunlance, counter: 2}, {skill: fury, counter: 1}, {skill: vault, counter: 1}]
      catalysts: []
      spent_catalysts: 4

solution:
  - [catalyst, 1]
  - *glutton
  - main: one-shot
  - newest
  - [attack, newest]
  - battle: [skill, *quicken]
  - newest
  - battle: [catalyst, 2]
  - newest
  - bring in: yes
  - [attack, newest]
obvious: [[catalyst, 1], *glutton, [attack, *glutton]]
