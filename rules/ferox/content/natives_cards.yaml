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
  battle_plan:
    name: Battle Plan
    side: natives
    kind: action
    cost: 0
    effect: battle_plan
    amount: 2
    short: Play up to {amount} more cards now, paying for each.
    text: Play up to {amount} more cards from your hand, paying for and finishing each in turn.
    glyph: strategy
  earn_their_trust:
    name: Earn Their Trust
    side: natives
    kind: action
    cost: 3
    tribe: green
    tribal_cost: 2
    effect: earn_their_trust
    short: Look at the crew's hand, and discard one card from it.
    text: Look at your opponent's hand and choose one card for them to discard.
    glyph: handshake
    source: {tribal_cost: rulebook}
  equality:
    name: Equality
    side: natives
    kind: action
    cost: 4
    tribe: green
    tribal_cost: 2
    effect: equality
    amount: 3
    short: Both sides discard their hands, then draw {amount} cards.
    text: Both sides discard whatever they hold, then draw {amount} cards.
    glyph: scale-balance
    source: {cost: rulebook, tribal_cost: rulebook}
  fog_of_war:
    name: Fog of War
    side: natives
    kind: action
    cost: 1
    effect: fog_of_war
    short: The crew discards its hand. All its discards go under its deck.
    text: >-
      Your opponent discards their hand, then shuffles their discard pile and puts it under their draw
      deck.
    glyph: weather-fog
  fortify:
    name: Fortify
    side: natives
    kind: action
    cost: 1
    starter: 1
    effect: draw_cards
    amount: 3
    short: Draw {amount} cards.
    text: Draw {amount} cards.
    glyph: castle
  hack_and_slash:
    name: Hack and Slash
    side: natives
    kind: action
    cost: 1
    effect: hack_and_slash
    damage: 1
    short: A crew member in cover loses {damage} health.
    text: Deal {damage} hit to a crew member in cover. This is not an attack.
    glyph: axe-battle
  hide_your_numbers:
    name: Hide Your Numbers
    side: natives
    kind: action
    cost: 1
    effect: hide_your_numbers
    short: Move a dead warrior off this encounter, so it takes one more kill.
    text: >-
      Move one dead warrior from this encounter to an earlier one, so that his skull must be filled again.
    glyph: shovel
  javelin:
    name: Javelin
    side: natives
    kind: action
    cost: 2
    effect: javelin
    damage: 1
    short: An exposed crew member loses {damage} health.
    text: An exposed crew member takes {damage} hit. This is not an attack.
    glyph: spear
  last_ditch:
    name: Last Ditch
    side: natives
    kind: action
    cost: 1
    effect: regroup
    amount: 2
    short: Discard your hand and deck. Pick {amount} cards to keep, and shuffle the rest.
    text: >-
      All of your hand and draw deck goes to your discard pile. Pick {amount} cards from there as your new hand,
      and shuffle the rest into a new draw deck.
    glyph: cards-playing
  loot_the_bodies:
    name: Loot the Bodies
    side: natives
    kind: action
    cost: 0
    effect: loot_the_bodies
    amount: 1
    short: Draw {amount} card. The crew must discard a card.
    text: Draw {amount} card. Your opponent discards a card of their choice, if they hold any.
    glyph: sack
  play_with_your_food:
    name: Play With Your Food
    side: natives
    kind: action
    cost: 3
    tribe: red
    tribal_cost: 2
    effect: play_with_your_food
    damage: 1
    short: Roll a die for each exposed crew member. A kill takes {damage} health.
    text: >-
      Your opponent rolls one of their dice for each exposed crew member. On a kill, that member loses
      {damage} health. This is not an attack.
    glyph: silverware-fork-knife
  premonition:
    name: Premonition
    side: natives
    kind: action
    cost: 0
    effect: premonition
    amount: 3
    short: Look at your deck's top {amount} cards. Discard any, and reorder the rest.
    text: >-
      See the next {amount} cards that you would draw. Throw away those you do not want, and put the others back in the order you like.
    glyph: crystal-ball
  prisoner_exchange:
    name: Prisoner Exchange
    side: natives
    kind: action
    cost: 0
    effect: prisoner_exchange
    amount: 2
    healing: 1
    short: Revive {amount} dead of past encounters. One of the crew regains {healing} health.
    text: >-
      Return {amount} dead warriors from earlier encounters to the reserves. Your opponent chooses a crew
      member to regain {healing} health.
    glyph: swap-vertical-bold
  ravenous:
    name: Ravenous
    side: natives
    kind: action
    cost: 3
    effect: ravenous
    short: Play an attack from your discard pile for free.
    text: Play an attack from your discard pile, paying nothing for it.
    glyph: paw
  reverse_engineering:
    name: Reverse Engineering
    side: natives
    kind: action
    cost: 1
    tribe: yellow
    tribal_cost: 0
    effect: reverse_engineering
    short: Destroy an item that a crew member holds.
    text: Choose an item that a crew member holds. It is discarded.
    glyph: cog-counterclockwise
  ritual:
    name: Ritual
    side: natives
    kind: action
    cost: 1
    tribe: blue
    tribal_cost: 0
    effect: ritual
    short: Kill one of your exposed warriors to play a card for free.
    text: >-
      Kill one of your exposed warriors. Unless that ends the encounter, play any card but a response from
      your hand, paying nothing for it.
    glyph: candle
  sacrifice:
    name: Sacrifice
    side: natives
    kind: action
    cost: 1
    tribe: blue
    tribal_cost: 0
    effect: sacrifice
    damage: 1
    short: An exposed warrior dies. An exposed crew member loses {damage} health.
    text: >-
      Kill one of your exposed warriors, and an exposed crew member takes {damage} damage. This is not
      an attack.
    glyph: water
  scouts_return:
    name: Scouts Return
    side: natives
    kind: action
    cost: 0
    effect: scouts_return
    amount: 2
    short: Expose up to {amount} warriors from the reserves.
    text: Expose up to {amount} warriors from the reserves of any tribes.
    glyph: binoculars
  signal_fire:
    name: Signal Fire
    side: natives
    kind: action
    cost: 0
    effect: signal_fire
    amount: 3
    short: Swap up to {amount} exposed warriors for others from the reserves.
    text: >-
      Return up to {amount} exposed warriors to the reserves, and expose as many others from any tribes.
    glyph: campfire
  smoke_them_out:
    name: Smoke Them Out
    side: natives
    kind: action
    cost: 1
    effect: smoke_them_out
    short: Expose a crew member, who cannot use their ability.
    text: Expose a crew member of your choice. They do not use their ability.
    glyph: smoke
  what_have_they_done:
    name: What Have They Done?
    side: natives
    kind: action
    cost: 1
    effect: seize_rage
    amount: 3
    short: Take {amount} rage from the crew.
    text: Take {amount} rage from your opponent, or all they have if that is less.
    glyph: fire
  witch_dust:
    name: Witch Dust
    side: natives
    kind: action
    cost: 0
    effect: recover_card
    short: Take any card back from your discard pile.
    text: Put any one card from your discard pile into your hand.
    glyph: shimmer

  # Attacks
  engage:
    name: Engage
    side: natives
    kind: attack
    cost: 2
    copies: 2
    starter: 2
    effect: tribes_attack
    amount: 1
    short: One exposed tribe attacks.
    text: One tribe with an exposed warrior attacks.
    glyph: sword
    source: {effect: stand-in, amount: stand-in, short: stand-in, text: stand-in}
  assault:
    name: Assault
    side: natives
    kind: attack
    cost: 3
    copies: 4
    starter: 3
    effect: tribes_attack
    amount: 2
    short: Up to {amount} exposed tribes attack.
    text: Up to {amount} tribes with exposed warriors attack together.
    glyph: sword-cross
    source: {effect: stand-in, amount: stand-in, short: stand-in, text: stand-in}
  onslaught:
    name: Onslaught
    side: natives
    kind: attack
    cost: 5
    copies: 4
    starter: 1
    effect: tribes_attack
    amount: 3
    short: Up to {amount} exposed tribes attack.
    text: Up to {amount} tribes with exposed warriors attack together.
    glyph: bow-arrow
    source: {cost: rulebook}
  total_war:
    name: Total War
    side: natives
    kind: attack
    cost: 6
    effect: tribes_attack
    amount: 4
    short: Up to {amount} exposed tribes attack.
    text: Up to {amount} tribes with exposed warriors attack together.
    glyph: flag-variant
    source: {effect: stand-in, amount: stand-in, short: stand-in, text: stand-in}
  make_them_die_slowly:
    name: Make Them Die Slowly
    side: natives
    kind: attack
    cost: 2
    tribe: red
    tribal_cost: 1
    copies: 5
    starter: 1
    effect: make_them_die_slowly
    dice: 1
    short: Every tribe attacks with {dice} die, exposed or not.
    text: Every tribe with a living warrior must attack with {dice} die, exposed or not.
    glyph: timer-sand
  overrun:
    name: Overrun
    side: natives
    kind: attack
    cost: 3
    effect: overrun
    short: One tribe attacks. If it rolls a hit, it may attack once more.
    text: One tribe attacks. If it rolls a hit, it may make one more, separate attack.
    glyph: chevron-triple-right
  us_or_them:
    name: Us or Them
    side: natives
    kind: attack
    cost: 2
    effect: us_or_them
    short: One tribe attacks, and its dice make no warrior flee.
    text: One tribe attacks, and ignores the flees that it rolls.
    glyph: shield-sword

  # Items
  barrier:
    name: Barrier
    side: natives
    kind: item
    cost: 1
    tribe: yellow
    tribal_cost: 0
    effect: barrier
    amount: 1
    short: The crew's items cost {amount} more rage.
    text: Your opponent's item cards cost {amount} more rage.
    glyph: fence
  blowguns:
    name: Blowguns
    side: natives
    kind: item
    cost: 6
    effect: blowguns
    short: In each attack, you may reroll your misses once.
    reminder: Tribes may reroll misses once in each attack
    text: In each attack, you may reroll all of the misses once. The new results stand.
    glyph: bullseye-arrow
    source: {cost: rulebook}
  jumtxe_machinist:
    name: Jumtxe Machinist
    side: natives
    kind: item
    cost: 1
    tribe: yellow
    tribal_cost: 0
    effect: jumtxe_machinist
    amount: 1
    fee: 1
    short: Once a turn, draw {amount} card for {fee} rage.
    text: >-
      Once in each of your turns, {fee} rage buys you {amount} card from your deck, besides playing or
      drawing.
    glyph: cogs
  kaypalo_shaman:
    name: Kaypalo Shaman
    side: natives
    kind: item
    cost: 1
    tribe: blue
    tribal_cost: 0
    effect: kaypalo_shaman
    amount: 1
    fee: 4
    short: Once a turn, pay {fee} rage to revive {amount} warrior from an earlier encounter.
    reminder: Pay {fee} rage to revive {amount} warrior who died earlier
    text: >-
      Once in each of your turns, {fee} rage brings {amount} of an earlier encounter's dead back to the reserves. Not playable in the first encounter.
    glyph: auto-fix
  moxweti_warlord:
    name: Moxweti Warlord
    side: natives
    kind: item
    cost: 1
    tribe: red
    tribal_cost: 0
    effect: moxweti_warlord
    amount: 1
    short: Your attack cards cost {amount} less rage.
    reminder: The Natives' attack cards cost {amount} less rage
    text: Your attack cards cost {amount} less rage.
    glyph: crown
  rain_of_arrows:
    name: Rain of Arrows
    side: natives
    kind: item
    cost: 0
    effect: rain_of_arrows
    short: Tribes roll all their dice, even with only one warrior exposed.
    reminder: Attacking tribes may roll all of their dice
    text: An attacking tribe with any warrior exposed may roll all of its dice.
    glyph: arrow-projectile-multiple
  snare:
    name: Snare
    side: natives
    kind: item
    cost: 0
    effect: snare
    short: The crew cannot play attacks until it rolls a kill as its turn begins.
    reminder: The crew cannot play attacks until it rolls a kill
    text: >-
      Your opponent cannot play attack cards. They roll one die as each of their turns begins; on a kill,
      discard this.
    glyph: lasso
  totem:
    name: Totem
    side: natives
    kind: item
    cost: 1
    starter: 1
    effect: totem
    short: Discard this to stop the crew killing a warrior.
    text: When your opponent would kill a warrior, you may discard this to spare him.
    glyph: pillar
  tukhua_elder:
    name: Tukhua Elder
    side: natives
    kind: item
    cost: 2
    tribe: green
    tribal_cost: 1
    effect: tukhua_elder
    amount: 1
    short: Take {amount} rage for each warrior that an attack kills.
    reminder: Take {amount} rage for each warrior an attack kills
    text: Take {amount} rage for each warrior killed in an attack.
    glyph: feather
  war_paint:
    name: War Paint
    side: natives
    kind: item
    cost: 0
    effect: war_paint
    short: Your warriors need not flee when a die tells them to.
    reminder: Warriors need not flee when a die tells them to
    text: Attacking tribes may ignore the flees that they roll. Cards can still make warriors flee.
    glyph: brush

  # Responses
  bargaining:
    name: Bargaining
    side: natives
    kind: response
    cost: 3
    effect: bargaining
    amount: 1
    short: "Before the crew rolls: stop the attack. The crew draws {amount} card."
    text: >-
      Once the crew has named its attackers, call the attack off. Its card is discarded, and its rage stays
      paid. Then your opponent draws {amount} card.
    glyph: handshake-outline
  burn_your_dead:
    name: Burn Your Dead
    side: natives
    kind: response
    cost: 0
    effect: burn_your_dead
    short: "After the crew rolls: you choose which warriors die."
    text: >-
      Once a crew member has rolled for an attack, take over their aim: you pick the exposed warriors that
      those kills slay.
    glyph: fire-circle
  destroy:
    name: Destroy
    side: natives
    kind: response
    cost: 0
    effect: cancel_item
    short: Cancel an item as your opponent plays it.
    text: As your opponent plays an item, cancel it. It is discarded, and its rage stays paid.
    glyph: hammer
  disarm:
    name: Disarm
    side: natives
    kind: response
    cost: 2
    effect: disarm
    short: "After the crew rolls: ignore that roll's kills and injuries."
    text: Once a crew member has rolled for an attack, cancel that roll. It kills nobody and injures nobody.
    glyph: hand-back-left-off
  intimidate:
    name: Intimidate
    side: natives
    kind: response
    cost: 0
    effect: intimidate
    short: "As crew are exposed: cancel one crew member's ability."
    text: As the crew exposes one of its members, cancel their ability. They stay exposed.
    glyph: eye-remove
  rallying_cry:
    name: Rallying Cry
    side: natives
    kind: response
    cost: 0
    effect: rallying_cry
    amount: 2
    short: "After an attack kills: take {amount} rage from the crew."
    text: Once an attack has killed any warriors, take {amount} rage in all, however many died.
    glyph: bugle
  refuse_to_die:
    name: Refuse to Die
    side: natives
    kind: response
    cost: 1
    effect: refuse_to_die
    short: "As the crew kills: one warrior lives, and goes to the reserves."
    text: >-
      As your opponent kills warriors in any way, save one. He returns to the reserves and fills no skull.
    glyph: heart-pulse
  reinforcements:
    name: Reinforcements
    side: natives
    kind: response
    cost: 0
    effect: reinforcements
    short: "As an attack kills: warriors in the reserves die instead."
    text: >-
      Once an attack's victims have been picked, spare them. As many warriors of the same tribes die in the
      reserves instead.
    glyph: account-multiple-plus
  retribution:
    name: Retribution
    side: natives
    kind: response
    cost: 1
    starter: 1
    effect: retribution
    damage: 1
    short: "After the crew rolls: whoever rolled a kill loses {damage} health."
    text: >-
      Once a crew member has rolled a kill in an attack, make them lose {damage} health. This is not an
      attack.
    glyph: gavel
  strike_fear:
    name: Strike Fear
    side: natives
    kind: response
    cost: 3
    effect: cancel_action
    short: Cancel an action or an attack as your opponent plays it.
    text: As your opponent plays an action or an attack, cancel it. It is discarded, and its rage stays paid.
    glyph: ghost
