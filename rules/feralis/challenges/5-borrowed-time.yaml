format: 1
title: Borrowed time
brief: >-
  The enemy's fallen Tyrant wakes next turn, and one blow from it will finish you. Their Aesyr is on 4 life,
  behind a wall that you cannot break. You need one more turn, and a use for it.
difficulty: medium
drawing: stasis
seat: player_1
options: {deck_1: gilmora, deck_2: valkun}
goal: {to: win, turns: 3, say: Win by the end of your next turn}
hint: >-
  A Catalyst can charge a skill, and Stasis holds an enemy back. Only one card in your hand gets past a
  Defender, and your Aesyr's One-Shot can hurry it once it is in the Incubator.
moral: >-
  Time is the only price, and it can be moved about. One step added to their counter, and a few taken off
  yours, turned a lost race round.

position:
  phase: main
  turn: 15
  starter: 0
  active: 0
  waiting: []
  sides:
    player_1:
      life: 6
      hand: [riptide_gilmora, pale_gilmora, elusive_gilmora, abyssal_gilmora]
      graveyard: [wispering_gilmora, reef_gilmora, mirror_gilmora, tide_gilmora, shoal_gilmora]
      skills:
        - {handle: &stasis 101, skill: stasis, counter: 1}
        - {skill: veil, counter: 4}
        - {handle: &fury 102, skill: fury, counter: 3}
      catalysts: [1]
      spent_catalysts: 2
      tokens: 0
    player_2:
      life: 4
      field: [{design: shield_valkun, awakened: true, defender: true}]
      incubator: [{card: {face: tyrant_valkun, public: true}, awakened: true, counter: 1}]
      graveyard: [whelp_valkun, ember_valkun, veteran_valkun]
      skills: [{skill: sunlance, counter: 3}, {skill: fury, counter: 2}, {skill: vault, counter: 2}]
      catalysts: []
      spent_catalysts: 4

solution:
  - [catalyst, 1]
  - *stasis
  - [skill, *stasis]
  - [incubate, pale_gilmora]
  - awakening
  - main: one-shot
  - main: [catalyst, 2]
  - *fury
  - end
  - main: [skill, *fury]
  - [attack, newest]
  - 0
obvious: [[incubate, elusive_gilmora], call]
