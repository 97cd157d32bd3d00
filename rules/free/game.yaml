format: 1
id: free
title: Free table
description: No rules, and a deck of 52. Move, flip, shuffle and deal as you please, with dice, counters and a board.
notice: Drop a spreadsheet or a folder of pictures on this window to play with your own cards.
rules: free
blurb: {accent: "#7fd6c2"}
seats:
  - {id: p1, name: Player 1}
  - {id: p2, name: Player 2}
  - {id: p3, name: Player 3}
  - {id: p4, name: Player 4}
  - {id: p5, name: Player 5}
  - {id: p6, name: Player 6}
