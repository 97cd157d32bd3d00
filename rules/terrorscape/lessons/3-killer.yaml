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
    say: Now you are {killer}. You win by killing any one survivor before they escape. You cannot see them, and they can see you.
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
    say: Fast cards come first. You may play any number, but none once you have moved or searched. {card} tells you who is in {zone}.
  - when: killer turn
    after: sense
    point: overlay switch
    say: The log names whoever you sensed, and the others are probably elsewhere. This switch shows where each survivor could be, from all that you know.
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
  - {aside: true, when: over the limit, say: "Your hand is full, so a card must go."}
  - {aside: true, when: killer turn, needs: [fast, to_noise], say: "{card} is a fast card, so this step to the noise in {room} takes none of your actions."}
  - {aside: true, when: killer turn, needs: [senses], say: "{card} would tell you who is in {zone}."}
  - {aside: true, when: killer turn, needs: [fast, room], say: "{card} is a fast card, so this step to {room} takes none of your actions."}
  - {aside: true, when: killer turn, needs: [fast], say: "{card} is a fast card, so it takes none of your actions."}
  - {aside: true, when: killer turn, needs: [special], say: "{card} is a special card. It takes the place of both your actions."}
  - {aside: true, when: killer turn, needs: [slow], say: "{card} is a slow card, and ends your turn."}
  - {aside: true, when: move to, needs: [to_noise], say: "There was noise in {room}."}
  - {aside: true, when: move to, say: "Your card moves you. Go to {room}."}
  - {aside: true, when: pay, say: "Some cards are paid for by discarding others. You can spare {card}."}
  - {aside: true, when: block, say: "A block stops survivors at a door, until one of them spends an action on it."}
  - {aside: true, when: sense zone, say: "Sense who is in {zone}."}
  - {aside: true, answer: move, needs: [to_noise], say: "There was noise in {room}, {steps} away."}
  - {aside: true, answer: move, say: "Go on to {room}, {steps} away."}
  - {aside: true, answer: search, say: "Somebody could be in {killer_room}. Search it."}
  - {aside: true, answer: end, say: "End your turn, and draw {cards_drawn} cards."}
closing: That is the hunt. Each time your deck runs out you gain a level, as your board shows. You also win if their discover deck runs out before the radio is mended.
