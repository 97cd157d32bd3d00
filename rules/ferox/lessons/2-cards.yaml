title: Draft, equip and answer
summary: Choose new cards, give out an item and play a response.
drawing: hatchet
seat: film_crew
seed: 1
options: {names: mild}
start: {when: draft, needs: [past_the_first, offered_item]}
moves: 20
steps:
  - id: draft
    when: draft
    point: offer
    say: Before each new encounter you draft {picks} cards, each from a pair. They are your whole opening hand, and stay in your deck for good.
  - when: draft
    after: draft
    needs: [item]
    optional: true
    move: true
    say: "Keep one of the two. {card} is an item, which stays in play. “{effect}” {other_card} would leave the game."
  - when: draft
    after: draft
    needs: [response]
    optional: true
    move: true
    say: "{card} is a response, which you play in the Natives' turn. “{effect}” Keep it, and let {other_card} go."
  - when: turn
    answer: play
    needs: [item]
    practice: true
    say: "{card} costs {cost} rage, and is your card for this turn. Give it to an exposed crew member. Each may hold one item, until the encounter ends."
  - when: respond
    needs: [response]
    practice: true
    say: "The Natives are playing {answered}, and you can answer with {card}, for {cost} rage. You may play one response in each of their turns."
  - when: rest of turn
    answer: end
    needs: [held_response]
    optional: true
    move: true
    say: End your turn. You still hold {held_response}, and you will need rage to pay for it. Whatever the Natives pay comes to you.
  - {aside: true, when: draft, say: "Keep {card}. “{effect}”"}
  - {aside: true, when: opening crew, say: "Those who start exposed do not use their abilities, so keep the best abilities in cover. Start with {piece}."}
  - {aside: true, when: ignore hit, say: "Choose which hit misses."}
  - {aside: true, when: holder, say: "Choose who holds it."}
  - {aside: true, when: recover, say: "Take back {card}. “{effect}”"}
  - {aside: true, when: respond, say: "You can answer with {card}. “{effect}”"}
  - {aside: true, when: attacker, needs: [dice], say: "{piece} can attack with {dice}."}
  - {aside: true, when: roll next, say: "Choose who rolls next."}
  - {aside: true, when: finish attack, say: "The skulls are all covered, so any further roll is your choice."}
  - {aside: true, when: victim, say: "Choose a warrior to die."}
  - {aside: true, when: use item, say: "Using an item is your choice each time."}
  - {aside: true, when: reroll, say: "Your item lets you roll again, if you want to."}
  - {aside: true, when: use ability, say: "An ability works only as its owner steps out."}
  - {aside: true, when: heal, needs: [health], say: "{piece} is down to {health} health."}
  - {aside: true, answer: play, say: "{card} costs {cost} of your {rage} rage. “{effect}”"}
  - {aside: true, answer: expose, say: "Expose {piece} for their ability: “{ability}.”"}
  - {aside: true, answer: draw, say: "Draw, and keep your {rage} rage for later."}
  - {aside: true, answer: end, say: "End your turn."}
closing: You have drafted, equipped and answered. The Natives do all three as well, so expect answers to your own cards.
