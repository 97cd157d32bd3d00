seat: player_1
seed: 1
options: {deck_1: valkun, deck_2: gilmora}
steps:
  - {point: "aesyr:1", say: "This is your opponent's Aesyr. Bring its life to 0, and you win."}
  - {point: "incubator:0", say: "Creatures cost only time. Each waits in your Incubator, hidden, until its counter reaches 0."}
  - {when: mulligan, move: true, say: "You may swap a few cards of your first hand. This one will do."}
  - {when: main, move: true, point: "hand:", say: "You may incubate one card each turn."}
  - {when: which face, move: true, say: "A card has two faces. The Call is quicker, and when it is defeated it comes back as its stronger Awakening."}
  - {when: main, point: "catalyst:0", say: "A Catalyst takes its value off one of your counters, at once. Each is spent for good, so keep them for when it matters."}
  - {when: main, move: true, point: "button:#end", say: "Your counters drop by 1 at the start of each of your turns. For now, end this one."}
  - {when: respond, move: true, say: "You can answer an ability before it resolves, with a skill or a Catalyst. There is no need to."}
  - {when: defend, move: true, say: "A creature has hatched. A Defender must be attacked first, but never attacks."}
  - {when: main, turn: 5, point: "field:0", say: "Each creature shows its Attack, Speed and Constitution. The faster one strikes first, and damage stays."}
  - {when: main, turn: 5, move: true, point: "thing:", advised: true, say: "Each creature may attack once a turn. Once one has, you can no longer incubate."}
  - {when: attack target, move: true, say: "It may attack a creature, or the Aesyr itself."}
  - {when: battle, move: true, say: "When you end your turn, you draw a card."}
  - {when: main, turn: 7, move: true, point: "thing:", advised: true, say: "A Divine Skill charges like a creature, and charges again after each use. This one is ready."}
  - {when: target, move: true, say: "Choose its target."}
  - {aside: true, when: main, point: "hand:", say: "Keep your Incubator busy."}
  - {aside: true, when: which face, say: "The Call hatches sooner. The Awakening is stronger."}
  - {aside: true, when: respond, say: "You could answer this, but save what you have."}
  - {aside: true, when: defend, say: "Another has hatched. Leave it free to attack."}
closing: That is the heart of it. Play on from here. H gives a hint, Ctrl+Z takes a move back, and F1 opens the rules.
