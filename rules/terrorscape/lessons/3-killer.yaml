title: Hunt as the killer
summary: Follow noise, sense a zone, search, and wound.
drawing: butcher
seat: killer
seed: 3
options: {killer: butcher, survivors: "sophia,johnson,william"}
start: {when: killer turn, needs: [noise]}
moves: 30
steps:
  - id: goal
    point: killer
    say: Now you are {killer}. You win by killing any one survivor before they escape. They can see you, but you cannot see them.
  - id: noise
    when: killer turn
    after: goal
    point: "noise:"
    say: You have heard noise in {noise}. Somebody was probably there as their turn ended, though some items make noise elsewhere.
  - id: encounter
    after: goal
    point: killer board
    say: Search a room with a survivor in it, and an encounter starts. They throw dice against your strength, now {strength}. If they fall short they take a wound, and {health} wounds kill.
  - id: sense
    when: killer turn
    after: encounter
    needs: [fast, senses]
    practice: true
    say: A card marked as fast takes none of your actions. You may play any number, but none once you have moved or searched. {card} tells you who is in {zone}.
  - when: killer turn
    after: sense
    point: overlay switch
    say: The log names whoever you sensed. The others were outside that zone. This switch shows where each survivor could be, from all that you know.
  - when: killer turn
    after: encounter
    answer: move
    advised: true
    move: true
    say: You have {all_actions} actions a turn, and each is one step or one search. {room} is {steps} away.
  - id: search
    when: killer turn
    after: encounter
    answer: search
    advised: true
    move: true
    say: Walking into a room finds nobody. You have to search it, so spend an action on {killer_room}.
  - when: killer turn
    needs: [slow]
    advised: true
    optional: true
    move: true
    say: "{card} is a slow card. You may play one after your actions, and it ends your turn."
  - id: wound
    when: killer turn
    after: search
    needs: [wounded]
    point: "panel:{wounded_id}"
    say: You have wounded {wounded}. After an encounter the survivors may flee one step in secret, so listen for them again.
  - when: killer turn
    after: wound
    point: "hand:{special_card_id}"
    optional: true
    say: A special card, such as {special_card}, takes the place of both actions. A slow card comes after them. You pay a card's cost by discarding others.
closing: That is the hunt. Each time your deck runs out you gain a level, up to the last on your board. The survivors draw from their discover deck every round, and you also win if it runs out before they mend the radio.
