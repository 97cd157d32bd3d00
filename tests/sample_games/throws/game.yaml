id: throws
title: Throws
description: Rock, paper, scissors, with cards that come back.
seats:
  - {id: north, name: North}
  - {id: south, name: South}
