source: {default: rulebook, hp: stand-in, glyph: stand-in, color: stand-in}

# The three who roll one die can take the most punishment. The three who can fight are frail, and need cover.
crew:
  camera_man:
    name: Camera Man
    hp: 8
    dice: 1
    ability: recover_item
    short: Take back a discarded item
    text: Put an item from your discard pile into your hand.
    glyph: video-vintage
    color: "#5f86a3"
    source: {dice: stand-in}
  journalist:
    name: Journalist
    hp: 7
    dice: 1
    ability: draw
    amount: 2
    short: Draw {amount} cards
    text: Draw {amount} cards. This is not your draw for the turn.
    glyph: notebook-edit
    color: "#946cad"
    source: {dice: stand-in}
  script_girl:
    name: Script Girl
    hp: 7
    dice: 1
    ability: discount
    amount: 1
    short: Your next card costs {amount} less rage
    text: If the very next thing you do is play a card, it costs {amount} less.
    glyph: movie-open
    color: "#b8607c"
    source: {dice: stand-in}
  drug_runner:
    name: Drug Runner
    hp: 3
    dice: 3
    ability: take_rage
    amount: 2
    short: Take {amount} rage
    text: Take {amount} rage from the Natives, or all they have if that is less.
    glyph: pill
    color: "#84924a"
  guide:
    name: Guide
    hp: 3
    dice: 3
    ability: heal
    amount: 1
    short: Any crew member regains {amount} health
    text: Any living crew member, exposed or in cover, regains {amount} health.
    glyph: compass-rose
    color: "#c9822f"
  pilot:
    name: Pilot
    hp: 3
    dice: 2
    ability: recover_action
    short: Take back a discarded action or attack
    text: Put an action or an attack from your discard pile into your hand.
    glyph: airplane
    color: "#3f8fb0"
