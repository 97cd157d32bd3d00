title: Close in for the attack
summary: Corner a survivor, and add an attack card to your strength.
drawing: savage_bite
seat: killer
seed: 1
options: {killer: werewolf, survivors: "sophia,johnson,william"}
start: {when: killer turn, needs: [noise_in_reach, attack_card, unhurt]}
moves: 20
steps:
  - id: strength
    point: killer board
    say: You are {killer}, with a strength of {strength}. In an encounter a survivor throws up to {all_dice} dice, and may add an item. If the total reaches your strength, you are driven off.
  - id: card
    after: strength
    point: "hand:{attack_card_id}"
    say: Before they throw, you may play one attack card for more strength. You hold {attack_card}. It cannot be played at any other time, so first find somebody.
  - when: killer turn
    after: card
    answer: move
    needs: [to_noise, action_to_spare, not noise_here]
    optional: true
    move: true
    say: There was noise in {room}, {steps} away. Go there, and you will still have an action left to search.
  - when: killer turn
    after: card
    answer: search
    needs: [noise_here]
    optional: true
    move: true
    say: There was noise in this room. If anybody is still in {killer_room}, a search starts an encounter.
  - id: attack
    when: attack card
    needs: [bonus]
    practice: true
    say: You have found {found}! {card} adds {bonus} to your strength of {strength}, for this one attack.
  - when: killer turn
    after: attack
    point: "panel:"
    say: An encounter ends your turn. The hearts here show any wound. Those whom you found may have fled one step, and have had a turn since.
  - {aside: true, when: pay, needs: [not attacks], insists: true, say: "Some cards are paid for by discarding others. Let {card} go, and keep {attack_card} if you can."}
closing: Some cards give survivors fear, and each point of it takes a die from their throw. So frighten them first when you can. Then hunt whoever is wounded.
