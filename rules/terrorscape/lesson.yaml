seat: survivors
seed: 1
options: {killer: butcher, survivors: "sophia,johnson,william"}
steps:
  - {point: "figure:", say: "You play three survivors, trapped with a killer. If any one of them dies, you lose."}
  - {point: killer, say: "The computer is the killer. It cannot see you. It hears your noise, may sense who is in an area, and has to search a room to find you."}
  - {point: rack, say: "To win, find enough Keys and bring everybody to the main exit, or mend the radio and wait for rescue."}
  - {point: "pile:search", say: "Most Keys are in this deck. A survivor in a search room can draw from it, but some finds are noisy."}
  - {when: team turn, move: true, point: "figure:", say: "Each survivor takes one main action a round. Walking is silent."}
  - {when: team turn, move: true, point: "button:#go-on", advised: true, say: "When everybody has acted, go on."}
  - {when: discoverer, move: true, say: "Each round, one survivor discovers items. A noisy one is heard in their room, so choose somebody far from the killer."}
  - {when: keep, move: true, say: "Keep one. Keys are precious, but noisy."}
  - {when: team turn, turn: 4, point: killer board, say: "The killer has moved. This board shows their strength, and the cards that they have played."}
  - {when: team turn, turn: 4, point: overlay switch, say: "This switch shows where the killer could think you are, from all that they have heard."}
  - {when: team turn, move: true, point: "chip:sophia:repair", say: "Sophia is at the radio. Repairing it makes noise, and the killer is told of it when your turn ends."}
  - {when: team turn, turn: 6, point: "panel:", say: "A survivor whom the killer finds rolls dice against its strength. Losing wounds them, and wounds kill. Fear takes dice away, and resting sheds it."}
  - {aside: true, when: team turn, point: "figure:", say: "Spread out, towards the radio and the search rooms."}
  - {aside: true, when: team turn, point: "chip:", say: "The chips under each survivor are the other things that they can do."}
  - {aside: true, when: team turn, point: "item:", say: "Survivors in one room can trade items."}
  - {aside: true, when: discoverer, say: "Choose who discovers this round."}
  - {aside: true, when: keep, say: "Keep one."}
closing: That is the heart of it. Play on from here. H gives a hint, Ctrl+Z takes a move back, and F1 opens the rules.
