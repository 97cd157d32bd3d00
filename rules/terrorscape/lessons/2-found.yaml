title: Survive an encounter
summary: What to do when the killer finds you.
drawing: hatchet
seat: survivors
seed: 68
options: {killer: butcher, survivors: "sophia,johnson,william"}
opponent: normal
start: {when: discoverer, turn: 4, needs: [armed_in_reach, unhurt]}
moves: 25
steps:
  - id: near
    point: killer
    needs: [not found]
    say: The killer is in {killer_room}, within two steps of {in_reach}. It does not find you by walking in. But if it searches your room, an encounter starts.
  - id: strength
    after: near
    point: killer board
    say: In an encounter, a survivor throws {all_dice} dice. If they add up to the killer's strength, now {strength}, it is driven off. Its cards can cause fear, and each fear costs a die.
  - id: wounds
    after: strength
    point: "panel:"
    say: Fall short, and that survivor takes a wound. {health} wounds kill, and that loses you the game. Some items add to the throw, so carry one.
  - when: keep
    after: wounds
    needs: [defence]
    optional: true
    move: true
    say: The {item} adds {defence} to a throw, so that is the find to keep.
  - when: defender
    optional: true
    move: true
    say: The killer has found {found}. They are attacked one at a time, in the order that you choose, and one success saves the rest. {who} would throw {dice}.
  - when: defence item
    optional: true
    move: true
    needs: [item]
    say: "{who} is attacked with strength {strength}, and may use one item. With the {item}, {dice} must come to {needed}. The chance is {chance}."
  - id: flee
    when: flee
    needs: [room]
    practice: true
    say: Win or lose, everybody who was found may flee one step, in secret. Staying is allowed too, so the killer has to guess.
  - when: flee
    after: flee
    optional: true
    move: true
    say: Each of them chooses alone, so they may split up or keep together.
closing: That was an encounter. Resting sheds fear, and Herbal Medicine heals a wound. The killer grows stronger as its deck runs out, so do not count on the dice for long.
