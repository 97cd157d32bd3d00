# What any lesson says of a move that its own steps do not cover. The first that fits is said.
steps:
  - {answer: incubate, say: "Keep your Incubator busy, with {piece}."}
  - {when: which face, answer: call, say: "The Call hatches in {call_wait}, and you get the Awakening afterwards."}
  - {when: which face, answer: awakening, say: "The Awakening takes {awakening_wait} and has no second life, but it is the stronger side."}
  - {answer: attack, needs: [direct], say: "{piece} can take {direct} life from {their_aesyr}."}
  - {answer: attack, say: "{piece} would deal {dealt} to {enemy}, and take {taken}."}
  - {answer: skill, say: "{skill} is ready: “{effect}”"}
  - {answer: catalyst, say: "Catalyst {catalyst} would hurry {hurried} along: {hint}."}
  - {when: catalyse, say: "Choose the counter to hurry. {hurried} shows {counter}."}
  - {answer: one-shot, say: "Your Aesyr has a power for once in a game: “{effect}”"}
  - {when: bring in, say: "Its counter is at 0, so it may come out now."}
  - {when: defend, answer: "no", say: "A new creature may become a Defender, which never attacks. Leave this one free."}
  - {when: defend, answer: "yes", say: "As a Defender it will never attack, but the enemy must attack it before anything else."}
  - {answer: pass, say: "You could answer this, but save what you have."}
  - {when: target, say: "An ability needs a target."}
  - {when: discard, say: "You may keep only {hand_limit} cards."}
  - {answer: end, needs: [attackers], say: "You need not attack with every creature. End your turn, and let your counters run down."}
  - {answer: end, say: "End your turn, and let your counters run down."}
