format: 1
id: feralis
title: Feralis
description: >-
  A duel in which time is the only price. Hatch creatures in a hidden Incubator, hurry them with Catalysts,
  and see the fallen return awakened.
notice: The rulebook prints no complete card, so every card here is our own stand-in.
blurb: {minutes: 25, accent: "#b79bff", typeface: classic}
seats:
  - {id: player_1, name: Player 1}
  - {id: player_2, name: Player 2}
