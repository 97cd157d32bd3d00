# The rulebook names one Divine Skill and no Aesyr.
source: stand-in

skill_types:
  wrath: {name: Wrath, glyph: flash, color: "#c2503b"}
  grace: {name: Grace, glyph: heart, color: "#3f8fd0"}
  guile: {name: Guile, glyph: eye, color: "#8a5cc8"}

skills:
  sunlance:
    name: Sunlance
    type: wrath
    time: 3
    copies: 2
    glyph: spear
    ability:
      effects: [{do: damage, amount: 2}]
  wither:
    name: Wither
    type: wrath
    time: 3
    copies: 2
    glyph: leaf-off
    ability:
      effects: [{do: attack, amount: -2, target: enemy}]
  firestorm:
    name: Firestorm
    type: wrath
    time: 4
    copies: 2
    glyph: weather-lightning
    ability:
      effects: [{do: damage, amount: 1, target: all_enemies}]
  doom:
    name: Doom
    type: wrath
    time: 6
    copies: 2
    glyph: skull
    ability:
      cost: {do: lose_life, amount: 2}
      effects: [{do: destroy}]
  banish:
    name: Banish
    type: wrath
    time: 6
    copies: 2
    glyph: weather-hurricane
    ability:
      cost: {do: discard, amount: 1}
      effects: [{do: expel}]
  mend:
    name: Mend
    type: grace
    time: 3
    copies: 2
    glyph: heart-plus
    ability:
      effects: [{do: gain_life, amount: 3}]
  vital_transfusion:
    name: Vital Transfusion
    type: grace
    time: 3
    copies: 2
    glyph: water-plus
    ability:
      effects:
        - {do: constitution, amount: -1, target: creature}
        - {do: constitution, amount: 1, target: creature}
    source: {name: rulebook}
  fury:
    name: Fury
    type: grace
    time: 3
    copies: 2
    glyph: arm-flex
    ability:
      effects:
        - {do: attack, amount: 2, target: ally, until_end_of_turn: true}
        - {do: speed, amount: 1, target: same, until_end_of_turn: true}
  ascend:
    name: Ascend
    type: grace
    time: 5
    copies: 2
    glyph: white-balance-sunny
    ability:
      effects: [{do: evolve, target: ally}]
  exhume:
    name: Exhume
    type: grace
    time: 3
    copies: 2
    glyph: grave-stone
    ability:
      effects: [{do: recover}]
  stasis:
    name: Stasis
    type: guile
    time: 3
    copies: 2
    glyph: timer-sand
    ability:
      effects: [{do: reverse, amount: 1}]
  quicken:
    name: Quicken
    type: guile
    time: 3
    copies: 2
    glyph: fast-forward
    ability:
      effects: [{do: enhance, amount: 1}]
  veil:
    name: Veil
    type: guile
    time: 4
    copies: 2
    glyph: weather-fog
    ability:
      effects: [{do: counter, target: attack}]
  rebuke:
    name: Rebuke
    type: guile
    time: 5
    copies: 2
    glyph: cancel
    ability:
      effects: [{do: counter, target: anything}]
  vault:
    name: Vault
    type: guile
    time: 3
    copies: 2
    glyph: arrow-up-bold
    ability:
      effects: [{do: jumper, target: ally, until_end_of_turn: true}]

aesyr:
  ysolde:
    name: Ysolde
    glyph: flare
    color: "#2f8fc0"
    catalysts: [1, 2, 3]
    symbols: [guile, guile, grace]
    budget: 10
    ability:
      when: one_shot
      effects: [{do: shard, amount: 2}, {do: enhance, amount: 1}]
  kharn:
    name: Kharn
    glyph: volcano
    color: "#c9772b"
    catalysts: [1, 1, 2, 3]
    symbols: [wrath, grace, guile]
    budget: 9
    ability:
      when: passive
      condition: {count: life, at_most: 10}
      effects: [{do: attack, amount: 1, target: all_allies}]
  morrath:
    name: Morrath
    glyph: eye-circle
    color: "#a83a62"
    catalysts: [1, 2, 2, 3]
    symbols: [grace, grace, wrath]
    budget: 10
    ability:
      when: killer
      effects: [{do: gain_life, amount: 1}]
  osketh:
    name: Osketh
    glyph: weather-night
    color: "#5f9a3c"
    catalysts: [1, 2, 2, 2]
    symbols: [wrath, grace, guile]
    budget: 10
    ability:
      when: one_shot
      effects: [{do: resurrect}]
