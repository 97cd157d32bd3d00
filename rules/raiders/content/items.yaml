source: stand-in

items:
  machete: {name: Machete, copies: 4, effect: bonus, commit: attack, amount: 2, text: "Adds {amount} stars to your attacks.", glyph: knife-military}
  crossbow: {name: Crossbow, copies: 3, effect: bonus, commit: attack, amount: 5, text: "Adds {amount} stars to your attacks.", glyph: bow-arrow}
  nail_gun: {name: Nail Gun, effect: bonus, commit: attack, die: battery, amount: 6, text: "Adds {amount} stars to attacks that stake Battery.", glyph: nail}
  scrap_plate: {name: Scrap Plate, copies: 3, effect: bonus, commit: defense, amount: 1, text: "Adds {amount} star when you defend.", glyph: shield-half-full}
  boots: {name: Good Boots, effect: bonus, commit: move, amount: 1, text: "Adds {amount} star when you climb, run or outflank.", glyph: shoe-print}
  crowbar: {name: Crowbar, effect: bonus, commit: scavenge, amount: 1, text: "Adds {amount} star when you scavenge.", glyph: pickaxe}
  antenna: {name: Antenna, effect: bonus, commit: signal, amount: 2, text: "Adds {amount} stars when you signal.", glyph: antenna}
  water_filter: {name: Water Filter, effect: protect, die: water, amount: 1, text: "Your Water die shrinks only on a roll of {amount}.", glyph: filter}
  toolkit: {name: Toolkit, effect: protect, die: gear, amount: 1, text: "Your Gear die shrinks only on a roll of {amount}.", glyph: toolbox}
  salt_box: {name: Salt Box, effect: protect, die: food, amount: 1, text: "Your Food die shrinks only on a roll of {amount}.", glyph: shaker}
  bedroll: {name: Bedroll, effect: sleep, amount: 1, text: "Heal {amount} HP each night, unless you go without.", glyph: bed}
  rope: {name: Rope, effect: climb, text: You climb without rolling., glyph: lasso}
  gold_teeth: {name: Gold Teeth, copies: 4, effect: treasure, amount: 8, text: "Scores {amount} points at the haven.", glyph: tooth}

  firebomb: {name: Firebomb, copies: 2, effect: boost, commit: attack, amount: 6, text: "Discard to add {amount} stars to an attack roll.", glyph: fire}
  smoke_can: {name: Smoke Can, copies: 2, effect: boost, commit: move, amount: 3, text: "Discard to add {amount} stars to a climb, run or outflank.", glyph: smoke}
  flare: {name: Flare, effect: boost, commit: signal, amount: 4, text: "Discard to add {amount} stars to a signal roll.", glyph: flare}

  field_dressing: {name: Field Dressing, copies: 2, effect: dress, amount: 4, text: "Discard to stop Bleeding and heal {amount} HP.", glyph: bandage}
  tinned_meat: {name: Tinned Meat, effect: restore, die: food, amount: 2, text: "Discard to grow your Food die by {amount} sizes.", glyph: food-steak}
  full_canteen: {name: Full Canteen, effect: restore, die: water, amount: 2, text: "Discard to grow your Water die by {amount} sizes.", glyph: bottle-tonic}
  spare_cells: {name: Spare Cells, effect: restore, die: battery, amount: 2, text: "Discard to grow your Battery die by {amount} sizes.", glyph: battery-charging}
  photograph: {name: Photograph, effect: restore, die: resolve, amount: 2, text: "Discard to grow your Resolve die by {amount} sizes.", glyph: image}
  decoy: {name: Decoy, effect: decoy, text: "Discard to stop the raiders moving tonight.", glyph: campfire}
