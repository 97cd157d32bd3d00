id: dare
title: Dare
description: Rock, paper, scissors for a prize or a forfeit, written without the kit.
seats:
  - {id: north, name: North}
  - {id: south, name: South}
