# The rulebook gives every name and nearly every effect, but few costs and no copy counts.
source:
  default: rulebook
  cost: stand-in
  tribal_cost: stand-in
  copies: stand-in
  starter: stand-in
  mild_name: stand-in
  glyph: stand-in

cards:
  # Actions
  balls_out:
    name: Balls Out
    mild_name: All In
    side: film_crew
    kind: action
    cost: 0
    effect: regroup
    amount: 1
    short: Discard your hand and deck. Pick {amount} card to keep, and shuffle the rest.
    text: >-
      All of your hand and draw deck goes to your discard pile. Pick {amount} card from there as your new hand,
      and shuffle the rest into a new draw deck.
    glyph: cards-playing
  bribe:
    name: Bribe
    side: film_crew
    kind: action
    cost: 0
    effect: bribe
    short: Discard any cards. For each, a warrior of one tribe flees.
    text: >-
      Name a tribe, and discard as many cards as you like. For each, one exposed warrior of that tribe
      flees.
    glyph: cash-multiple
  dress_the_wound:
    name: Dress the Wound
    side: film_crew
    kind: action
    cost: 1
    copies: 3
    starter: 1
    effect: dress_the_wound
    amount: 1
    short: An exposed crew member regains {amount} health.
    text: One exposed crew member regains {amount} health.
    glyph: bandage
  give_blood:
    name: Give Blood
    side: film_crew
    kind: action
    cost: 1
    effect: give_blood
    amount: 2
    damage: 1
    short: One crew member loses {damage} health, and another regains {amount}.
    text: >-
      One crew member loses {damage} health, even their last, and a different one regains {amount}. Either may
      be in cover.
    glyph: blood-bag
  give_the_signal:
    name: Give the Signal
    side: film_crew
    kind: action
    cost: 0
    effect: give_the_signal
    short: Use the ability of a crew member who stays in cover.
    text: >-
      Use the ability of a crew member in cover. They stay in cover, and exposing them later still gives
      the ability.
    glyph: hand-wave
  hide:
    name: Hide
    side: film_crew
    kind: action
    cost: 1
    starter: 1
    effect: hide
    short: Send an exposed crew member back into cover.
    text: >-
      Send one exposed crew member back into cover. A lone survivor stays put and uses their ability
      instead.
    glyph: eye-off
  improvise:
    name: Improvise
    side: film_crew
    kind: action
    cost: 0
    effect: improvise
    amount: 2
    short: Look at your deck's top {amount} cards. Keep one, and discard the rest.
    text: >-
      See the next {amount} cards that you would draw. One goes to your hand, and the rest to your discard
      pile.
    glyph: lightbulb-on
  jimmy_rig:
    name: Jimmy Rig
    side: film_crew
    kind: action
    cost: 3
    effect: draw_cards
    amount: 3
    short: Draw {amount} cards.
    text: Draw {amount} cards.
    glyph: hammer-wrench
    source: {cost: rulebook}
  jump_in:
    name: Jump In
    side: film_crew
    kind: action
    cost: 0
    effect: jump_in
    short: Swap an exposed crew member for one in cover, using no ability.
    text: >-
      Send one exposed crew member into cover and expose a different one, who does not use their ability.
    glyph: swap-horizontal-bold
  key_bump:
    name: Key Bump
    mild_name: Second Wind
    side: film_crew
    kind: action
    cost: 1
    effect: key_bump
    short: An exposed crew member uses their ability now.
    text: Pick an exposed crew member and trigger their ability, even if it has been used this turn.
    glyph: key-variant
  local_cuisine:
    name: Local Cuisine
    side: film_crew
    kind: action
    cost: 2
    effect: local_cuisine
    amount: 1
    short: Each exposed crew member regains {amount} health.
    text: Each exposed crew member regains {amount} health.
    glyph: food-apple
  pick_your_battles:
    name: Pick Your Battles
    side: film_crew
    kind: action
    cost: 0
    effect: pick_your_battles
    amount: 2
    short: Swap {amount} exposed warriors for {amount} from the reserves.
    text: >-
      Make {amount} exposed warriors flee, and expose as many from the reserves in their place. You choose
      all of them.
    glyph: account-switch
  plan_b:
    name: Plan B
    side: film_crew
    kind: action
    cost: 0
    effect: plan_b
    short: Discard any number of cards, then draw that many.
    text: Discard as many cards from your hand as you like, then draw the same number.
    glyph: autorenew
  play_politics:
    name: Play Politics
    side: film_crew
    kind: action
    cost: 2
    effect: play_politics
    short: Make one tribe attack another. Each hit kills a warrior.
    text: >-
      An exposed tribe of your choice rolls an attack against another. Each hit kills one of the target's
      exposed warriors, and flees count.
    glyph: bullhorn
  sadistic_cruelty:
    name: Sadistic Cruelty
    side: film_crew
    kind: action
    cost: 1
    effect: seize_rage
    amount: 3
    short: Take {amount} rage from the Natives.
    text: Take {amount} rage from your opponent, or all they have if that is less.
    glyph: fire
  scavenge:
    name: Scavenge
    side: film_crew
    kind: action
    cost: 0
    effect: recover_card
    short: Take any card back from your discard pile.
    text: Put any one card from your discard pile into your hand.
    glyph: magnify
  tainted_meat:
    name: Tainted Meat
    side: film_crew
    kind: action
    cost: 2
    effect: tainted_meat
    amount: 2
    damage: 2
    short: An exposed crew member loses {damage} health. Kill {amount} exposed warriors.
    text: >-
      One exposed crew member loses {damage} health, even their last. Kill {amount} exposed warriors from any
      tribes.
    glyph: food-drumstick
  torch_the_village:
    name: Torch the Village
    side: film_crew
    kind: action
    cost: 2
    effect: torch_the_village
    amount: 1
    short: Kill {amount} warrior in the reserves.
    text: Kill {amount} warrior of your choice in the reserves.
    glyph: torch
  torment_the_wildlife:
    name: Torment the Wildlife
    side: film_crew
    kind: action
    cost: 0
    effect: torment_the_wildlife
    amount: 3
    tribes: [green, blue]
    short: Up to {amount} green warriors flee. Then the blue tribe attacks you.
    text: >-
      Up to {amount} exposed green warriors flee. Then the blue tribe attacks your crew, if it has a
      warrior exposed.
    glyph: paw
  voice_of_a_god:
    name: Voice of a God
    side: film_crew
    kind: action
    cost: 0
    effect: voice_of_a_god
    amount: 2
    tribes: [yellow]
    short: Up to {amount} warriors flee from any one tribe but the yellow.
    text: Up to {amount} exposed warriors of one tribe flee. The yellow tribe is not fooled.
    glyph: volume-high
  waste_good_liquor:
    name: Waste Good Liquor
    side: film_crew
    kind: action
    cost: 4
    effect: waste_good_liquor
    amount: 2
    short: Kill {amount} exposed warriors of one tribe.
    text: Kill {amount} exposed warriors of one tribe, or as many as it has.
    glyph: bottle-wine
  zen:
    name: Zen & the Art of Barbaric Torture
    mild_name: Cold Focus
    side: film_crew
    kind: action
    cost: 1
    effect: zen
    amount: 2
    short: Play an action or an attack now, for {amount} less rage.
    text: You may play one more action or attack from your hand at once, for {amount} less rage.
    glyph: yin-yang

  # Attacks
  fight:
    name: Fight
    side: film_crew
    kind: attack
    cost: 3
    copies: 2
    starter: 2
    effect: members_attack
    amount: 1
    short: One exposed crew member attacks.
    text: One exposed crew member attacks.
    glyph: sword-cross
    source: {cost: rulebook}
  brawl:
    name: Brawl
    side: film_crew
    kind: attack
    cost: 4
    copies: 3
    starter: 2
    effect: members_attack
    amount: 2
    short: Up to {amount} exposed crew members attack.
    text: Up to {amount} exposed crew members attack, one after the other.
    glyph: boxing-glove
    source: {effect: stand-in, amount: stand-in, short: stand-in, text: stand-in}
  charge:
    name: Charge
    side: film_crew
    kind: attack
    cost: 5
    effect: members_attack
    amount: 3
    short: Up to {amount} exposed crew members attack.
    text: Up to {amount} exposed crew members attack, one after the other.
    glyph: run-fast
    source: {effect: stand-in, amount: stand-in, short: stand-in, text: stand-in}
  ambush:
    name: Ambush
    side: film_crew
    kind: attack
    cost: 1
    copies: 3
    starter: 1
    effect: ambush
    dice: 1
    short: Every crew member in cover attacks with {dice} die, and stays in cover.
    text: Every crew member in cover must attack with {dice} die. They stay in cover.
    glyph: forest
  beat_em_to_death:
    name: Beat 'Em to Death
    side: film_crew
    kind: attack
    cost: 1
    effect: beat_em_to_death
    dice: 3
    fee: 1
    short: Attack with one exposed crew member and {dice} dice. Pay {fee} rage a kill.
    text: >-
      One exposed crew member attacks, rolling {dice} dice. A kill counts only if you pay {fee} rage for it.
    glyph: baseball-bat
  frenzy:
    name: Frenzy
    side: film_crew
    kind: attack
    cost: 6
    effect: all_out_attack
    dice: 2
    short: Every exposed crew member attacks with {dice} dice.
    text: Every exposed crew member must attack with {dice} dice.
    glyph: lightning-bolt
  mainline_that_shit:
    name: Mainline That Shit
    mild_name: Adrenaline Rush
    side: film_crew
    kind: attack
    cost: 3
    effect: painless_attack
    short: One exposed crew member attacks, and ignores injuries.
    text: One exposed crew member attacks, and takes no damage from injuries.
    glyph: needle
  mania:
    name: Mania
    side: film_crew
    kind: attack
    cost: 4
    effect: mania
    short: An exposed crew member attacks. Injuries rolled count as kills.
    text: One exposed crew member attacks. Each injury rolled is a kill instead.
    glyph: head-flash
  swarm:
    name: Swarm
    side: film_crew
    kind: attack
    cost: 4
    starter: 1
    effect: all_out_attack
    dice: 1
    short: Every exposed crew member attacks with {dice} die.
    text: Every exposed crew member must attack with {dice} die.
    glyph: account-group
  thrill_of_the_kill:
    name: Thrill of the Kill
    side: film_crew
    kind: attack
    cost: 4
    effect: thrill_of_the_kill
    short: An exposed crew member attacks, and after a kill may attack once more.
    text: One exposed crew member attacks. A kill earns them the choice of one more, separate attack.
    glyph: skull-crossbones

  # Items
  cursed_flesh:
    name: Cursed Flesh
    side: film_crew
    kind: item
    cost: 0
    effect: cursed_flesh
    amount: 1
    short: When a tribe hits the holder, {amount} of its warriors flees.
    reminder: When hit, {amount} attacking warrior flees
    text: >-
      When a tribe assigns the holder a hit, even one then ignored, you may make {amount} of its warriors
      flee.
    glyph: biohazard
  first_aid_kit:
    name: First Aid Kit
    side: film_crew
    kind: item
    cost: 0
    effect: first_aid_kit
    amount: 1
    fee: 2
    short: Once a turn, pay {fee} rage for the holder to regain {amount} health.
    reminder: Pay {fee} rage to regain {amount} health
    text: Once in each of your turns, you may pay {fee} rage for the holder to regain {amount} health.
    glyph: medical-bag
  flamethrower:
    name: Flamethrower
    side: film_crew
    kind: item
    cost: 0
    effect: flamethrower
    amount: 2
    dice: 1
    short: The holder rolls only {dice} die, but a kill slays {amount} warriors.
    reminder: Rolls {dice} die, and a kill slays {amount} warriors
    text: >-
      The holder always attacks with {dice} die, whatever the card says. Each kill rolled slays {amount}
      warriors.
    glyph: fire
  fuckin_ludes:
    name: Fuckin' Ludes
    mild_name: Painkillers
    side: film_crew
    kind: item
    cost: 0
    effect: painkillers
    short: The holder may ignore the injuries that they roll.
    reminder: May ignore the injuries they roll
    text: You may ignore the injuries that the holder rolls.
    glyph: pill-multiple
  hatchet:
    name: Hatchet
    side: film_crew
    kind: item
    cost: 2
    effect: hatchet
    amount: 1
    short: In each attack, the holder may reroll {amount} injury.
    reminder: May reroll {amount} injury in each attack
    text: In each attack, the holder may reroll {amount} injury. The new result stands.
    glyph: axe
    source: {cost: rulebook}
  hunting_knife:
    name: Hunting Knife
    side: film_crew
    kind: item
    cost: 0
    effect: hunting_knife
    short: After a tribe's attack hits the holder, the holder may attack back.
    reminder: May attack back after being hit
    text: >-
      After an attack that assigns the holder a hit, even one then ignored, they may attack if they still
      live. No response can answer that.
    glyph: knife
  kiddie_cocaine:
    name: Kiddie Cocaine
    mild_name: Energy Pills
    side: film_crew
    kind: item
    cost: 1
    effect: stimulant
    fee: 2
    short: On a turn when you draw, pay {fee} rage for the holder to attack.
    reminder: Pay {fee} rage to attack on a turn you draw
    text: >-
      Once in a turn in which you play no card, you may pay {fee} rage for the holder to attack. You must
      draw that turn.
    glyph: candy
  machete:
    name: Machete
    side: film_crew
    kind: item
    cost: 0
    starter: 1
    effect: machete
    amount: 1
    short: The holder attacks with {amount} extra die, up to 3 in all.
    reminder: Rolls {amount} extra die, up to 3 in all
    text: The holder may attack with {amount} extra die, up to 3, even when the card sets the number.
    glyph: knife-military
  pistol:
    name: Pistol
    side: film_crew
    kind: item
    cost: 0
    effect: pistol
    short: In each attack, the holder may reroll their misses once.
    reminder: May reroll misses once in each attack
    text: In each attack, the holder may reroll all misses once. The new results stand.
    glyph: pistol
  stolen_shield:
    name: Stolen Shield
    side: film_crew
    kind: item
    cost: 0
    effect: stolen_shield
    amount: 1
    short: When the Natives harm the holder, discard this to save {amount} health.
    reminder: Discard this to stop {amount} hit by the Natives
    text: >-
      When your opponent damages the holder in any way, you may discard this to ignore {amount} hit. It
      does not stop injuries.
    glyph: shield

  # Responses
  be_a_hero:
    name: Be a Hero
    side: film_crew
    kind: response
    cost: 0
    effect: be_a_hero
    short: "Before tribes roll: you choose who takes their hits."
    text: >-
      Once the attacking tribes are named, and before they roll, take over their aim: you share out that
      attack's hits among your exposed crew.
    glyph: shield-star
  camera_flash:
    name: Camera Flash
    side: film_crew
    kind: response
    cost: 3
    effect: cancel_action
    short: Cancel an action or an attack as your opponent plays it.
    text: As your opponent plays an action or an attack, cancel it. It is discarded, and its rage stays paid.
    glyph: camera
    source: {cost: rulebook}
  cry_and_beg:
    name: Cry and Beg
    side: film_crew
    kind: response
    cost: 2
    effect: cry_and_beg
    short: "When an attack hits: ignore all that one tribe rolled."
    text: >-
      Once an attack's hits have been shared out among your crew, choose one attacking tribe. Its hits do no
      harm, and its dice make nobody flee.
    glyph: hands-pray
  dodge:
    name: Dodge
    side: film_crew
    kind: response
    cost: 0
    copies: 2
    starter: 1
    effect: dodge
    short: "When an attack hits: ignore one of the hits."
    text: Once an attack's hits have been shared out among your crew, pick one of them. It does no harm.
    glyph: run
  eye_for_an_eye:
    name: Eye for an Eye
    side: film_crew
    kind: response
    cost: 2
    effect: eye_for_an_eye
    amount: 1
    short: "When an attack hits: kill up to {amount} warrior per crew member hit."
    text: >-
      Once an attack's hits have been shared out among your crew, kill up to {amount} exposed warrior for
      each crew member who got any. The hits still land.
    glyph: eye
  ricochet:
    name: Ricochet
    side: film_crew
    kind: response
    cost: 3
    effect: ricochet
    amount: 1
    short: "When an attack hits: ignore one hit, and kill {amount} warrior of that tribe."
    text: >-
      Once an attack's hits have been shared out among your crew, pick one of them. It does no harm, and
      {amount} exposed warrior of that tribe dies.
    glyph: arrow-u-left-top-bold
  run:
    name: Run
    side: film_crew
    kind: response
    cost: 1
    effect: run
    short: "Before tribes roll: send one crew member into cover."
    text: >-
      Once the attacking tribes are named, and before they roll, send one exposed crew member into cover.
      Another must stay exposed.
    glyph: exit-run
  steal:
    name: Steal
    side: film_crew
    kind: response
    cost: 0
    effect: cancel_item
    short: Cancel an item as your opponent plays it.
    text: As your opponent plays an item, cancel it. It is discarded, and its rage stays paid.
    glyph: hand-back-right
  talk_shit:
    name: Talk Shit
    mild_name: Taunt
    side: film_crew
    kind: response
    cost: 0
    effect: taunt
    amount: 1
    short: "Before tribes roll: one tribe rolls {amount} die fewer."
    text: >-
      Once the attacking tribes are named, and before they roll, pick one of them. It rolls {amount} die
      fewer.
    glyph: message-alert
  vendetta:
    name: Vendetta
    side: film_crew
    kind: response
    cost: 0
    effect: vendetta
    amount: 1
    short: "When an attack hits: take {amount} rage for each hit."
    text: >-
      Once an attack's hits have been shared out among your crew, take {amount} rage for each, as far as
      your opponent has it.
    glyph: fire-alert
