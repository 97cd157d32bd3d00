title: Draft, equip and answer
summary: Choose new cards, give out an item and play a response.
drawing: flamethrower
seat: film_crew
seed: 196
options: {names: mild}
start: {when: draft, needs: [past_the_first, offered_item]}
moves: 20
steps:
  - id: draft
    when: draft
    point: offer
    say: Before each new encounter you draft, which is to choose one card from a pair. You draft {picks} cards. They are your whole opening hand, and stay in your deck afterwards.
  - when: draft
    after: draft
    needs: [item]
    optional: true
    move: true
    say: "Keep one of the two. {card} is an item, which stays on the table once played. “{effect}” The other card, {other_card}, then leaves the game."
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
    say: "{card} costs {price}, and is the one card that you play this turn. Give it to an exposed crew member. Each may hold one item, until the encounter ends."
  - when: respond
    needs: [response]
    practice: true
    say: "The Natives are playing {answered}, and you can answer with {card}, which costs {price}. You may play one response in each of their turns."
  - when: rest of turn
    answer: end
    needs: [held_response]
    optional: true
    move: true
    say: End your turn. You still hold {held_response}. If a response costs rage, you can pay with what the Natives have just paid you.
  - {aside: true, when: draft, say: "Keep {card}. “{effect}”"}
closing: You have drafted cards, given out an item and played a response. The Natives draft too, and have items and responses of their own.
