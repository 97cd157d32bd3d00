# The rulebook prints no complete card. The few facts that it gives are marked; all else is our own.
source: stand-in

breeds:
  marall:
    name: Marall
    glyph: "fa:spider"
    color: "#a83a62"
    style: Leeches. They drain life, and feed on every drop that they gain.
    source: {name: rulebook}

creatures:
  young_marall:
    name: Young Marall
    breed: marall
    rarity: common
    copies: 3
    glyph: "fa:spider"
    # The rulebook's example of a fight does not say which face it shows. Fitting the Call to it is our guess.
    call:
      time: 2
      attack: 3
      speed: 1
      constitution: 2
      body: shadow
    awakening:
      time: 3
      attack: 3
      speed: 3
      constitution: 4
      attack_type: shadow
      body: shadow
      abilities:
        - when: killer
          effects: [{do: gain_life, amount: 2}]
          source: stand-in
    source: {name: rulebook, breed: rulebook}
  deserter_marall:
    name: Deserter Marall
    breed: marall
    rarity: common
    copies: 2
    glyph: bat
    call:
      time: 1
      attack: 2
      speed: 2
      constitution: 2
    awakening:
      time: 3
      attack: 4
      speed: 2
      constitution: 4
      attack_type: shadow
      source: {time: rulebook}
    source: {name: rulebook, breed: rulebook}
  marall_assassin:
    name: Marall Assassin
    breed: marall
    rarity: uncommon
    copies: 2
    glyph: knife-military
    call:
      time: 3
      attack: 4
      speed: 4
      constitution: 3
      abilities:
        - when: revealed
          effects: [{do: constitution, amount: -1, target: enemy}]
          source: stand-in
    awakening:
      time: 4
      attack: 4
      speed: 5
      constitution: 3
      attack_type: shadow
      body: shadow
      abilities:
        - when: revealed
          effects: [{do: constitution, amount: -2, target: enemy}]
          source: stand-in
    source: {name: rulebook, breed: rulebook}
  leech_marall:
    name: Leech Marall
    breed: marall
    rarity: common
    copies: 2
    glyph: "fa:worm"
    call:
      time: 1
      attack: 1
      speed: 3
      constitution: 2
      abilities:
        - when: direct_assault
          effects: [{do: gain_life, amount: 1}]
    awakening:
      time: 3
      attack: 3
      speed: 3
      constitution: 4
      attack_type: shadow
      body: shadow
      abilities:
        - when: direct_assault
          effects: [{do: gain_life, amount: 2}]
  thirsting_marall:
    name: Thirsting Marall
    breed: marall
    rarity: common
    copies: 2
    glyph: water
    call:
      time: 2
      attack: 2
      speed: 2
      constitution: 3
      abilities:
        - when: healer
          effects: [{do: attack, amount: 1}]
    awakening:
      time: 4
      attack: 3
      speed: 3
      constitution: 5
      attack_type: shadow
      body: shadow
      abilities:
        - when: healer
          effects: [{do: attack, amount: 1}, {do: constitution, amount: 1}]
  nurse_marall:
    name: Nurse Marall
    breed: marall
    rarity: common
    copies: 2
    glyph: bottle-tonic-plus
    call:
      time: 2
      attack: 2
      speed: 1
      constitution: 4
      abilities:
        - when: revealed
          effects: [{do: gain_life, amount: 1, per: enemies}]
    awakening:
      time: 3
      attack: 2
      speed: 2
      constitution: 4
      body: shadow
      abilities:
        - when: revealed
          effects: [{do: gain_life, amount: 3}, {do: heal, amount: 3, target: other_ally}]
  weaver_marall:
    name: Weaver Marall
    breed: marall
    rarity: uncommon
    copies: 2
    glyph: spider-web
    call:
      time: 2
      attack: 2
      speed: 2
      constitution: 3
      abilities:
        - when: revealed
          effects: [{do: speed, amount: -2, target: enemy}]
    awakening:
      time: 4
      attack: 3
      speed: 3
      constitution: 5
      attack_type: shadow
      abilities:
        - when: revealed
          effects: [{do: enchain}]
  whisper_marall:
    name: Whisper Marall
    breed: marall
    rarity: uncommon
    copies: 1
    glyph: ghost
    call:
      time: 2
      attack: 3
      speed: 3
      constitution: 2
      abilities:
        - when: direct_assault
          effects: [{do: discard, amount: 1}]
    awakening:
      time: 4
      attack: 3
      speed: 4
      constitution: 3
      attack_type: shadow
      body: shadow
      abilities:
        - when: passive
          effects: [{do: jumper}]
        - when: passive
          effects: [{do: crawling}]
  tithe_marall:
    name: Tithe Marall
    breed: marall
    rarity: uncommon
    copies: 1
    glyph: hand-coin
    call:
      time: 2
      attack: 2
      speed: 2
      constitution: 2
      abilities:
        - when: revealed
          effects: [{do: lose_life, amount: 1}, {do: gain_life, amount: 1}]
    awakening:
      time: 4
      attack: 3
      speed: 3
      constitution: 4
      attack_type: shadow
      body: shadow
      abilities:
        - when: revealed
          effects: [{do: lose_life, amount: 2}, {do: gain_life, amount: 2}]
  priest_marall:
    name: Priest Marall
    breed: marall
    rarity: rare
    copies: 1
    glyph: candle
    call:
      time: 3
      attack: 2
      speed: 2
      constitution: 5
      abilities:
        - when: healer
          effects: [{do: lose_life, amount: 1}]
    awakening:
      time: 5
      attack: 4
      speed: 3
      constitution: 6
      attack_type: shadow
      body: shadow
      abilities:
        - when: healer
          effects: [{do: lose_life, amount: 2}]
  widow_marall:
    name: Widow Marall
    breed: marall
    rarity: rare
    copies: 1
    glyph: spider-thread
    call:
      time: 3
      attack: 3
      speed: 3
      constitution: 4
      abilities:
        - when: perish
          effects: [{do: attack, amount: -2, target: enemy}]
    awakening:
      time: 5
      attack: 4
      speed: 4
      constitution: 4
      attack_type: both
      body: shadow
      abilities:
        - when: revealed
          cost: {do: discard, amount: 1}
          effects: [{do: destroy}]
  matriarch_marall:
    name: Matriarch Marall
    breed: marall
    rarity: legendary
    copies: 1
    glyph: chess-queen
    call:
      time: 4
      attack: 4
      speed: 3
      constitution: 5
      abilities:
        - when: passive
          condition: {count: life, at_most: 10}
          effects: [{do: attack, amount: 2}]
    awakening:
      time: 5
      attack: 4
      speed: 4
      constitution: 6
      attack_type: both
      body: shadow
      abilities:
        - when: revealed
          effects: [{do: lose_life, amount: 1, per: allies, breed: marall}, {do: gain_life, amount: 3}]
