title: Sneak, search and repair
summary: Two ways out, and the noise that each of them makes.
drawing: sophia
seat: survivors
seed: 4
options: {killer: butcher, survivors: "sophia,johnson,william"}
moves: 60
steps:
  - point: "figure:"
    say: You play three survivors, trapped with a killer. If any one of them dies, you lose.
  - point: killer
    say: The computer plays the killer, who cannot see you. It hears your noise. If it searches your room, an encounter starts, and you throw dice to avoid a wound.
  - id: goal
    point: rack
    say: There are two ways to win. Find {keys_needed} Keys and start a turn with everybody at the main exit. Or make {repairs_needed} repairs to the radio, and stay alive until rescue comes.
  - id: places
    after: goal
    point: "room:{radio}"
    say: The radio is here. To look for Keys, go to a search room, which is marked with a key. Your figures start at the main exit.
  - when: team turn
    after: places
    answer: move
    advised: true
    move: true
    say: Each survivor takes one main action a round, such as walking, searching or repairing. {who} can walk up to two rooms, and walking is silent.
  - when: team turn
    answer: end
    advised: true
    optional: true
    move: true
    say: When your survivors have done all that you want, go on to Discover, the last part of your turn.
  - when: discoverer
    say: Each of your turns ends with one survivor drawing items from the discover deck. If that deck runs out with no rescue on the way, you lose.
  - when: discoverer
    needs: [furthest]
    move: true
    say: Choose who draws. Some cards make noise in that survivor's room. {who} is {steps_away} from the killer, and nobody is further.
  - when: keep
    needs: [item]
    move: true
    say: You may keep one of the cards drawn, such as the {item}. Hover over a card to read what it does.
  - when: team turn
    turn: 4
    point: overlay switch
    say: The killer has had a turn. This switch shows where you could be, as far as the killer can tell.
  - when: team turn
    point: "door:{blocked_door}"
    optional: true
    say: The killer has blocked this door. Survivors cannot pass a block. One who is beside it can clear it with a main action, or with a Hatchet.
  - when: defender
    optional: true
    move: true
    say: The killer has found {found}, so this is an encounter. They throw dice one at a time, and one good throw saves the rest. Choose who throws first.
  - id: search
    when: team turn
    answer: search
    practice: true
    say: "{who} is in a search room, {here}. Most Keys are in the search deck, but finding one makes noise."
  - when: team turn
    answer: repair
    practice: true
    say: "{who} is at the radio. The team may repair it once a round. That makes noise, which the killer hears as your turn ends."
  # The computer may prefer to win by Keys, and would then never advise going to the radio.
  - {aside: true, insists: true, when: team turn, after: search, answer: move, needs: [best_for_radio, to_radio], say: "Next, try repairing the radio. {who} can reach it now, in {room}, and repair it next round."}
  - {aside: true, insists: true, when: team turn, after: search, answer: move, needs: [best_for_radio], say: "Next, try repairing the radio. {who} can walk to {room}, which is on the way there."}
  - {aside: true, insists: true, when: team turn, answer: move, needs: [best_for_radio, to_radio, not repaired], say: "{who} can reach the radio, in {room}, and repair it next round."}
closing: Progress makes noise, and noise brings the killer. The next lesson shows what happens when it finds you. Hint, Undo and Rules are in the top bar.
