seat: film_crew
seed: 1
steps:
  - {point: film, say: "You lead a film crew across an island, one encounter after another. You win if any of them lives through the last."}
  - {point: "tribe:", say: "The computer plays the four tribes. They win if your whole crew dies."}
  - {point: "encounter:0", say: "An encounter ends when dead warriors cover its skulls, or no warrior is left exposed."}
  - {when: opening crew, move: true, say: "Only exposed crew can fight, and only they can be hurt. Choose who steps out first."}
  - {when: respond, move: true, say: "Some cards answer the other side's move. The game stops for you only when you hold one that you can play."}
  - {when: turn, point: rope, say: "Rage pays for cards. Whatever you pay goes to your opponent, so a big play funds their answer."}
  - {when: turn, move: true, point: "crew:", say: "On your turn you may expose more crew. Each has an ability that works as they step out."}
  - {when: turn, move: true, point: "hand:", say: "Each turn, play one card or draw one. A card that glows is one that you can play."}
  - {when: attacker, move: true, say: "An attack needs attackers. Each rolls the dice shown on their card."}
  - {when: victim, move: true, say: "Each skull that you rolled kills an exposed warrior of your choice. A drop of blood hurts whoever rolled it."}
  - {when: rest of turn, move: true, point: "button:#end", say: "You have played your card. The gold button ends your turn."}
  - {when: turn, turn: 4, point: "crew:", say: "Hover over anything to enlarge it. That also says which values are stand-ins: ours, not the published game's."}
  - {when: turn, turn: 4, move: true, point: "button:#draw", say: "In place of playing a card you may draw one. That gives your opponent no rage."}
  - {aside: true, when: opening crew, say: "Choose who steps out with them."}
  - {aside: true, when: ignore hit, say: "Choose whose hit to dodge."}
  - {aside: true, when: expose now, say: "You may expose crew even in the middle of a card. This is the last chance for an ability that helps."}
  - {aside: true, when: use item, say: "Using an item is your choice each time."}
  - {aside: true, when: heal, say: "Choose who is healed."}
  - {aside: true, when: use ability, say: "Their ability works as they step out."}
  - {aside: true, when: attacker, say: "More attackers roll more dice, but each risks their own blood."}
  - {aside: true, when: hand limit, say: "Your hand is over its limit, so a card must go."}
  - {aside: true, when: turn, point: "hand:", say: "Play a card. The rage that you pay goes to your opponent."}
  - {aside: true, when: rest of turn, point: "crew:", say: "You can still expose crew after playing or drawing."}
closing: That is the heart of it. Between encounters you draft new cards, but wounds carry over. Play on from here. H gives a hint, Ctrl+Z takes a move back, and F1 opens the rules.
