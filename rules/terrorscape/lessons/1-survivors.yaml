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
closing: Progress makes noise, and noise brings the killer. The next lesson shows what happens when it finds you. Hint, Undo and Rules are in the top bar.
