title: Signal and get home
summary: Call from the last mast, and reach the haven before the storm.
drawing: action-signal
seat: traveller
seed: 24
start: {when: travel, needs: [by_the_last_mast]}
moves: 30
steps:
  - id: mast
    point: "hex:{mast_hex}"
    say: This is the last mast that you need. Signal from it, and the haven's gate opens. You have today and {days_left}.
  - when: travel
    after: mast
    needs: [onto_a_mast]
    optional: true
    move: true
    say: You must stand on a mast to use it.
  - id: signal
    when: action
    answer: signal
    practice: true
    say: A Signal is your action for the day, and needs {signal_stars} stars. If it fails, you can stay and try tomorrow. Active raiders in another Region hear it, and come close.
  - when: stake
    needs: [for_signal, better_chance, not staked]
    optional: true
    move: true
    say: Grit alone has a chance of {chance}, so stake more dice. {die} makes it {better_chance}.
  - id: gate
    after: signal
    point: "hex:{haven_hex}"
    needs: [gate_open]
    say: The gate is open, and the haven is {to_the_haven} away. Every spare day and every HP adds to your score there.
  - after: gate
    needs: [into_the_haven]
    practice: true
    say: Step through the gate, and you have won.
  - {aside: true, answer: use, say: "The {use} takes no action to use: “{effect}”"}
  - {aside: true, when: travel, needs: [gate_open, nearer_the_haven], say: "A new day. The haven is {to_the_haven} away."}
  - {aside: true, when: action, needs: [gate_open, nearer_the_haven], say: "Press on, to save a day. The haven is {to_the_haven} away."}
  - {aside: true, when: travel, needs: [nearer_a_mast, not gate_open], say: "A new day. Travel on, towards the mast."}
  - {aside: true, answer: stay, needs: [on_a_mast], say: "Stay at the mast, to signal again."}
  - {aside: true, answer: signal, say: "Try the Signal again."}
  - {aside: true, answer: scavenge, say: "This hex has not been scavenged yet."}
  - {aside: true, answer: recover, say: "You have {hp} HP. Recover, and save your dice."}
  - {aside: true, when: encounter, say: "The raiders have reached you. Pay, Fight or Run, as before."}
  - {aside: true, when: stake, needs: [not for_defense], say: "Staking {die} takes your chance from {chance} to {better_chance}."}
  - {aside: true, when: stake, needs: [not for_defense], answer: roll, say: "You need {stars}, and your chance is {chance}."}
  - {aside: true, when: boost, say: "An Item could still add stars to this roll."}
closing: You are home. A whole journey takes in several masts, so plan your route on the first day, and keep your dice large for the Signals.
