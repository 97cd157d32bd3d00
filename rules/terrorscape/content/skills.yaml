source: {default: community, glyph: stand-in}

# A skill has one entry for each time at which it can be played: fast, special, slow or attack.
skills:
  pursue:
    name: Pursue
    fast: {effect: move, least: 1, steps: 1, short: "Move {steps} steps", text: "Move {steps} steps."}
    glyph: run
  sense:
    name: Sense
    fast:
      effect: sense_zone
      short: "Sense who is in one colour zone"
      text: Choose a colour zone, and sense which survivors are somewhere in it.
    glyph: eye

  barricade:
    name: Barricade
    slow: {effect: block, short: "Block one door of your room", text: Block one door of your room.}
    glyph: fence
  chainsaw:
    name: Revving Chainsaw
    cost: 2
    special:
      effect: chainsaw
      range: 1
      steps: 1
      amount: 1
      short: "Scare all within {range} steps. Move up to {steps} steps. Wound all in your room"
      text: Survivors within {range} steps gain fear. Move up to {steps} steps. Everybody in your room takes {amount} damage.
    glyph: saw-blade
  madness:
    name: Madness
    cost: 2
    fast:
      effect: frenzy
      amount: 2
      short: "Block a door of your room. Gain {amount} strength for this turn"
      text: Block one door of your room. Gain {amount} strength for this turn.
    glyph: emoticon-angry
  stay:
    name: STAYYYY!
    cost: 4
    slow: {effect: block_all, short: "Block every door of your room", text: Block every door of your room.}
    glyph: door-closed-lock
  brutal_rage:
    name: Brutal Rage
    cost: 1
    special:
      effect: rampage
      least: 1
      steps: 2
      short: "Move {least} to {steps} steps and search. If you broke a block, you may go again"
      text: Move {least} to {steps} steps, then search. If you broke a block and found nobody, you may do it all again.
    glyph: fire

  scream:
    name: Scream
    fast:
      effect: frighten
      range: 1
      short: "Survivors within {range} steps gain fear"
      text: "Survivors within {range} steps gain fear."
    glyph: bullhorn
    source: {name: rulebook}
  whizz:
    name: Whizz
    special:
      effect: sweep
      least: 1
      steps: 4
      short: "Move {least} to {steps} steps. Survivors on your route gain fear"
      text: Move {least} to {steps} steps. Survivors anywhere on your route gain fear, its first room included.
    glyph: weather-windy
  vanish:
    name: Vanish
    cost: 1
    slow:
      effect: haunt
      steps: 2
      range: 1
      short: "Hide up to {steps} steps away. Next turn, scare all within {range} steps"
      text: Move up to {steps} steps in stealth. When you reappear, survivors within {range} steps gain fear.
    glyph: ghost-off
  trail:
    name: Trail of Fear
    cost: 1
    fast:
      effect: expose
      short: "Learn the room of everybody who has fear"
      text: Every survivor who has fear tells you their room, even Anna.
    glyph: shoe-print
  life_drain:
    name: Life Drain
    # One source gives a cost of 2.
    whole_hand: true
    special:
      effect: drain
      amount: 1
      short: "Wound every survivor who has fear"
      text: Every survivor who has fear takes {amount} damage.
    glyph: heart-broken

  stalk:
    name: Stalk
    attack:
      effect: strike
      amount: 1
      short: "Add {amount} to this attack"
      text: "Add {amount} to this attack."
    slow:
      effect: hide
      steps: 2
      short: "Hide up to {steps} steps away"
      text: "Move up to {steps} steps in stealth."
    glyph: incognito
  deduction:
    name: Logical Deduction
    cost: 1
    fast:
      effect: sense_pair
      short: "Sense who is in a pair of adjoining rooms"
      text: Choose two adjoining rooms, and sense which survivors are in either.
    glyph: head-lightbulb
  notice:
    name: Murder Notice
    cost: 1
    fast: {effect: frighten_all, short: "Every survivor gains fear", text: Every survivor gains fear.}
    glyph: email-alert
  lurk:
    name: Lurking Threat
    cost: 1
    slow:
      effect: menace
      steps: 2
      short: "Hide up to {steps} steps away. Next turn, scare any one survivor"
      text: Move up to {steps} steps in stealth. When you reappear, a survivor of your choice gains fear.
    glyph: domino-mask
  death_blossom:
    name: Death Blossom
    cost: 2
    slow:
      effect: slaughter
      steps: 2
      range: 1
      short: "Hide up to {steps} steps away. Next turn, kill all within {range} steps"
      text: Move up to {steps} steps in stealth. When you reappear, every survivor within {range} steps dies.
    glyph: flower-poppy

  howl:
    name: Howl
    cost: 2
    fast:
      effect: frighten
      range: 2
      least: 1
      steps: 1
      short: "Survivors within {range} steps gain fear. Then move {steps} steps"
      text: Survivors within {range} steps gain fear. Then move {steps} steps.
    glyph: moon-waning-crescent
  savage_bite:
    name: Savage Bite
    attack:
      effect: strike
      amount: 2
      short: "Add {amount} to this attack"
      text: "Add {amount} to this attack."
    glyph: dog
  blood_hunt:
    name: Blood Hunt
    fast:
      effect: blood_hunt
      least: 2
      steps: 2
      short: "If anybody is injured, move {steps} steps"
      text: Play only while a survivor is injured. Move {steps} steps.
    glyph: water
  territorial_awareness:
    name: Territorial Awareness
    fast:
      effect: sense_sites
      short: "Sense who is in search rooms"
      text: Sense which survivors are in any of the search rooms.
    slow:
      effect: hide
      steps: 3
      short: "Hide up to {steps} steps away"
      text: "Move up to {steps} steps in stealth."
    glyph: radar
  hyper_hearing:
    name: Hyper-hearing
    cost: 3
    fast:
      effect: hear
      steps: 6
      short: "Run up to {steps} steps to the nearest noise, then search"
      text: Move to the nearest noise, going at most {steps} steps, and then search.
      source: rulebook
    glyph: ear-hearing
    source: {name: rulebook}

  tracking:
    name: Tracking
    cost: 1
    fast:
      effect: track
      short: "Search. If nobody is here, learn how far away one survivor is"
      text: Search. If nobody is there, choose a survivor and learn how many steps away they are.
      source: rulebook
    glyph: shoe-print
    source: {name: rulebook}
  hunting_instinct:
    name: Hunting Instinct
    cost: 1
    fast:
      effect: sense_room
      short: "Sense who is in any one room"
      text: "Choose any room, and sense which survivors are in it."
    glyph: crosshairs
  axe_throw:
    name: Axe Throw
    cost: 1
    attack:
      effect: strike
      amount: 4
      short: "Add {amount} to this attack"
      text: "Add {amount} to this attack."
    glyph: axe
  bated_breath:
    name: Bated Breath
    cost: 2
    special:
      effect: lie_in_wait
      draw: 1
      steps: 2
      amount: 3
      short: "Draw {draw} cards. Hide up to {steps} steps away. Gain {amount} strength next turn"
      text: Draw {draw} cards. Move up to {steps} steps in stealth. Gain {amount} strength until your next turn ends.
    glyph: timer-sand
  traps_reset:
    name: Traps Reset
    cost: 3
    special:
      effect: reset_traps
      short: "Hide in any room, and lay all of your traps again"
      text: Go to any room in stealth. Lay all of your traps again, sprung or not, in rooms of your choice.
      source: rulebook
    glyph: spider-web
    source: {name: rulebook}
