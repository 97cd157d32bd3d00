format: 1
id: duel
title: Duel
description: Hidden hands, a secret aim, a response window and a die.
seats:
  - {id: red, name: Red Fencer}
  - {id: blue, name: Blue Fencer}
