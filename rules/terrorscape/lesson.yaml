seat: survivors
seed: 1
options: {killer: butcher, survivors: "sophia,johnson,william"}
steps:
  - {point: "figure:", say: "You play three survivors, trapped with a killer. If any one of them dies, you lose."}
  - {point: killer, say: "The computer is the killer. It cannot see you. It hears only the noise that you make, and has to search a room to find you."}
  - {point: rack, say: "To win, find enough Keys and bring everybody to an exit, or mend the radio and wait for rescue."}
  - {when: team turn, move: true, point: "figure:", say: "Each survivor takes one main action a round. Walking is silent."}
  - {when: team turn, move: true, point: "button:Go on", say: "When everybody has acted, go on. Anybody who has not acted rests."}
  - {when: discoverer, move: true, say: "Each round, one survivor discovers items. A noisy one is heard in their room, so choose somebody far from the killer."}
  - {when: keep, move: true, say: "Keep one. Keys are precious, but noisy."}
  - {when: team turn, turn: 4, point: killer board, say: "The killer has moved. This board shows their strength, and the cards that they have played."}
  - {when: team turn, turn: 4, point: overlay switch, say: "This switch shows where the killer could think you are, from all that they have heard."}
  - {when: team turn, move: true, point: "chip:sophia:repair", say: "Sophia is at the radio. Repairing it makes noise, and the killer is told of it when your turn ends."}
  - {when: team turn, turn: 8, point: "panel:", say: "If the killer finds a survivor, they roll dice against the killer's strength. Fear takes dice away, and resting sheds it."}
closing: That is the heart of it. Play on from here. H gives a hint, Ctrl+Z takes a move back, and F1 opens the rules.
