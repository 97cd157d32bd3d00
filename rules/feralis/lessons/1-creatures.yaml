title: Hatch and attack
summary: Creatures cost time. Incubate them, and send them at the enemy.
drawing: forge_valkun-call
seat: player_1
seed: 7
options: {deck_1: valkun, deck_2: gilmora}
moves: 30
steps:
  - point: "aesyr:1"
    say: Each player has a leader, called an Aesyr. Your opponent's is {their_aesyr}. Bring its life from {their_life} to 0 before yours runs out, and you win.
  - when: mulligan
    answer: no more
    optional: true
    move: true
    say: You may swap a few cards of your first hand. For this lesson, any hand will do.
  - id: incubate
    when: main
    answer: incubate
    practice: true
    say: Creatures cost only time. Once a turn you may put one in your Incubator, where your opponent cannot see what it is.
  - when: which face
    answer: call
    move: true
    say: A card has two sides. The Call hatches in {call_wait}, and the Awakening in {awakening_wait}. Take the Call. When it is defeated, it goes back to incubate as its Awakening.
  - id: wait
    when: main
    after: incubate
    answer: end
    needs: [incubating, not creatures]
    move: true
    say: The die on your card is its counter. It drops by 1 as each of your turns starts, and the creature hatches at 0. You draw a card as your turn ends, except in the game's first.
  - id: stats
    when: main
    point: "thing:{creature_handle}"
    say: "{piece} is on the Battlefield. The numbers at its foot are its Attack, its Speed and its Constitution, which is the damage that defeats it. A creature may attack in the turn that it hatches."
  - when: main
    after: stats
    point: "thing:{defender_handle}"
    optional: true
    say: "{piece} is a Defender. While it stands, your creatures must attack a Defender, and not the Aesyr."
  - when: main
    after: stats
    answer: incubate
    optional: true
    move: true
    say: Incubate before you attack. Once a creature has attacked, it is too late for this turn.
  - after: stats
    answer: attack
    onto: "aesyr:"
    practice: true
    say: Each creature may attack once a turn. {piece} can take {direct} life from {their_aesyr}, and an Aesyr does not strike back.
  - after: stats
    answer: attack
    needs: [enemy, survives, dealt]
    practice: true
    say: You can also attack a creature. The faster one strikes first, and damage stays. {piece} would deal {dealt} to {enemy}, and take {taken}. Pause before you let go, to see a forecast.
  - {aside: true, answer: skill, say: "{skill} is a Divine Skill, and it is ready: “{effect}”"}
  - {aside: true, answer: catalyst, say: "A Catalyst hurries a counter along. The next lesson has more on these."}
closing: That is the heart of Feralis. Hover over anything to enlarge it, and to see which values we had to invent. Hint, Undo and Rules are in the top bar.
