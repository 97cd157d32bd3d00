format: 1
title: Ambush
brief: >-
  You are on 2 life with an empty Battlefield, and the first of three Valkun is already charging. You have
  three creatures in the Incubator, and one Catalyst.
difficulty: easy
drawing: reef_gilmora-awakening
seat: player_1
options: {deck_1: gilmora, deck_2: valkun}
goal: {to: survive, turns: 1}
hint: >-
  A creature that a Catalyst brings to 0 can enter at once, as a Defender. It has to outlast all three
  attacks, and all three are Physical.
moral: >-
  An Ambush turns an attack aside after it is declared. Choose the Defender by the damage that it will really
  take: a Corrupted body made 9 into 4.

position:
  phase: attack
  turn: 12
  starter: 0
  active: 1
  waiting: []
  incubated: true
  sides:
    player_1:
      life: 2
      hand: [tide_gilmora, pearl_gilmora, shoal_gilmora]
      incubator:
        - {card: {handle: &elusive 101, face: elusive_gilmora}, counter: 1}
        - {card: {handle: &small_reef 102, face: reef_gilmora}, counter: 2}
        - {card: {handle: &reef 103, face: reef_gilmora, public: true}, awakened: true, counter: 3}
      graveyard: [wispering_gilmora, pale_gilmora]
      skills: [{skill: stasis, counter: 2}, {skill: veil, counter: 4}, {skill: fury, counter: 1}]
      catalysts: [3]
      spent_catalysts: 2
      one_shot_used: true
    player_2:
      life: 13
      field:
        - {handle: &ember 111, design: ember_valkun}
        - {design: cliff_valkun}
        - {design: veteran_valkun}
      incubator: [{card: horned_valkun, counter: 2}]
      graveyard: [whelp_valkun]
      skills: [{skill: sunlance, counter: 2}, {skill: fury, counter: 3}, {skill: vault, counter: 1}]
      catalysts: []
      spent_catalysts: 4
opening: [[attack, *ember], 0]

solution: [[catalyst, 3], *reef, yes, yes]
obvious: [[catalyst, 3], *small_reef, yes, yes]
