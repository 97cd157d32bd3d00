format: 1
id: muster
title: Muster
description: Each side brings an army, and sends one troop to fight.
seats:
  - {id: north, name: North}
  - {id: south, name: South}
