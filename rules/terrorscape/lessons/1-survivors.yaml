title: Sneak, search and repair
summary: Two ways out, and the noise that each of them makes.
drawing: sophia
seat: survivors
seed: 4
options: {killer: butcher, survivors: "sophia,johnson,william"}
moves: 35
steps:
  - point: "figure:"
    say: You play three survivors, trapped with a killer. If any one of them dies, you lose.
  - point: killer
    say: The computer plays the killer, who cannot see you. It hears your noise. If it searches your room, an encounter starts, and you throw dice to avoid a wound.
  - id: goal
    point: rack
    say: There are two ways to win. Find {keys_needed} Keys and bring everybody to the main exit, or make {repairs_needed} repairs to the radio and hold out for rescue.
  - id: places
    after: goal
    point: "room:{radio}"
    say: The radio is here. To look for Keys, go to a search room, which is marked with a key. Your figures start at the main exit.
  - when: team turn
    after: places
    answer: move
    advised: true
    move: true
    say: Each survivor takes one main action a round. {who} can walk up to two rooms, and walking is silent.
  - when: team turn
    answer: end
    advised: true
    move: true
    say: Each round ends with one survivor discovering items. That deck is also your clock. If it runs out with no rescue on the way, you lose.
  - when: discoverer
    needs: [furthest]
    move: true
    say: A noisy find is heard in the finder's room. {who} is {steps_away} from the killer, and nobody is further.
  - when: keep
    needs: [item]
    move: true
    say: You may keep one find, such as the {item}. Hover over a card to read what it does.
  - when: team turn
    turn: 4
    point: overlay switch
    say: The killer has had a turn. This switch shows where it could think you are, from all that it has heard.
  - when: team turn
    point: "door:{blocked_door}"
    optional: true
    say: The killer has blocked this door. You cannot pass until a survivor beside it spends a main action, or an item, to clear it.
  - when: defender
    optional: true
    move: true
    say: The killer has found {found}, so this is an encounter. One success saves everybody. Choose who throws first.
  - when: team turn
    answer: search
    practice: true
    say: "{who} is in a search room, {here}. Most Keys are in the search deck, but finding one makes noise."
  - when: team turn
    answer: repair
    practice: true
    say: "{who} is at the radio. You may repair it once a round. The killer is told of noise here when your turn ends."
  - {aside: true, answer: move, needs: [to_radio], say: "{who} can reach the radio, in {room}."}
  - {aside: true, answer: move, needs: [to_search_room], say: "{who} can reach {room}, which is a search room."}
  - {aside: true, answer: move, say: "{who} has yet to act, and can walk to {room}."}
  - {aside: true, answer: sprint, say: "{who} can sprint to {room}. It goes further than a walk, but is noisy."}
  - {aside: true, answer: give, say: "Survivors in one room trade for free. {who} can hand over the {item}."}
  - {aside: true, answer: use, needs: [unblocks], say: "The {item} clears a block, and {who} keeps the main action."}
  - {aside: true, answer: unblock, say: "{who} can spend the main action to clear the block."}
  - {aside: true, answer: rest, say: "{who} can rest, which sheds all fear."}
  - {aside: true, answer: use, say: "{who} can use the {item}."}
  - {aside: true, answer: search, say: "{who} can search {here}."}
  - {aside: true, answer: repair, say: "{who} can repair the radio."}
  - {aside: true, answer: end, say: "Go on to this round's discovery."}
  - {aside: true, when: discoverer, say: "Let {who} discover this round, {steps_away} from the killer."}
  - {aside: true, when: keep, needs: [is_key], say: "A Key! It goes on the rack, and takes no room in a pack."}
  - {aside: true, when: keep, say: "The {item} may be of use later. Keep it."}
  - {aside: true, when: drop, say: "The pack is full, so something must go, such as the {item}."}
  - {aside: true, when: defence item, say: "{who} needs {needed} on {dice}, or takes a wound. The chance is {chance}."}
  - {aside: true, when: flee, say: "After an encounter, those who were found may flee one step, in secret."}
closing: Progress makes noise, and noise brings the killer. The next lesson shows what happens when it finds you. Hint, Undo and Rules are in the top bar.
