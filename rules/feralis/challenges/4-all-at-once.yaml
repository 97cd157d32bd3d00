format: 1
title: All at once
brief: >-
  One small Valkun on the Battlefield, four in the Incubator, and an enemy who has not lost a single life.
  You have saved three Catalysts for this.
difficulty: medium
drawing: herald_valkun-call
seat: player_1
options: {deck_1: valkun, deck_2: gilmora}
goal: {to: win, turns: 1}
hint: >-
  The Herald helps only those who are there when it enters. And read your Aesyr: is 12 life better than 10?
moral: >-
  Order matters when several creatures hatch together, and life is there to be spent. Paying 2 gave one
  creature +2, and woke Kharn's +1 for every attack.

position:
  phase: main
  turn: 11
  starter: 0
  active: 0
  waiting: []
  incubated: true
  sides:
    player_1:
      life: 12
      hand: [horned_valkun, shield_valkun]
      field: [{handle: &whelp 101, design: whelp_valkun}]
      incubator:
        - {card: {handle: &herald 102, face: herald_valkun}, counter: 1}
        - {card: {handle: &veteran 103, face: veteran_valkun}, counter: 2}
        - {card: {handle: &berserk 104, face: berserk_valkun}, counter: 1}
        - {card: {handle: &tyrant 105, face: tyrant_valkun}, awakened: true, counter: 6}
      skills: [{skill: sunlance, counter: 1}, {skill: fury, counter: 3}, {skill: vault, counter: 0}]
      catalysts: [1, 1, 2]
      spent_catalysts: 1
    player_2:
      life: 20
      field: [{design: elusive_gilmora}, {design: riptide_gilmora}, {design: abyssal_gilmora}]
      incubator: [{card: pale_gilmora, counter: 1}]
      skills: [{skill: stasis, counter: 2}, {skill: veil, counter: 3}, {skill: fury, counter: 1}]
      catalysts: []
      spent_catalysts: 3
      one_shot_used: true

solution:
  - [catalyst, 2]
  - *veteran
  - defend: no
  - [catalyst, 1]
  - *berserk
  - defend: no
  - pay: yes
  - [catalyst, 1]
  - *herald
  - defend: no
  - [attack, *whelp]
  - 0
  - [attack, *veteran]
  - 0
  - [attack, *berserk]
  - 0
  - [attack, *herald]
  - 0
obvious: [[catalyst, 1], *herald, no]
