# The rulebook prints no complete card. The few facts that it gives are marked; all else is our own.
source: stand-in

breeds:
  valkun:
    name: Valkun
    glyph: "fa:dragon"
    color: "#c9772b"
    style: Heavy hitters. They break through Defenders and grow with every fight.
    source: {name: rulebook}

creatures:
  ember_valkun:
    name: Ember Valkun
    breed: valkun
    rarity: common
    copies: 3
    glyph: snake
    call:
      time: 1
      attack: 2
      speed: 2
      constitution: 3
    awakening:
      time: 3
      attack: 4
      speed: 2
      constitution: 3
      attack_type: corrupted
      abilities:
        - when: revealed
          effects: [{do: damage, amount: 1}]
  cliff_valkun:
    name: Cliff Valkun
    breed: valkun
    rarity: common
    copies: 2
    glyph: paw
    call:
      time: 2
      attack: 3
      speed: 1
      constitution: 4
      abilities:
        - when: revealed
          effects: [{do: fierce}]
    awakening:
      time: 4
      attack: 5
      speed: 2
      constitution: 5
      attack_type: corrupted
      abilities:
        - when: revealed
          effects: [{do: fierce}]
  whelp_valkun:
    name: Whelp Valkun
    breed: valkun
    rarity: common
    copies: 2
    glyph: dog-side
    call:
      time: 1
      attack: 1
      speed: 2
      constitution: 3
      abilities:
        - when: killer
          effects: [{do: evolve}]
    awakening:
      time: 3
      attack: 4
      speed: 3
      constitution: 3
      attack_type: corrupted
      body: corrupted
  veteran_valkun:
    name: Veteran Valkun
    breed: valkun
    rarity: uncommon
    copies: 2
    glyph: "fa:dragon"
    call:
      time: 3
      attack: 4
      speed: 2
      constitution: 5
    awakening:
      time: 4
      attack: 5
      speed: 3
      constitution: 4
      attack_type: corrupted
      abilities:
        - when: killer
          effects: [{do: gain_life, amount: 2}]
          source: stand-in
    source: {name: rulebook, breed: rulebook}
  horned_valkun:
    name: Horned Valkun
    breed: valkun
    rarity: common
    copies: 2
    glyph: cow
    call:
      time: 2
      attack: 2
      speed: 2
      constitution: 4
      abilities:
        - when: rage
          effects: [{do: attack, amount: 1}]
    awakening:
      time: 4
      attack: 4
      speed: 2
      constitution: 6
      attack_type: corrupted
      body: corrupted
      abilities:
        - when: rage
          effects: [{do: attack, amount: 2}]
  storm_valkun:
    name: Storm Valkun
    breed: valkun
    rarity: uncommon
    copies: 2
    glyph: weather-lightning
    call:
      time: 2
      attack: 2
      speed: 4
      constitution: 3
      abilities:
        - when: revealed
          effects: [{do: damage, amount: 1}]
    awakening:
      time: 4
      attack: 4
      speed: 4
      constitution: 4
      attack_type: corrupted
      abilities:
        - when: revealed
          effects: [{do: damage, amount: 2}]
  forge_valkun:
    name: Forge Valkun
    breed: valkun
    rarity: uncommon
    copies: 2
    glyph: anvil
    call:
      time: 2
      attack: 3
      speed: 2
      constitution: 4
      abilities:
        - when: revealed
          effects: [{do: attack, amount: 1, target: other_ally}]
    awakening:
      time: 4
      attack: 3
      speed: 2
      constitution: 5
      attack_type: corrupted
      body: corrupted
      abilities:
        - when: passive
          effects: [{do: attack, amount: 1, target: other_allies}]
  shield_valkun:
    name: Shield Valkun
    breed: valkun
    rarity: common
    copies: 1
    glyph: shield-sun
    call:
      time: 2
      attack: 2
      speed: 1
      constitution: 5
      abilities:
        - when: perish
          effects: [{do: reconstruct}]
    awakening:
      time: 4
      attack: 3
      speed: 1
      constitution: 8
      body: corrupted
      abilities:
        - when: revealed
          effects: [{do: reconstruct}]
  berserk_valkun:
    name: Berserk Valkun
    breed: valkun
    rarity: uncommon
    copies: 1
    glyph: axe-battle
    call:
      time: 2
      attack: 3
      speed: 2
      constitution: 3
      abilities:
        - when: revealed
          cost: {do: lose_life, amount: 2}
          effects: [{do: attack, amount: 2}]
    awakening:
      time: 4
      attack: 3
      speed: 3
      constitution: 4
      attack_type: corrupted
      abilities:
        - when: passive
          effects: [{do: double_clash}]
  herald_valkun:
    name: Herald Valkun
    breed: valkun
    rarity: rare
    copies: 1
    glyph: bugle
    call:
      time: 3
      attack: 4
      speed: 2
      constitution: 5
      abilities:
        - when: revealed
          effects: [{do: attack, amount: 1, target: all_allies, until_end_of_turn: true}]
    awakening:
      time: 5
      attack: 5
      speed: 3
      constitution: 5
      attack_type: corrupted
      body: corrupted
      abilities:
        - when: revealed
          effects: [{do: attack, amount: 2, target: all_allies, until_end_of_turn: true}]
  cinder_valkun:
    name: Cinder Valkun
    breed: valkun
    rarity: rare
    copies: 1
    glyph: fire
    call:
      time: 3
      attack: 4
      speed: 3
      constitution: 3
      abilities:
        - when: perish
          effects: [{do: damage, amount: 2}]
    awakening:
      time: 5
      attack: 5
      speed: 3
      constitution: 5
      attack_type: both
      body: corrupted
      abilities:
        - when: revealed
          effects: [{do: damage, amount: 1, target: all_enemies}]
  tyrant_valkun:
    name: Tyrant Valkun
    breed: valkun
    rarity: legendary
    copies: 1
    glyph: crown
    call:
      time: 4
      attack: 5
      speed: 2
      constitution: 5
      abilities:
        - when: killer
          effects: [{do: heal, amount: 3}]
    awakening:
      time: 6
      attack: 8
      speed: 3
      constitution: 7
      attack_type: both
      body: corrupted
      abilities:
        - when: revealed
          effects: [{do: fierce}]
        - when: killer
          effects: [{do: lose_life, amount: 2}]
