format: 1
id: feralis
title: Feralis
description: >-
  A duel in which time is the only price. Hatch creatures in a hidden Incubator, hurry them with Catalysts,
  and see the fallen return awakened.
notice: The rulebook prints no complete card, so every card here is our own stand-in.
blurb: {players: 2 or 4 players, minutes: 25, accent: "#b79bff", typeface: classic}
seats:
  - {id: player_1, name: Player 1}
  - {id: player_2, name: Player 2}
extra_seats:
  - {id: player_3, name: Player 3}
  - {id: player_4, name: Player 4}
