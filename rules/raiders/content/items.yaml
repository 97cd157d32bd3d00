source: stand-in

items:
  machete: {name: Machete, copies: 2, effect: bonus, commit: attack, amount: 1, text: "+{amount}★ on every Attack.", glyph: knife-military}
  crossbow: {name: Crossbow, effect: bonus, commit: attack, amount: 2, text: "+{amount}★ on every Attack.", glyph: bow-arrow}
  nail_gun: {name: Nail Gun, effect: bonus, commit: attack, die: battery, amount: 3, text: "+{amount}★ on an Attack that stakes Battery.", glyph: nail}
  scrap_plate: {name: Scrap Plate, copies: 2, effect: bonus, commit: defense, amount: 1, text: "+{amount}★ on every Defense.", glyph: shield-half-full}
  boots: {name: Good Boots, effect: bonus, commit: move, amount: 1, text: "+{amount}★ on every Move.", glyph: shoe-print}
  crowbar: {name: Crowbar, effect: bonus, commit: scavenge, amount: 1, text: "+{amount}★ on every Scavenge.", glyph: pickaxe}
  antenna: {name: Antenna, effect: bonus, commit: signal, amount: 2, text: "+{amount}★ on every Signal.", glyph: antenna}
  water_filter: {name: Water Filter, effect: protect, die: water, amount: 1, text: "Water shrinks only on a {amount}.", glyph: filter}
  toolkit: {name: Toolkit, effect: protect, die: gear, amount: 1, text: "Gear shrinks only on a {amount}.", glyph: toolbox}
  salt_box: {name: Salt Box, effect: protect, die: food, amount: 1, text: "Food shrinks only on a {amount}.", glyph: shaker}
  bedroll: {name: Bedroll, effect: sleep, amount: 1, text: "Heal {amount} each night, unless you go without.", glyph: bed}
  rope: {name: Rope, effect: climb, text: Climb with no Commit., glyph: lasso}
  gold_teeth: {name: Gold Teeth, copies: 2, effect: treasure, amount: 8, text: "Scores {amount} at the haven.", glyph: tooth}

  firebomb: {name: Firebomb, copies: 2, effect: boost, commit: attack, amount: 6, text: "Discard after an Attack roll: +{amount}★.", glyph: fire}
  smoke_can: {name: Smoke Can, effect: boost, commit: move, amount: 3, text: "Discard after a Move roll: +{amount}★.", glyph: smoke}
  flare: {name: Flare, effect: boost, commit: signal, amount: 4, text: "Discard after a Signal roll: +{amount}★.", glyph: flare}

  field_dressing: {name: Field Dressing, copies: 2, effect: dress, amount: 4, text: "Discard: stop Bleeding and heal {amount}.", glyph: bandage}
  tinned_meat: {name: Tinned Meat, effect: restore, die: food, amount: 2, text: "Discard: Food grows {amount} sizes.", glyph: food-steak}
  full_canteen: {name: Full Canteen, effect: restore, die: water, amount: 2, text: "Discard: Water grows {amount} sizes.", glyph: bottle-tonic}
  spare_cells: {name: Spare Cells, effect: restore, die: battery, amount: 2, text: "Discard: Battery grows {amount} sizes.", glyph: battery-charging}
  photograph: {name: Photograph, effect: restore, die: resolve, amount: 2, text: "Discard: Resolve grows {amount} sizes.", glyph: image}
  decoy: {name: Decoy, effect: decoy, text: "Discard: the raiders do not move tonight.", glyph: campfire}
