# The rulebook's page. Everything in the other files is ours.
source: {default: rulebook, glyph: stand-in, color: stand-in}

encounter:
  # The highest Luck roll that brings newly spawned raiders onto your hex.
  unlucky: 2
  escape_stars: 3
  # The tests of Inventory that go with giving no Item, one, and two.
  payment_tests: [10, 5, 2]
  reward: {gear: 2, food: 2, water: 1, battery: 1}
  reward_items: 2
  keyword: Exterminator

# They retaliate in this order.
raiders:
  fever:
    name: Fever
    title: Raider Leader
    hp: 13
    defense: 2
    damage: 3
    ability: lance
    ability_name: Lance
    text: Any damage from Fever starts you Bleeding.
    glyph: spear
    color: "#b02a22"
  tarmac:
    name: Tarmac
    title: Second-In-Charge
    hp: 10
    defense: 1
    damage: 1
    ability: guard
    guards: fever
    ability_name: Right Hand
    text: You cannot attack Fever while Tarmac lives.
    glyph: road-variant
    color: "#55688a"
  marrow:
    name: Marrow
    title: Blood Doctor
    hp: 8
    defense: 0
    damage: 2
    ability: transfusion
    amount: 1
    healer: true
    ability_name: Blood Transfusion
    text: Every raider heals {amount} HP when Marrow strikes.
    glyph: needle
    color: "#8e3a80"
  empty_hand:
    name: Empty Hand
    title: Brute
    hp: 18
    defense: 0
    damage: 1
    ability: brute
    amount: 1
    most: 4
    ability_name: Brute
    text: Deals {amount} more for each dead raider, up to {most} more.
    glyph: "fa:hand-fist"
    color: "#b0761e"
  pale:
    name: Pale
    title: Mounted Soldier
    hp: 5
    defense: 3
    damage: 1
    ability: mounted
    amount: 3
    ability_name: Mounted
    text: Blocks nothing if you roll {amount} stars to outflank.
    glyph: horse-variant
    color: "#6f7f7a"
