source: community

numbers:
  steps: 2
  health: 2
  most_fear: 2
  dice: 4
  # One source gives 0, 1, 1, 1, 1, 3.
  die: [0, 0, 1, 1, 1, 3]
  keys_to_escape: 5
  keys_at_hidden_exit: 5
  repairs: 5
  rescue_rounds: 5
  discover_draw: 2
  opening_hand: 2
  hand_limit: 5
  killer_draw: 3
  killer_actions: 2
  repel_mill: 2
  most_strength: 10
  blocks: 7
  flee_steps: 1
  # Where the sources differ on a rule.
  unblocking_is_noisy: false
  source: {steps: rulebook}

traps:
  skull: {name: Skull Trap, copies: 1, fear: 2, text: "Its victim gains {fear} fear.", glyph: skull}
  bear: {name: Bear Trap, copies: 1, damage: 1, text: "Its victim takes {damage} damage.", glyph: sawtooth-wave}
  net:
    name: Net Trap
    copies: 2
    holds: true
    text: Its victim cannot move or flee until the survivors' next turn.
    glyph: spider-web
  source: {default: rulebook, glyph: stand-in}
