title: Signal and get home
summary: Call from the last mast, and reach the haven before the storm.
drawing: action-signal
seat: traveller
seed: 5
options: {events: none}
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
    say: With nothing staked your chance is {chance}, so add dice. {die} makes it {better_chance}.
  - id: gate
    after: signal
    point: "hex:{haven_hex}"
    needs: [gate_open]
    say: The gate is open, and the haven is {to_the_haven} away. Every spare day and every HP adds to your score there.
  - after: gate
    needs: [into_the_haven]
    practice: true
    say: Step through the gate, and you have won.
  - {aside: true, answer: signal, say: "Try the Signal again."}
closing: You are home. A whole journey takes in several masts, so plan your route on the first day, and keep your dice large for the Signals.
