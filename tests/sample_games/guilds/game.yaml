id: guilds
title: Guilds
description: Buy cards to build a better deck.
seats:
  - {id: north, name: North}
  - {id: south, name: South}
