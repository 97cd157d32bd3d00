# The rulebook prints no complete card. The few facts that it gives are marked; all else is our own.
source: stand-in

breeds:
  skreel:
    name: Skreel
    glyph: "fa:crow"
    color: "#5f9a3c"
    style: Scavengers. They come cheap, die usefully and rise from the Graveyard.
    source: {name: rulebook}

creatures:
  carrion_skreel:
    name: Carrion Skreel
    breed: skreel
    rarity: common
    copies: 3
    glyph: "fa:crow"
    call:
      time: 1
      attack: 2
      speed: 3
      constitution: 2
    awakening:
      time: 2
      attack: 1
      speed: 3
      constitution: 3
      attack_type: corrupted
      abilities:
        - when: passive
          effects: [{do: scavenger}]
  hatchling_skreel:
    name: Hatchling Skreel
    breed: skreel
    rarity: common
    copies: 2
    glyph: bird
    call:
      time: 1
      attack: 2
      speed: 2
      constitution: 2
      abilities:
        - when: perish
          effects: [{do: draw, amount: 1}]
    awakening:
      time: 2
      attack: 3
      speed: 3
      constitution: 3
      attack_type: corrupted
  warden_skreel:
    name: Warden Skreel
    breed: skreel
    rarity: common
    copies: 2
    glyph: owl
    call:
      time: 2
      attack: 2
      speed: 2
      constitution: 5
    awakening:
      time: 3
      attack: 2
      speed: 2
      constitution: 6
      body: corrupted
      abilities:
        - when: perish
          effects: [{do: reconstruct}]
  plague_skreel:
    name: Plague Skreel
    breed: skreel
    rarity: common
    copies: 2
    glyph: biohazard
    call:
      time: 1
      attack: 1
      speed: 3
      constitution: 3
      abilities:
        - when: perish
          effects: [{do: damage, amount: 1}]
    awakening:
      time: 3
      attack: 3
      speed: 2
      constitution: 3
      attack_type: corrupted
      body: corrupted
      abilities:
        - when: perish
          effects: [{do: constitution, amount: -1, target: all_enemies}]
  scout_skreel:
    name: Scout Skreel
    breed: skreel
    rarity: common
    copies: 2
    glyph: binoculars
    call:
      time: 2
      attack: 2
      speed: 4
      constitution: 3
      abilities:
        - when: revealed
          effects: [{do: search, amount: 1, breed: skreel}]
    awakening:
      time: 3
      attack: 3
      speed: 5
      constitution: 4
      attack_type: corrupted
      abilities:
        - when: direct_assault
          effects: [{do: draw, amount: 1}]
  bone_skreel:
    name: Bone Skreel
    breed: skreel
    rarity: uncommon
    copies: 2
    glyph: bone
    call:
      time: 2
      attack: 3
      speed: 3
      constitution: 4
      abilities:
        - when: revealed
          effects: [{do: recover}]
    awakening:
      time: 4
      attack: 4
      speed: 3
      constitution: 4
      attack_type: corrupted
      body: corrupted
      abilities:
        - when: revealed
          effects: [{do: recover}]
  glutton_skreel:
    name: Glutton Skreel
    breed: skreel
    rarity: uncommon
    copies: 2
    glyph: food-drumstick
    call:
      time: 2
      attack: 3
      speed: 2
      constitution: 3
      abilities:
        - when: revealed
          effects:
            - {do: sacrifice, target: other_ally}
            - {do: attack, amount: 2, target: self}
            - {do: constitution, amount: 2, target: self}
    awakening:
      time: 4
      attack: 3
      speed: 2
      constitution: 4
      attack_type: corrupted
      body: corrupted
      abilities:
        - when: revealed
          cost: {do: discard, amount: 1}
          effects: [{do: attack, amount: 2}, {do: constitution, amount: 2}]
  moulting_skreel:
    name: Moulting Skreel
    breed: skreel
    rarity: uncommon
    copies: 1
    glyph: feather
    call:
      time: 2
      attack: 3
      speed: 3
      constitution: 3
      abilities:
        - when: direct_assault
          condition: {count: graveyard, at_least: 2}
          effects: [{do: evolve}]
    awakening:
      time: 4
      attack: 5
      speed: 4
      constitution: 4
      attack_type: corrupted
      body: corrupted
  omen_skreel:
    name: Omen Skreel
    breed: skreel
    rarity: uncommon
    copies: 1
    glyph: eye
    call:
      time: 2
      attack: 2
      speed: 3
      constitution: 3
      abilities:
        - when: perish
          effects: [{do: lose_life, amount: 2}]
    awakening:
      time: 3
      attack: 3
      speed: 4
      constitution: 3
      attack_type: shadow
      body: corrupted
      abilities:
        - when: perish
          effects: [{do: lose_life, amount: 3}]
  flock_skreel:
    name: Flock Skreel
    breed: skreel
    rarity: rare
    copies: 1
    glyph: "fa:dove"
    call:
      time: 2
      attack: 2
      speed: 3
      constitution: 3
      abilities:
        - when: passive
          effects: [{do: attack, amount: 1, target: other_allies, breed: skreel}]
    awakening:
      time: 5
      attack: 4
      speed: 4
      constitution: 5
      attack_type: corrupted
      body: corrupted
      abilities:
        - when: passive
          effects: [{do: attack, amount: 1, target: all_allies, breed: skreel}]
  reaper_skreel:
    name: Reaper Skreel
    breed: skreel
    rarity: rare
    copies: 1
    glyph: sickle
    call:
      time: 3
      attack: 3
      speed: 3
      constitution: 4
      abilities:
        - when: revealed
          cost: {do: sacrifice, amount: 1}
          effects: [{do: destroy}]
    awakening:
      time: 5
      attack: 2
      speed: 4
      constitution: 3
      attack_type: both
      body: corrupted
      abilities:
        - when: passive
          effects: [{do: scavenger}]
  lich_skreel:
    name: Lich Skreel
    breed: skreel
    rarity: legendary
    copies: 1
    glyph: skull-crossbones
    call:
      time: 3
      attack: 3
      speed: 3
      constitution: 5
      abilities:
        - when: perish
          effects: [{do: recover}]
    awakening:
      time: 5
      attack: 5
      speed: 3
      constitution: 6
      attack_type: both
      body: corrupted
      abilities:
        - when: revealed
          effects: [{do: resurrect}]
