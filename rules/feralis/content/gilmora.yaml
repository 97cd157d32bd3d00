# The rulebook prints no complete card. The few facts that it gives are marked; all else is our own.
source: stand-in

breeds:
  gilmora:
    name: Gilmora
    glyph: "jellyfish"
    color: "#2b9aa8"
    style: Quick and slippery. They bend time, hurrying their own and holding the enemy back.
    source: {name: rulebook}

creatures:
  wispering_gilmora:
    name: Wispering Gilmora
    breed: gilmora
    rarity: common
    copies: 3
    glyph: fish
    call:
      time: 1
      attack: 1
      speed: 3
      constitution: 2
      abilities:
        - when: revealed
          effects: [{do: enhance, amount: 1}]
          source: stand-in
    awakening:
      time: 3
      attack: 2
      speed: 4
      constitution: 3
      attack_type: shadow
      body: shadow
      abilities:
        - when: revealed
          effects: [{do: enhance, amount: 2}]
          source: stand-in
    source: {name: rulebook, breed: rulebook}
  elusive_gilmora:
    name: Elusive Gilmora
    breed: gilmora
    rarity: common
    copies: 2
    glyph: jellyfish
    call:
      time: 2
      attack: 3
      speed: 4
      constitution: 2
      source: {attack: rulebook, attack_type: rulebook}
    awakening:
      time: 3
      attack: 3
      speed: 5
      constitution: 3
      attack_type: shadow
      abilities:
        - when: passive
          effects: [{do: crawling}]
          source: stand-in
    source: {name: rulebook, breed: rulebook}
  tide_gilmora:
    name: Tide Gilmora
    breed: gilmora
    rarity: common
    copies: 2
    glyph: "fa:frog"
    call:
      time: 2
      attack: 2
      speed: 3
      constitution: 2
      abilities:
        - when: revealed
          effects: [{do: reverse, amount: 1}]
    awakening:
      time: 4
      attack: 3
      speed: 3
      constitution: 4
      body: shadow
      abilities:
        - when: revealed
          effects: [{do: reverse, amount: 2}]
  pale_gilmora:
    name: Pale Gilmora
    breed: gilmora
    rarity: common
    copies: 2
    glyph: "fa:shrimp"
    call:
      time: 1
      attack: 1
      speed: 4
      constitution: 2
      abilities:
        - when: passive
          effects: [{do: jumper}]
    awakening:
      time: 2
      attack: 2
      speed: 5
      constitution: 2
      attack_type: shadow
      body: shadow
      abilities:
        - when: passive
          effects: [{do: jumper}]
  reef_gilmora:
    name: Reef Gilmora
    breed: gilmora
    rarity: common
    copies: 2
    glyph: turtle
    call:
      time: 2
      attack: 2
      speed: 1
      constitution: 5
    awakening:
      time: 4
      attack: 3
      speed: 2
      constitution: 6
      body: corrupted
      abilities:
        - when: rage
          effects: [{do: reverse, amount: 1}]
  drifting_gilmora:
    name: Drifting Gilmora
    breed: gilmora
    rarity: uncommon
    copies: 2
    glyph: snail
    call:
      time: 2
      attack: 2
      speed: 2
      constitution: 3
      abilities:
        - when: perish
          effects: [{do: shard, amount: 1}]
    awakening:
      time: 3
      attack: 3
      speed: 3
      constitution: 3
      attack_type: shadow
      abilities:
        - when: revealed
          effects: [{do: shard, amount: 2}]
  mirror_gilmora:
    name: Mirror Gilmora
    breed: gilmora
    rarity: uncommon
    copies: 2
    glyph: mirror-variant
    call:
      time: 2
      attack: 2
      speed: 3
      constitution: 3
      abilities:
        - when: revealed
          effects: [{do: change_breed, target: creature, into: gilmora}, {do: draw, amount: 1}]
    awakening:
      time: 4
      attack: 3
      speed: 4
      constitution: 4
      attack_type: shadow
      body: shadow
      abilities:
        - when: passive
          effects: [{do: speed, amount: 1, target: other_allies, breed: gilmora}]
  shoal_gilmora:
    name: Shoal Gilmora
    breed: gilmora
    rarity: uncommon
    copies: 1
    glyph: "fa:fish-fins"
    call:
      time: 2
      attack: 0
      speed: 3
      constitution: 3
      abilities:
        - when: passive
          effects: [{do: attack, amount: 1, per: allies, breed: gilmora}]
    awakening:
      time: 3
      attack: 2
      speed: 4
      constitution: 5
      attack_type: shadow
      abilities:
        - when: passive
          effects: [{do: attack, amount: 1, per: other_allies, breed: gilmora}]
  pearl_gilmora:
    name: Pearl Gilmora
    breed: gilmora
    rarity: uncommon
    copies: 1
    glyph: circle-opacity
    call:
      time: 2
      attack: 1
      speed: 2
      constitution: 3
      abilities:
        - when: revealed
          effects: [{do: injection, amount: 1}]
    awakening:
      time: 4
      attack: 4
      speed: 3
      constitution: 4
      attack_type: shadow
      body: shadow
      abilities:
        - when: direct_assault
          effects: [{do: injection, amount: 1}]
  siren_gilmora:
    name: Siren Gilmora
    breed: gilmora
    rarity: rare
    copies: 1
    glyph: snake
    call:
      time: 3
      attack: 3
      speed: 3
      constitution: 4
      abilities:
        - when: passive
          effects: [{do: silence}]
    awakening:
      time: 4
      attack: 3
      speed: 4
      constitution: 4
      attack_type: shadow
      body: shadow
      abilities:
        - when: passive
          effects: [{do: silence}]
        - when: revealed
          effects: [{do: reverse, amount: 1}]
  riptide_gilmora:
    name: Riptide Gilmora
    breed: gilmora
    rarity: rare
    copies: 1
    glyph: shark-fin
    call:
      time: 3
      attack: 3
      speed: 5
      constitution: 3
      abilities:
        - when: killer
          effects: [{do: enhance, amount: 1}]
    awakening:
      time: 5
      attack: 3
      speed: 5
      constitution: 4
      attack_type: both
      body: shadow
      abilities:
        - when: passive
          effects: [{do: double_clash}]
  abyssal_gilmora:
    name: Abyssal Gilmora
    breed: gilmora
    rarity: legendary
    copies: 1
    glyph: shark
    call:
      time: 4
      attack: 4
      speed: 3
      constitution: 5
      abilities:
        - when: revealed
          effects: [{do: recover, target: abyss}]
    awakening:
      time: 6
      attack: 6
      speed: 4
      constitution: 7
      attack_type: both
      body: shadow
      abilities:
        - when: revealed
          effects: [{do: expel, target: enemy}]
