title: A day in the wasteland
summary: Travel, scavenge, and stake your dice for stars.
drawing: traveller
seat: traveller
seed: 6
options: {events: none}
moves: 20
steps:
  - point: figure
    say: This is you, with {hp} HP. You lose if that falls to 0, or if you are still outside when the storm comes, after day {last_day}.
  - point: "hex:{haven_hex}"
    say: You win by reaching this haven. Its gate is shut until you have signalled from {masts}, which stand in the red land.
  - id: supplies
    point: dice board
    say: Your supplies are dice. To test one is to roll it, and on {shrinks_on} or less it shrinks a size. A d8 has eight sides, and shrinks to a d6. The smallest is used up instead.
  - id: travel
    when: travel
    after: supplies
    needs: [has_finds]
    move: true
    say: Each day you travel one hex. Hover over a lit hex to see what it costs and what it holds. There is something to find in the ringed one.
  - id: scavenge
    when: action
    answer: scavenge
    practice: true
    say: Then you take one action. Scavenging finds supplies or Items, once in each hex.
  - id: stake
    when: stake
    needs: [better_chance, not staked]
    practice: true
    say: You need {stars}, and higher rolls give more. Your free die, Grit, has a chance of {chance}. Stake {die} to roll it too, for {better_chance}. A staked die is tested.
  - id: roll
    when: stake
    after: stake
    answer: roll
    needs: [staked]
    advised: true
    move: true
    say: With {rolled}, your chance is {chance}. The stars of all these dice are added up.
  - id: night
    when: travel
    turn: 2
    point: "die:food"
    say: A night has passed. Each night tests your {nightly}. If one is used up, you lose {want} HP instead.
  - when: action
    after: night
    needs: [nearer_a_mast, not into_territory, not climb]
    practice: true
    say: Your action can also be to press on one more hex, at the price of testing Water and Food. This one is nearer to a mast.
closing: That is a day. Hint, Undo and Rules are in the top bar. This journey is our own invention. The raiders, whom you meet next, are from the rulebook.
