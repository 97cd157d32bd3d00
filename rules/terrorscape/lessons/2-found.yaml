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
    say: In an encounter, a survivor throws {all_dice} dice. If the total is at least the killer's strength, now {strength}, it is driven off. Its cards can cause fear, and each point of fear means one die fewer.
  - id: wounds
    after: strength
    point: "panel:"
    say: Fall short, and that survivor takes a wound. {health} wounds kill, and that loses you the game. Some items add to the throw, so carry one.
  - when: keep
    after: wounds
    needs: [defence]
    optional: true
    move: true
    say: The {item} adds {defence} to a throw, so keep it.
  - when: defender
    optional: true
    move: true
    say: The killer has found {found}. They are attacked one at a time, in the order that you choose, and one good throw saves the rest. {who} would throw {dice}.
  - when: defence item
    optional: true
    move: true
    needs: [item]
    say: "{who} is attacked with strength {strength}, and may use one item. With the {item}, {dice} must come to {needed} or more. The chance is {chance}."
  - id: flee
    when: flee
    needs: [room]
    practice: true
    say: However the dice fell, everybody who was found may flee one step, in secret. Staying is allowed too, so the killer has to guess.
  - when: flee
    after: flee
    optional: true
    move: true
    say: You choose for each of them in turn, so they may split up or keep together.
closing: That was an encounter. Resting, a main action, removes all of a survivor's fear. Herbal Medicine heals a wound. The killer gains powers by going through its deck, so do not count on the dice for long.
