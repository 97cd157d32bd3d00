title: Damage types
summary: Corrupted and Shadow bodies halve damage, unless your attack matches.
drawing: tyrant_valkun-awakening
seat: player_1
seed: 19
options: {deck_1: skreel, deck_2: marall}
opponent: normal
start: {when: main, needs: [could_be_halved, could_match]}
moves: 20
steps:
  - id: bodies
    point: "thing:{typed_body_handle}"
    say: Look at the heart at the foot of {piece}. The round seal beside it marks a Corrupted or a Shadow body, which halves the damage that it takes. Hover over a creature to read its types.
  - id: attacks
    after: bodies
    point: "thing:{typed_attack_handle}"
    say: The seal beside the sword of {piece} gives its attack a type. An attack of the body's own type is not halved. A body with no seal is Physical, and takes all damage in full.
  - after: attacks
    answer: attack
    needs: [matched]
    practice: true
    say: "{piece} has a {attack_type} attack, and {enemy} has a {body} body. They match, so all {dealt} of the damage gets through."
  - after: attacks
    answer: attack
    needs: [halved]
    practice: true
    say: "{piece} has a {attack_type} attack, and {enemy} has a {body} body. They do not match, so its Attack of {power} deals only {dealt}. {piece} would {fate}."
  - {aside: true, when: which face, say: "Look at the seals on both sides. Types often come with the Awakening."}
  - {aside: true, answer: attack, needs: [direct], say: "An Aesyr halves nothing. {piece} can take {direct} life from {their_aesyr}."}
closing: Types count when the enemy strikes back, too. The forecast allows for all of it, so pause over a target before you let go.
