source: {default: community, glyph: stand-in, color: stand-in}

# Each list of levels starts at level 1. A killer keeps what every earlier level gave.
killers:
  werewolf:
    name: The Werewolf
    strength: 6
    treasure: true
    deck: {pursue: 4, sense: 2, howl: 2, savage_bite: 2, blood_hunt: 1, territorial_awareness: 1}
    levels:
      - {short: "Survivors can find silver weapons in four boxes", text: The survivors can find silver weapons in the treasure boxes.}
      - {unlock: hyper_hearing, short: "Gains the card Hyper-hearing"}
      - {strength: 1, short: "Gains {strength} strength"}
      - power: prowl
        amount: 2
        short: "If it neither fights nor hides, it scares all within {amount} steps"
        text: After a turn with no encounter and no stealth, every survivor within {amount} steps gains fear.
      - &first_blood
        power: first_blood
        amount: 1
        short: "Anybody found takes {amount} damage before the dice are thrown"
        text: When an encounter starts, every survivor in it takes {amount} damage.
    glyph: paw
    color: "#8a4a2a"
    source: {name: rulebook, treasure: rulebook}
  huntress:
    name: The Huntress
    strength: 3
    traps: true
    deck: {pursue: 3, sense: 2, tracking: 3, hunting_instinct: 2, axe_throw: 1, bated_breath: 1}
    levels:
      - {short: Lays four hidden traps, text: She starts with a trap in each search room and at the radio.}
      - {unlock: traps_reset, short: "Gains the card Traps Reset"}
      - {power: thrift, amount: 1, short: "Her cards cost {amount} cards less"}
      - {power: follow_up, card: tracking, amount: 1, short: "May move {amount} steps after playing Tracking"}
      - *first_blood
    glyph: bow-arrow
    color: "#a3241e"
    source: {name: rulebook, traps: rulebook}
  butcher:
    name: The Butcher
    strength: 5
    deck: {pursue: 3, sense: 2, barricade: 3, chainsaw: 2, madness: 1, stay: 1}
    levels:
      - {short: "Has cards that block doors"}
      - {strength: 1, short: "Gains {strength} strength"}
      - {unlock: brutal_rage, short: "Gains the card Brutal Rage"}
      - {power: quicken, card: chainsaw, short: "Revving Chainsaw becomes a fast card"}
      - *first_blood
    glyph: saw-blade
    color: "#9c3a1c"
  spectre:
    name: The Spectre
    # One source gives 3, from an older board.
    strength: 2
    deck: {pursue: 2, sense: 3, scream: 2, whizz: 2, vanish: 2, trail: 1}
    levels:
      - power: terror
        amount: 1
        short: "Anybody found gains {amount} fear before the dice are thrown"
        text: When an encounter starts, every survivor in it gains {amount} fear.
      - power: pounce
        card: whizz
        amount: 2
        short: "May discard {amount} cards to search after playing Whizz"
      - power: feed
        amount: 3
        short: "May discard {amount} cards to wound a survivor who panics"
        text: When a survivor's fear overflows, the Spectre may discard {amount} cards to damage them.
      - {unlock: life_drain, short: "Gains the card Life Drain"}
      - *first_blood
    glyph: ghost
    color: "#4a5fa8"
    source: {name: rulebook}
  murderer:
    name: The Murderer
    strength: 4
    # One source has 2 Stalk and 2 Sense.
    deck: {pursue: 4, sense: 1, stalk: 3, deduction: 2, notice: 1, lurk: 1}
    levels:
      - {short: "Has cards for moving unseen"}
      - power: ambush
        amount: 3
        short: "Has {amount} more strength when striking from stealth"
        text: Gains {amount} strength in an encounter that starts as he reappears.
      - {unlock: death_blossom, short: "Gains the card Death Blossom"}
      - {strength: 2, power: fortify, amount: 4, short: "Gains {strength} strength, and blocks {amount} doors"}
      - *first_blood
    glyph: knife
    color: "#6b2a6e"
