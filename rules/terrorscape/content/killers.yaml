source: {default: community, glyph: stand-in, color: stand-in}

# Each list of levels starts at level 1. A killer keeps what every earlier level gave.
killers:
  werewolf:
    name: The Werewolf
    strength: 6
    treasure: true
    deck: {pursue: 4, sense: 2, howl: 2, savage_bite: 2, blood_hunt: 1, territorial_awareness: 1}
    levels:
      - {short: Silver lies in four boxes, text: The survivors can find silver weapons in the treasure boxes.}
      - {unlock: hyper_hearing, short: Gains Hyper-hearing}
      - {strength: 1, short: "Strength +{strength}"}
      - power: prowl
        amount: 2
        short: "Ends turns with fear, range {amount}"
        text: After a turn with no encounter and no stealth, every survivor within {amount} steps gains fear.
      - &first_blood
        power: first_blood
        amount: 1
        short: "Encounters open with {amount} damage"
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
      - {unlock: traps_reset, short: Gains Traps Reset}
      - {power: thrift, amount: 1, short: "Cards cost {amount} less"}
      - {power: follow_up, card: tracking, amount: 1, short: "May move {amount} after Tracking"}
      - *first_blood
    glyph: bow-arrow
    color: "#a3241e"
    source: {name: rulebook, traps: rulebook}
  butcher:
    name: The Butcher
    strength: 5
    deck: {pursue: 3, sense: 2, barricade: 3, chainsaw: 2, madness: 1, stay: 1}
    levels:
      - {short: Blocks doors}
      - {strength: 1, short: "Strength +{strength}"}
      - {unlock: brutal_rage, short: Gains Brutal Rage}
      - {power: quicken, card: chainsaw, short: The Chainsaw is fast}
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
        short: Encounters open with fear
        text: When an encounter starts, every survivor in it gains {amount} fear.
      - power: pounce
        card: whizz
        amount: 2
        short: "Pay {amount} to search after Whizz"
      - power: feed
        amount: 3
        short: "Pay {amount} to wound who panics"
        text: When a survivor's fear overflows, the Spectre may discard {amount} cards to damage them.
      - {unlock: life_drain, short: Gains Life Drain}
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
      - {short: Strikes from stealth}
      - power: ambush
        amount: 3
        short: "+{amount} on leaving stealth"
        text: Gains {amount} strength in an encounter that starts as he reappears.
      - {unlock: death_blossom, short: Gains Death Blossom}
      - {strength: 2, power: fortify, amount: 4, short: "Strength +{strength}; places {amount} blocks"}
      - *first_blood
    glyph: knife
    color: "#6b2a6e"
