title: Defenders and the Ambush
summary: Put a creature in the way of an attack that has already begun.
drawing: shield_valkun-call
seat: player_1
seed: 1
options: {deck_1: valkun, deck_2: skreel}
opponent: normal
start: {when: respond, needs: [their_attacker, incubating, catalysts, tokens]}
moves: 20
steps:
  - id: tokens
    point: "token:0"
    say: You have {tokens} Defender tokens. You can drag one onto a creature only in the turn that it hatches. It then never attacks, but the enemy must attack it before anything else.
  - id: hatch
    when: respond
    after: tokens
    answer: catalyst
    needs: [their_attacker, not jumper, hatches, tokens]
    practice: true
    say: "{their_attacker} is attacking, and you can spring an Ambush. First hatch {hurried} in the middle of the attack: Catalyst {catalyst} brings its counter from {counter} to 0."
  - when: bring in
    answer: "yes"
    needs: [their_attacker]
    optional: true
    move: true
    say: Bring it out now, before the attack lands.
  - id: defend
    when: defend
    answer: "yes"
    needs: [their_attacker, not jumper]
    practice: true
    say: Now give it a Defender token. {their_attacker} will have to fight a Defender, and not what it was aimed at.
  - when: main
    after: defend
    point: "{guard}"
    say: That was an Ambush, and the log tells how it went. A Defender stays one for as long as it is on the Battlefield. When it leaves, its token is lost.
  - {aside: true, answer: pass, needs: [their_attacker], say: "Add nothing more, and let {their_attacker}'s attack go on."}
  - {aside: true, answer: end, say: "End your turn. An Ambush needs a creature in the Incubator, and a Catalyst to hatch it."}
closing: Your opponent can do the same. Before a big attack, compare the counters in their Incubator with the Catalysts that they have left.
